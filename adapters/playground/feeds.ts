import type { ServerResponse } from 'node:http';
import { forPage, isVisibleTo, type Message } from './message.ts';
import type { ChatEvent, Player } from './protocol.ts';

/** A page this far behind is cut off. It catches up when it reconnects. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

/** The open pages, each of which is sent what its player may see as server-sent events. */
export class Feeds {
  readonly #players = new Map<ServerResponse, Player>();

  open(response: ServerResponse, player: Player, messages: readonly Message[]): void {
    this.#players.set(response, player);
    response.on('close', () => this.#players.delete(response));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const visible = messages.filter((message) => isVisibleTo(player, message));
    write(response, { kind: 'all', messages: visible.map((message) => forPage(player, message)) });
  }

  announce(kind: 'put' | 'remove', message: Message): void {
    for (const [response, player] of this.#players) {
      if (!isVisibleTo(player, message)) continue;
      write(
        response,
        kind === 'put' ? { kind, message: forPage(player, message) } : { kind, id: message.id },
      );
    }
  }

  closeAll(): void {
    for (const response of this.#players.keys()) response.end();
    this.#players.clear();
  }
}

function write(response: ServerResponse, event: ChatEvent): void {
  if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
  else response.write(`data: ${JSON.stringify(event)}\n\n`);
}
