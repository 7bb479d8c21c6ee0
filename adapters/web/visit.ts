import type { RawData, WebSocket } from 'ws';
import { z } from 'zod';
import type { Log } from '../../src/app/contract/app.ts';
import type { BoardSession, Ended, LiveBoards, Update } from '../../src/app/contract/web.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { InFlight } from '../common/in-flight.ts';
import type { Limits } from './limits.ts';
import type { PageMessage, ServerMessage } from './protocol.ts';

const short = z.string().max(400);
const move = z.object({
  card: z.int().min(0).max(51),
  to: z.union([z.int().min(0).max(6), z.literal('home')]),
});
const messageSchema: z.ZodType<PageMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), link: short.optional(), session: short.optional() }),
  z.object({
    type: z.literal('act'),
    id: z.int(),
    seen: z.object({ game: short, revision: z.int().nonnegative() }),
    choice: z.union([z.object({ move }), z.object({ offer: short })]),
  }),
  z.object({ type: z.literal('ping') }),
]);

/** Why a connection is closed: its WebSocket code, and whether the page should come back. */
const GOODBYES = {
  restarting: { code: 1012, retry: true },
  unavailable: { code: 1011, retry: true },
  full: { code: 1013, retry: true },
  tooFast: { code: 1008, retry: true },
  tooSlow: { code: 1008, retry: true },
  tooLarge: { code: 1009, retry: false },
  unreadable: { code: 1008, retry: false },
  tooManyTabs: { code: 1008, retry: false },
};
const NORMAL_CLOSE = 1000;
/** How long a browser has to agree that the connection is closed. */
const CLOSING_MS = 1000;

/** What all visits share. */
export interface Venue {
  readonly boards: LiveBoards;
  readonly limits: Limits;
  readonly log: Log;
  readonly now: () => number;
  readonly work: InFlight;
  /** The visitor has shown a good link. False if there is no room. */
  admit(visit: Visit, player: string): boolean;
  release(visit: Visit): void;
}

/** One page's connection. It does one thing at a time, so that updates arrive in order. */
export class Visit {
  readonly #socket: WebSocket;
  readonly #venue: Venue;
  #locale: string;
  #session: BoardSession | undefined;
  #queue: Promise<void> = Promise.resolve();
  #hasGreeted = false;
  #isClosed = false;
  #isLookDue = false;
  #isAlive = true;
  /** The rate limit: when the allowance will be whole again. */
  #restedAt = 0;
  /** Waits for the hello at first, and later for the player to pause. */
  #timer: NodeJS.Timeout | undefined;

