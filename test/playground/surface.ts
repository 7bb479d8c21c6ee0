import type { PageMessage } from '../../adapters/playground/protocol.ts';
import { COMMANDS } from '../../src/app/contract/commands.ts';
import type { Part } from '../../src/app/contract/view.ts';
import type { OpenSurface, Shown } from '../support/surface.ts';
import { servePlayground } from './client.ts';

export const openPlayground: OpenSurface = async (host) => {
  const client = await servePlayground(host);
  // As in a browser, each picture is fetched once.
  const cache = new Map<string, Buffer>();

  async function download(path: string): Promise<Buffer> {
    if (!cache.has(path)) {
      const response = await fetch(client.url + path);
      if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
      cache.set(path, Buffer.from(await response.arrayBuffer()));
    }
    return cache.get(path)!;
  }

  async function read({ id, lines, controls, picture, ...rest }: PageMessage): Promise<Shown> {
    return {
      id: String(id),
      private: rest.private,
      text: lines.map((line) => line.map(plain).join('')).join('\n'),
      buttons: controls.flat().map(({ id, label, style, disabled = false }) => ({
        id,
        label,
        green: style === 'hint',
        disabled,
      })),
      picture: picture && { alt: picture.alt, bytes: await download(picture.url) },
    };
  }

  return {
    adapter: client.adapter,
    async command(who, name, options = {}) {
      const { admin, word, options: specs = [] } = COMMANDS[name];
      const values = specs.flatMap((spec) => options[spec.name] ?? []);
      await client.say(who, [admin ? '/yukon-admin' : '/yukon', word, ...values].join(' '));
    },
    async click(who, message, control) {
      await client.click(who, Number(message.id), control);
    },
    messages: async (who) => Promise.all((await client.messages(who)).map(read)),
    close: client.close,
  };
};

function plain(part: Part): string {
  if (typeof part === 'string') return part;
  return 'time' in part ? new Date(part.time).toISOString() : Object.values(part).join('');
}
