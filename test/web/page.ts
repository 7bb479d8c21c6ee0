import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { ServerMessage } from '../../adapters/web/protocol.ts';
import type { BoardState, Choice, Credentials, Seen, Update } from '../../src/app/contract/web.ts';
import type { Move } from '../../src/engine/board.ts';
import { parseMove } from '../../src/engine/notation.ts';

/** Speaks to the live board as its page does, without a browser. */
export class Page {
  readonly socket: WebSocket;
  readonly received: ServerMessage[] = [];
  /** Resolves to the WebSocket's closing code. */
  readonly closed: Promise<number>;
  #lastId = 0;

  constructor(address: string, origin = new URL(address).origin) {
    this.socket = new WebSocket(address.replace('http', 'ws').replace(/#.*/, ''), { origin });
    this.socket.on('message', (data) => this.received.push(JSON.parse(String(data))));
    this.socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
  }

  /** Resolves once there is a board or a goodbye. */
  static async open(link: string, credentials?: Credentials): Promise<Page> {
    const page = new Page(link);
    await once(page.socket, 'open');
    page.send({ type: 'hello', ...(credentials ?? { link: new URL(link).hash.slice(1) }) });
    await page.next((message) => message.type !== 'welcome');
    return page;
  }

  get state(): BoardState {
    const update = this.received.findLast((message) => message.type === 'update');
    if (!update?.state) throw new Error(`There is no board: ${this.goodbye?.reason}`);
    return update.state;
  }

  get session(): string | undefined {
    return this.received.find((message) => message.type === 'welcome')?.session;
  }

  get goodbye() {
    return this.received.find((message) => message.type === 'goodbye');
  }

  send(message: unknown): void {
    this.socket.send(JSON.stringify(message));
  }

  /** The first message from here on that passes the test, or else a goodbye. */
  async next(test: (message: ServerMessage) => boolean): Promise<ServerMessage> {
    for (let read = this.received.length; ; read++) {
      if (read === this.received.length) await once(this.socket, 'message');
      const message = this.received[read]!;
      if (message.type === 'goodbye' || test(message)) return message;
    }
  }

  async act(choice: Choice, seen: Seen = this.state.seen): Promise<Update> {
    const id = ++this.#lastId;
    this.send({ type: 'act', id, seen, choice });
    return (await this.next(
      (message) => message.type === 'update' && message.answers === id,
    )) as Update;
  }

  /** Plays a move such as `7H>4`, or else the first on offer. */
  move(move: Move | string = this.state.moves[0]!, seen?: Seen): Promise<Update> {
    const { card, to } = typeof move === 'string' ? parseMove(move)! : move;
    return this.act({ move: { card, to } }, seen);
  }

  /** Presses a button of the board, or one that came with `update`. */
  press(label: string, update?: Update): Promise<Update> {
    const { tools, menu, prompts, ending } = this.state;
    const offers = [
      ...(update?.offers ?? []),
      ...(update?.review?.steps[update.review.opensAt]?.offers ?? []),
      ...[...Object.values(tools), ...menu, ...prompts, ...(ending?.offers ?? [])],
    ];
    const offer = offers.find((each) => each.label === label);
    if (!offer) throw new Error(`No "${label}" among: ${offers.map((each) => each.label).join()}`);
    return this.act({ offer: offer.id });
  }

  close(): Promise<number> {
    this.socket.close();
    return this.closed;
  }
}
