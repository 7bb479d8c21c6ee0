import type { PageMessage } from '../../adapters/playground/protocol.ts';
import { COMMANDS } from '../../src/app/contract/commands.ts';
import type { Part } from '../../src/app/contract/view.ts';
import type { OpenSurface, Shown } from '../support/surface.ts';
import { servePlayground } from './client.ts';

export const openPlayground: OpenSurface = async (host) => {
  // The other surfaces start in a space that the bot has already joined, so without a hello.
  const app = Object.create(host.app, { greet: { value: async () => {} } });
  const client = await servePlayground({ ...host, app });
  // As in a browser, each picture is fetched once.
  const cache = new Map<string, Buffer>();

  /** Undefined if the message has been edited since it was listed. */
  async function download(path: string): Promise<Buffer | undefined> {
    if (!cache.has(path)) {
      const response = await fetch(client.url + path);
      if (response.status === 204) return undefined;
      if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
      cache.set(path, Buffer.from(await response.arrayBuffer()));
    }
    return cache.get(path)!;
  }

  async function read({
    id,
    lines,
    controls,
    picture,
    ...rest
  }: PageMessage): Promise<Shown | undefined> {
    const bytes = picture && (await download(picture.url));
    if (picture && !bytes) return undefined;
    return {
      id: String(id),
      private: rest.private,
      text: lines.map((line) => line.map(plain).join('')).join('\n'),
      buttons: controls.flat().map(({ id, url, label, style, disabled = false }) => ({
        id: url ?? id,
        label,
        green: style === 'hint',
        disabled,
      })),
      picture: picture && bytes && { alt: picture.alt, bytes },
    };
  }

  return {
    adapter: client.adapter,
    mention: (who) => `@${who}`,
    async command(who, name, options = {}) {
      const { admin, word, options: specs = [] } = COMMANDS[name];
      const values = specs.flatMap((spec) => options[spec.name] ?? []);
      await client.say(who, [admin ? '/yukon-admin' : '/yukon', word, ...values].join(' '));
    },
    async click(who, message, control) {
      await client.click(who, Number(message.id), control);
    },
    async messages(who) {
      for (;;) {
        const all = await Promise.all((await client.messages(who)).map(read));
        if (all.every((message) => message !== undefined)) return all;
      }
    },
    close: client.close,
  };
};

function plain(part: Part): string {
  if (typeof part === 'string') return part;
  return 'time' in part ? new Date(part.time).toISOString() : Object.values(part).join('');
}
