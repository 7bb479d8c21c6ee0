import { LRUCache } from 'lru-cache';
import { RateLimit } from '../../src/common/rate-limit.ts';
import type { Api } from './api.ts';
import type { Timer } from './timer.ts';

/** A burst and a minute's calls add up to what Slack allows one workspace in any minute. */
const RATES = {
  'chat.delete': { burst: 8, perSecond: 42 / 60 },
  'chat.postMessage': { burst: 30, perSecond: 270 / 60 },
  'chat.update': { burst: 8, perSecond: 42 / 60 },
  'conversations.info': { burst: 8, perSecond: 42 / 60 },
  'files.delete': { burst: 8, perSecond: 42 / 60 },
  'files.getUploadURLExternal': { burst: 16, perSecond: 84 / 60 },
  // Ten of Slack's hundred are left for admin checks, which do not ask here.
  'users.info': { burst: 45, perSecond: 45 / 60 },
};
type Method = keyof typeof RATES;

/** The share of a burst that each priority must leave for those above it. */
const RESERVES = {
  /** The answer to a command. */
  urgent: 0,
  /** A picture that is overdue. It leaves just enough that a waiting command is served first. */
  high: 1 / 32,
  /** The picture of a move that was just made. The player may move on before it comes. */
  normal: 3 / 8,
  scheduled: 5 / 8,
  spare: 6 / 8,
};
export type Priority = keyof typeof RESERVES;

/** However busy the players are, scheduled work gets a turn this often. */
const SCHEDULED_TURN_MS = 15_000;

export interface Claim {
  readonly space: string;
  readonly method: Method;
  readonly priority: Priority;
}

type Waiter = (granted: boolean) => void;

/** Shares out each workspace's rate limits, so that they go to what players are waiting for. */
export class Allowances {
  readonly #api: Api;
  readonly #timer: Timer;
  readonly #limits = new Map<Method, RateLimit>();
  /** When each scheduled claim was last granted, or else first made. */
  readonly #scheduledAt = new LRUCache<string, number>({ max: 10_000 });
  /** A queue for each claim that anybody is waiting on, oldest first. */
  readonly #queues = new Map<string, Set<Waiter>>();
  #closed = false;

  constructor(api: Api, timer: Timer) {
    this.#api = api;
    this.#timer = timer;
  }

  /** Takes the right to make one call, if that needs no waiting. */
  tryTake(claim: Claim): boolean {
    return this.waiting(claim) === 0 && this.#spend(claim) === 0;
  }

  /** Waits for the right to make one call. False after `patienceMs`, an abort, or `close`. */
  async take(
    claim: Claim,
    { patienceMs, signal }: { readonly patienceMs?: number; readonly signal?: AbortSignal } = {},
  ): Promise<boolean> {
    if (signal?.aborted) return false;
    if (this.tryTake(claim)) return true;
    if (this.#closed) return false;

    const queue = this.#queues.get(keyOf(claim)) ?? new Set<Waiter>();
    const done = new AbortController();
    return new Promise((resolve) => {
      const leave: Waiter = (granted) => {
        queue.delete(leave);
        done.abort();
        resolve(granted);
      };
      queue.add(leave);
      signal?.addEventListener('abort', () => leave(false), { signal: done.signal });
      if (patienceMs) void this.#timer.sleep(patienceMs, done.signal).then(() => leave(false));
      if (!this.#queues.has(keyOf(claim))) void this.#serve(claim, queue);
    });
  }

  /** Returns the right to a call that was not made after all. */
  giveBack({ space, method }: Omit<Claim, 'priority'>): void {
    this.#limits.get(method)?.giveBack(space);
  }

  waiting(claim: Claim): number {
    return this.#queues.get(keyOf(claim))?.size ?? 0;
  }

  /** Turns away all who wait, and all who would have to. */
  close(): void {
    this.#closed = true;
    for (const queue of this.#queues.values()) for (const leave of queue) leave(false);
  }

  async #serve(claim: Claim, queue: Set<Waiter>): Promise<void> {
    this.#queues.set(keyOf(claim), queue);
    for (let [first] = queue; first; [first] = queue) {
      const waitMs = this.#spend(claim);
      if (waitMs === 0) first(true);
      else await this.#timer.sleep(Math.min(waitMs, 1000));
    }
    this.#queues.delete(keyOf(claim));
  }

  /** Zero if a call was granted, and otherwise the time until one might be. */
  #spend(claim: Claim): number {
    const { space, method, priority } = claim;
    const limit = this.#limits.get(method) ?? new RateLimit(RATES[method], () => this.#timer.now());
    this.#limits.set(method, limit);
    const now = this.#timer.now();
    const since = this.#scheduledAt.get(keyOf(claim)) ?? now;
    const reserve = now - since > SCHEDULED_TURN_MS ? 0 : RESERVES[priority] * RATES[method].burst;
    const waitMs = this.#api.limitedFor(space, method) || limit.take(space, reserve);
    if (priority === 'scheduled') this.#scheduledAt.set(keyOf(claim), waitMs > 0 ? since : now);
    return waitMs;
  }
}

function keyOf({ space, method, priority }: Claim): string {
  return `${space} ${method} ${priority}`;
}
