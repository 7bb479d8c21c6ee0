import type { RawData, WebSocket } from 'ws';
import type { Log } from '../../src/app/contract/app.ts';
import type {
  BoardSession,
  Credentials,
  Ended,
  LiveBoards,
  Update,
} from '../../src/app/contract/web.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { RateLimit } from '../../src/common/rate-limit.ts';
import type { Admission } from '../common/admission.ts';
import type { InFlight } from '../common/in-flight.ts';
import type { Limits } from './limits.ts';
import type { PageMessage, ServerMessage } from './protocol.ts';
import { readMessage } from './read-message.ts';

type Act = Extract<PageMessage, { type: 'act' }>;

/** The live board's name in the metrics. */
const SOURCE = 'web';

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

/** A page opens its board, acts on it, and is sent it again when someone else has changed it. */
type Job = 'open' | 'act' | 'refresh';
type Outcome = 'ok' | 'refused' | 'failed';

export interface WebMetrics {
  /** `ms` includes the wait for a turn. */
  onHandled(event: { platform: string; kind: Job; outcome: Outcome; ms: number }): void;
  onShed(source: string, reason: keyof typeof GOODBYES): void;
}

/** What all connections share. */
export interface Shared {
  readonly boards: LiveBoards;
  readonly limits: Limits;
  readonly log: Log;
  readonly admission: Admission;
  readonly metrics?: WebMetrics;
  readonly work: InFlight;
  readonly frames: RateLimit;
  readonly connects: RateLimit;
  /** The connection has shown a good link. False if there is no room. */
  register(connection: Connection, player: string): boolean;
  unregister(connection: Connection): void;
}