  constructor(socket: WebSocket, locale: string, venue: Venue) {
    this.#socket = socket;
    this.#locale = locale;
    this.#venue = venue;
    this.#timer = setTimeout(() => this.dismiss('tooSlow'), venue.limits.helloMs);
    socket.on('message', (data) => this.#receive(data));
    socket.on('ping', () => this.#isWithinRate());
    socket.on('pong', () => (this.#isAlive = true));
    // The library has closed the connection, with the code that says what was wrong with it.
    socket.on('error', () => this.#leave());
    socket.on('close', () => this.#leave());
  }

  dismiss(why: keyof typeof GOODBYES): void {
    const { code, retry } = GOODBYES[why];
    this.#close(code, wordsFor(this.#locale).web.goodbye[why], retry);
  }

  /** Lets the act in hand be answered first. */
  dismissAfterWork(): void {
    this.#enqueue(() => this.dismiss('restarting'));
  }

  checkPulse(): void {
    if (this.#isAlive) this.#socket.ping();
    else this.#socket.terminate();
    this.#isAlive = false;
  }

  #receive(data: RawData): void {
    if (this.#isClosed || !this.#isWithinRate()) return;
    const bytes = data as Buffer;
    const isTooLarge = bytes.length > this.#venue.limits.messageBytes;
    const message = isTooLarge ? undefined : readMessage(bytes);
    const isInTurn = (message?.type === 'hello') !== this.#hasGreeted;
    this.#hasGreeted = true;
    if (!message || !isInTurn) this.dismiss(isTooLarge ? 'tooLarge' : 'unreadable');
    else if (message.type === 'hello') this.#enqueue(() => this.#greet(message));
    else if (message.type === 'act') this.#enqueue(() => this.#act(message));
    else this.#send({ type: 'pong' });
  }

  #isWithinRate(): boolean {
    const { limits, now } = this.#venue;
    const cost = 1000 / limits.messagesASecond;
    this.#restedAt = Math.max(now(), this.#restedAt) + cost;
    const isWithin = this.#restedAt - now() <= limits.burst * cost;
    if (!isWithin) this.dismiss('tooFast');
    return isWithin;
  }

  async #greet(hello: Extract<PageMessage, { type: 'hello' }>): Promise<void> {
    this.#clearTimer();
    const listener = { changed: () => this.#lookSoon() };
    const session = await this.#venue.boards.open(hello, this.#locale, listener);
    if ('ended' in session) {
      this.#show(session);
      return;
    }
    this.#session = session;
    this.#locale = session.labels.language;
    if (this.#isClosed) return;
    if (!this.#venue.admit(this, session.player)) {
      this.dismiss('full');
      return;
    }
    this.#send({ type: 'welcome', session: session.secret, labels: session.labels });
    this.#show(await session.look());
  }

  async #act({ id, seen, choice }: Extract<PageMessage, { type: 'act' }>): Promise<void> {
    const session = this.#session;
    if (!session) return;
    const update = await session.act(seen, choice);
    this.#show(update, id);
    const hasEnded = 'state' in update && update.state?.ending !== undefined;
    // A table's watchers cannot wait for a pause, so there further moves do not put the update off.
    if (this.#isClosed || (session.isShared && this.#timer && !hasEnded)) return;
    this.#clearTimer();
    const updateChat = (): void => {
      this.#clearTimer();
      // Outside the queue, since a slow platform must not hold up the next move.
      void this.#venue.work.track(session.updateChat());
    };
    this.#timer = setTimeout(updateChat, hasEnded ? 0 : this.#venue.limits.pauseMs);
  }

  #clearTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #lookSoon(): void {
    if (this.#isLookDue) return;
    this.#isLookDue = true;
    this.#enqueue(async () => {
      this.#isLookDue = false;
      if (this.#session) this.#show(await this.#session.look());
    });
  }

  /** After a failure the page connects again, and repeats the act that had no answer. */
  #enqueue(step: () => Promise<void> | void): void {
    const next = this.#queue
      .then(() => (this.#isClosed ? undefined : step()))
      .catch((err: unknown) => {
        this.#venue.log.error({ err }, 'A live board failed');
        this.dismiss('unavailable');
      });
    this.#queue = this.#venue.work.track(next);
  }

  #show(update: Update | Ended, answers?: number): void {
    if ('ended' in update) this.#close(NORMAL_CLOSE, update.ended, false);
    else this.#send({ type: 'update', answers, ...update });
  }

  #send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > this.#venue.limits.unsentBytes) this.#socket.terminate();
    else if (!this.#isClosed) this.#socket.send(JSON.stringify(message));
  }

  #close(code: number, reason: string, retry: boolean): void {
    this.#send({ type: 'goodbye', reason, retry });
    this.#socket.close(code);
    setTimeout(() => this.#socket.terminate(), CLOSING_MS).unref();
    this.#leave();
  }

  #leave(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#venue.release(this);
    this.#clearTimer();
    void this.#venue.work.track(this.#queue.then(() => this.#session?.close()));
  }
}

function readMessage(bytes: Buffer): PageMessage | undefined {
  try {
    return messageSchema.safeParse(JSON.parse(bytes.toString())).data;
  } catch {
    return undefined;
  }
}
