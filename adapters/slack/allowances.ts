import { LRUCache } from 'lru-cache';
import type { Api } from './api.ts';
import type { Timer } from './timer.ts';

/** A burst and a minute's calls add up to what Slack allows one workspace in any minute. */
const ALLOWANCES = {
  'chat.postMessage': { burst: 30, perMinute: 270 },
  'chat.update': { burst: 8, perMinute: 42 },
  'conversations.info': { burst: 8, perMinute: 42 },
  'files.delete': { burst: 8, perMinute: 42 },
  'files.uploadV2': { burst: 16, perMinute: 84 },
};
type Method = keyof typeof ALLOWANCES;

/** The share of a burst that each kind of work must leave for the more urgent kinds. */
const RESERVES = {
  /** Somebody is waiting for it. */
  urgent: 0,
  /** Somebody would like it, but may well move on before it comes. */
  welcome: 3 / 8,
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

interface Bucket {
  /** When the whole burst will be available again. */
  fullAt: number;
  scheduledAt: number;
}

/** Shares out each workspace's rate limits, so that they go to what players are waiting for. */
export class Allowances {
  readonly #api: Api;
  readonly #timer: Timer;
  readonly #buckets = new LRUCache<string, Bucket>({ max: 50_000 });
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

  /** Zero if a call was paid for, and otherwise the time until one might be. */
  #spend({ space, method, priority }: Claim): number {
    const now = this.#timer.now();
    const key = `${space} ${method}`;
    const bucket = this.#buckets.get(key) ?? { fullAt: now, scheduledAt: now };
    const { burst, perMinute } = ALLOWANCES[method];
    const gapMs = 60_000 / perMinute;
    const isStarved = priority === 'scheduled' && now - bucket.scheduledAt > SCHEDULED_TURN_MS;
    const usable = burst * (1 - (isStarved ? RESERVES.welcome - 1 / burst : RESERVES[priority]));
    const fullAt = Math.max(bucket.fullAt, now) + gapMs;
    const waitMs = Math.max(fullAt - now - usable * gapMs, this.#api.limitedFor(space, method));
    if (waitMs > 0) return waitMs;
    const scheduledAt = priority === 'scheduled' ? now : bucket.scheduledAt;
    this.#buckets.set(key, { fullAt, scheduledAt });
    return 0;
  }
}

function keyOf({ space, method, priority }: Claim): string {
  return `${space} ${method} ${priority}`;
}
