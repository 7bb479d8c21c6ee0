import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { PageMessage } from '../../adapters/playground/protocol.ts';

/** Ann, in the playground of a bot that runs in another process. */
export function annAt(url: string) {
  async function act(path: string, body: object): Promise<PageMessage> {
    const response = await fetch(url + path, {
      method: 'POST',
      signal: AbortSignal.timeout(45_000),
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ player: 'Ann', ...body }),
    });
    const answer = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${answer}`);
    return newest();
  }

  async function newest(): Promise<PageMessage> {
    const feed = Readable.fromWeb((await fetch(`${url}/events?player=Ann`)).body!);
    for await (const line of createInterface({ input: feed })) {
      feed.on('error', () => undefined).destroy();
      return JSON.parse(line.slice('data: '.length)).messages.at(-1);
    }
    throw new Error('The feed ended before it listed the messages');
  }

  /** Each resolves with the newest message that she sees. */
  return {
    newest,
    say: (text: string) => act('/say', { text }),
    click({ id, controls }: PageMessage, label: RegExp) {
      const control = controls.flat().find((one) => label.test(one.label));
      return act('/click', { message: id, control: control?.id });
    },
  };
}