/** One page's connection. It does one thing at a time, so that updates arrive in order. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #shared: Shared;
  #locale: string;
  #session: BoardSession | undefined;
  #queue: Promise<void> = Promise.resolve();
  #hasSaidHello = false;
  #isClosed = false;
  #isRefreshDue = false;
  #isAlive = true;
  #anonymousFrames = 0;
  /** Waits for the hello at first, and later for the player to pause. */
  #timer: NodeJS.Timeout | undefined;

  constructor(socket: WebSocket, locale: string, shared: Shared) {
    this.#socket = socket;
    this.#locale = locale;
    this.#shared = shared;
    this.#timer = setTimeout(() => this.close('tooSlow'), shared.limits.helloMs);
    socket.on('message', (data) => this.#receive(data));
    socket.on('ping', (data) => this.#countFrame() && socket.pong(data));
    socket.on('pong', () => (this.#isAlive = this.#countFrame()));
    // The library has closed the connection, with the code that says what was wrong with it.
    socket.on('error', () => this.#cleanUp());
    socket.on('close', () => this.#cleanUp());
  }

  close(why: keyof typeof GOODBYES): void {
    if (this.#isClosed) return;
    if (why === 'tooFast' || why === 'full') this.#shared.metrics?.onShed(SOURCE, why);
    const { code, retry } = GOODBYES[why];
    this.#sayGoodbye(code, wordsFor(this.#locale).web.goodbye[why], retry);
  }

  /** Lets the acts that have been read be answered first. */
  closeForRestart(): void {
    void this.#shared.work.track(this.#queue.then(() => this.close('restarting')));
  }

  /** Pings the browser, or hangs up if it did not answer the last ping. */
  heartbeat(): void {
    if (this.#isAlive) this.#socket.ping();
    else this.#socket.terminate();
    this.#isAlive = false;
  }

  #receive(data: RawData): void {
    if (!this.#countFrame()) return;
    const bytes = data as Buffer;
    const isTooLarge = bytes.length > this.#shared.limits.messageBytes;
    const message = isTooLarge ? undefined : readMessage(bytes);
    const isInOrder = (message?.type === 'hello') !== this.#hasSaidHello;
    this.#hasSaidHello = true;
    if (!message || !isInOrder) this.close(isTooLarge ? 'tooLarge' : 'unreadable');
    else if (message.type === 'hello') this.#receiveHello(message);
    else if (message.type === 'act') this.#enqueue('act', () => this.#act(message));
    else this.#send({ type: 'pong' });
  }

  /** Counts a frame against the player's allowance. False if it is to be ignored. */
  #countFrame(): boolean {
    const { frames, limits } = this.#shared;
    const player = this.#isClosed ? undefined : this.#session?.player;
    const isAllowed =
      player === undefined
        ? ++this.#anonymousFrames <= limits.anonymousFrames
        : frames.take(player) === 0;
    if (!isAllowed) {
      this.close('tooFast');
      // Even reading frames costs CPU. The goodbye is still sent.
      this.#socket.pause();
    }
    return !this.#isClosed;
  }

  #receiveHello(hello: Credentials): void {
    this.#clearTimer();
    // Opening a link writes to the store before the player is known, so a link has a limit too.
    if (hello.link && this.#shared.connects.take(`link ${hello.link}`) > 0) this.close('tooFast');
    else this.#enqueue('open', () => this.#open(hello));
  }

  async #open(hello: Credentials): Promise<Update | Ended | undefined> {
    const { boards, connects } = this.#shared;
    const session = await boards.open(hello, this.#locale, { changed: () => this.#refreshSoon() });
    if ('ended' in session) return this.#show(session);
    this.#session = session;
    this.#locale = session.labels.language;
    if (connects.take(session.player) > 0) this.close('tooFast');
    if (!this.#isClosed && !this.#shared.register(this, session.player)) this.close('full');
    if (this.#isClosed) return undefined;
    this.#send({ type: 'welcome', session: session.secret, labels: session.labels });
    return this.#show(await session.look());
  }

  async #act({ id, seen, choice }: Act): Promise<Update | Ended | undefined> {
    const session = this.#session;
    if (!session) return undefined;
    const update = this.#show(await session.act(seen, choice), id);
    this.#updateChatSoon(session, 'state' in update && update.state?.ending !== undefined);
    return update;
  }

  #updateChatSoon(session: BoardSession, hasEnded: boolean): void {
    // A table's watchers cannot wait for a pause, so there further moves do not put the update off.
    if (this.#isClosed || (session.isShared && this.#timer && !hasEnded)) return;
    const { admission, limits, work } = this.#shared;
    this.#clearTimer();
    const updateChat = (): void => {
      this.#clearTimer();
      // Outside this connection's queue, since a slow platform must not hold up the next move.
      void work.track(admission.turn().then(() => session.updateChat()));
    };
    this.#timer = setTimeout(updateChat, hasEnded ? 0 : limits.pauseMs);
  }

  #clearTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #refreshSoon(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    this.#enqueue('refresh', async () => {
      this.#isRefreshDue = false;
      return this.#session && this.#show(await this.#session.look());
    });
  }

  /** Runs `job` after this connection's earlier ones, and then in its turn among everyone's work. */
  #enqueue(kind: Job, job: () => Promise<Update | Ended | undefined>): void {
    const { admission, metrics, work } = this.#shared;
    const started = performance.now();
    const next = this.#queue.then(async () => {
      if (!this.#isClosed) await admission.turn();
      if (this.#isClosed) return;
      const outcome = await job().then(outcomeOf, (err: unknown) => this.#fail(err));
      metrics?.onHandled({ platform: SOURCE, kind, outcome, ms: performance.now() - started });
    });
    this.#queue = work.track(next);
  }

  /** The page connects again, and repeats the act that had no answer. */
  #fail(err: unknown): Outcome {
    this.#shared.log.error({ err }, 'A live board failed');
    this.close('unavailable');
    return 'failed';
  }

  #show(update: Update | Ended, answers?: number): Update | Ended {
    if ('ended' in update) this.#sayGoodbye(NORMAL_CLOSE, update.ended, false);
    else this.#send({ type: 'update', answers, ...update });
    return update;
  }

  #send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > this.#shared.limits.unsentBytes) this.#socket.terminate();
    else if (!this.#isClosed) this.#socket.send(JSON.stringify(message));
  }

  #sayGoodbye(code: number, reason: string, retry: boolean): void {
    this.#send({ type: 'goodbye', reason, retry });
    this.#socket.close(code);
    setTimeout(() => this.#socket.terminate(), CLOSING_MS).unref();
    this.#cleanUp();
  }

  #cleanUp(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const { admission, work } = this.#shared;
    this.#shared.unregister(this);
    this.#clearTimer();
    // Closing a session may draw the chat's board, so that takes its turn too.
    const turn = this.#queue.then(() => admission.turn());
    void work.track(turn.then(() => this.#session?.close()));
  }
}

function outcomeOf(update: Update | Ended | undefined): Outcome {
  return !update || 'ended' in update || update.refused ? 'refused' : 'ok';
}
