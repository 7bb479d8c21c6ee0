import { get, type IncomingMessage } from 'node:http';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Host } from '../../adapters/common/adapter.ts';
import { listen } from '../../adapters/common/http.ts';
import { playground } from '../../adapters/playground/index.ts';
import type { ChatEvent, PageMessage, Player } from '../../adapters/playground/protocol.ts';

export type Client = Awaited<ReturnType<typeof servePlayground>>;

/** Starts the playground on loopback, and makes the requests that its page would. */
export async function servePlayground(host: Host) {
  const adapter = playground.open(host);
  host.app.attach(adapter);
  const server = await listen(adapter.routes, { host: '127.0.0.1', port: 0 }, host.log);
  await adapter.start();

  async function post(path: string, body: object, headers: object = {}): Promise<any> {
    const response = await fetch(server.url + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: server.url, ...headers },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    return response.json();
  }

  async function* events(player: Player): AsyncGenerator<ChatEvent, undefined> {
    const request = get(`${server.url}/events?player=${player}`, { agent: false });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    const lines = createInterface({ input: response });
    try {
      for await (const line of lines) if (line) yield JSON.parse(line.slice('data: '.length));
    } finally {
      lines.close();
      response.destroy();
    }
  }

  return {
    adapter,
    url: server.url,
    post,
    events,
    say: (player: Player, text: string) => post('/say', { player, text }),
    click: (player: Player, message: number, control: string) =>
      post('/click', { player, message, control }),
    async messages(player: Player): Promise<readonly PageMessage[]> {
      for await (const event of events(player)) if (event.kind === 'all') return event.messages;
      throw new Error('The feed ended before it listed the messages');
    },
    async close() {
      await adapter.stop();
      await server.close();
    },
  };
}
