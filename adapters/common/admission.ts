import { setImmediate } from 'node:timers/promises';
import { Backlog, type LoopClock } from './backlog.ts';

/** A queue this short is no crowd, and is played however long it takes. */
export const FEW = 32;
/** Enough for a whole server to start a game at once. */
export const ROOM = 400;
/** Both platforms allow 3 s. After this long there is time to say "busy", but not to play. */
export const PATIENCE_MS = 2000;
/** After this long no answer would get back in time. */
const DEADLINE_MS = 2700;
const MOST_IN_A_TURN = 16;
const LOOK_EVERY_MS = 250;

/** A command or a click that has just been read. */
export interface Arrival {
  readonly platform: string;
  readonly user: string;
  /** When it was made, in milliseconds by the platform's clock. */
  readonly stamp?: number;
  /** The platform has been told that it came, so only its wait until then can make it expire. */
  readonly isAcknowledged?: boolean;
}

/** `busy`: tell the player to try again. `expired`: the platform has already told them. */
export type Shed = 'busy' | 'expired';

export interface Decision {
  readonly verdict: 'play' | Shed;
  readonly waitedMs: number;
}

export interface Loop extends LoopClock {
  /** Resolves once the sockets have been read. */
  nextTurn(): Promise<unknown>;
}

interface Waiting extends Arrival {
  readonly readAt: number;
  readonly decide: (decision: Decision) => void;
}

const EVENT_LOOP: Loop = {
  now: () => performance.now(),
  idleMs: () => performance.nodeTiming.idleTime,
  nextTurn: () => setImmediate(),
};

/**
 * The one queue for every platform's commands and clicks. Reading a request costs little, and
 * playing it much more. So the sockets are read between plays, and a queue forms here, where it
 * can be measured and cut short. Work that has no deadline takes turns with them.
 */
export class Admission {
  readonly #loop: Loop;
  readonly #backlog: Backlog;
  readonly #onShed: (platform: string, reason: Shed) => void;
  readonly #queue: Waiting[] = [];
  readonly #withoutDeadline: (() => void)[] = [];
  #wasLastWithoutDeadline = false;
  #room = ROOM;
  #isServing = false;

  constructor(onShed: (platform: string, reason: Shed) => void, loop = EVENT_LOOP) {
    this.#loop = loop;
    this.#backlog = new Backlog(loop);
    this.#onShed = onShed;
    setInterval(() => this.#backlog.look(), LOOK_EVERY_MS).unref();
  }

  /** Resolves when it is this request's turn, or when it has been shed. */
  enter(arrival: Arrival): Promise<Decision> {
    return new Promise((decide) => {
      const readAt = this.#backlog.read(arrival.platform, arrival.stamp);
      this.#queue.push({ ...arrival, readAt, decide });
      if (!this.#isServing) void this.#serve();
    });
  }

  /**
   * Resolves when it is the turn of work that can wait, such as a live board's. It is never shed, so
   * the caller must bound how much waits. However much does, it gets only every other turn, and
   * takes no room from commands and clicks.
   */
  turn(): Promise<void> {
    return new Promise((start) => {
      this.#withoutDeadline.push(start);
      if (!this.#isServing) void this.#serve();
    });
  }

  async #serve(): Promise<void> {
    this.#isServing = true;
    while (this.#queue.length + this.#withoutDeadline.length > 0) {
      const pausedAt = this.#loop.now();
      await this.#loop.nextTurn();
      const hasShed = this.#shed();
      await this.#playFor(this.#loop.now() - pausedAt);
      // A long queue rides out a burst. Under lasting overload it would only make everyone wait.
      if (hasShed) this.#room = Math.max(FEW, this.#queue.length);
      if (this.#queue.length === 0) this.#room = ROOM;
    }
    this.#isServing = false;
  }

  /** Plays for as long as other work has just taken, so that neither can starve the other. */
  async #playFor(ms: number): Promise<void> {
    const until = this.#loop.now() + ms;
    for (let played = 0; played < MOST_IN_A_TURN; played++) {
      if (!this.#startNext()) return;
      // A tick runs only when every promise has got as far as it can.
      await new Promise((resolve) => process.nextTick(resolve));
      if (this.#loop.now() >= until) return;
    }
  }

  /** False if nothing is waiting. */
  #startNext(): boolean {
    const isClicksTurn = this.#wasLastWithoutDeadline && this.#queue.length > 0;
    const start = isClicksTurn ? undefined : this.#withoutDeadline.shift();
    this.#wasLastWithoutDeadline = start !== undefined;
    if (start) {
      start();
      return true;
    }
    const next = this.#queue.shift();
    next?.decide({ verdict: 'play', waitedMs: this.#loop.now() - this.#arrivalOf(next) });
    return next !== undefined;
  }

  /** Sheds the oldest, which have the least chance of an answer in time. False if none. */
  #shed(): boolean {
    const queue = this.#queue;
    const before = queue.length;
    if (before <= FEW || queue.every(({ user }) => user === queue[0]?.user)) return false;
    const now = this.#loop.now();
    for (let oldest = queue[0]; oldest; oldest = queue[0]) {
      const arrivedAt = this.#arrivalOf(oldest);
      const waitedMs = now - arrivedAt;
      const isExpired = (oldest.isAcknowledged ? oldest.readAt : now) - arrivedAt > DEADLINE_MS;
      const room = waitedMs > PATIENCE_MS ? FEW : this.#room;
      if (!isExpired && queue.length <= room) break;
      const verdict = isExpired ? 'expired' : 'busy';
      queue.shift();
      oldest.decide({ verdict, waitedMs });
      this.#onShed(oldest.platform, verdict);
    }
    return queue.length < before;
  }

  #arrivalOf({ platform, stamp, readAt }: Waiting): number {
    return this.#backlog.arrivalOf(platform, stamp, readAt);
  }
}
