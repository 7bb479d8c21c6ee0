import { LRUCache } from 'lru-cache';
import type { Timer } from '../timer.ts';

const MAX_FAILURES = 3;
const PAUSE_MS = 10 * 60_000;

/** Stops a workspace from trying something for ten minutes, once it has failed three times in a row. */
export class CircuitBreaker {
  readonly #timer: Timer;
  readonly #failures = new LRUCache<string, { count: number; at: number }>({ max: 10_000 });

  constructor(timer: Timer) {
    this.#timer = timer;
  }

  /** True during the pause. */
  isOpen(space: string): boolean {
    const { count = 0, at = 0 } = this.#failures.get(space) ?? {};
    return count >= MAX_FAILURES && this.#timer.now() - at < PAUSE_MS;
  }

  record(space: string, isSuccess: boolean): void {
    const count = (this.#failures.get(space)?.count ?? 0) + 1;
    if (isSuccess) this.#failures.delete(space);
    else this.#failures.set(space, { count, at: this.#timer.now() });
  }
}
