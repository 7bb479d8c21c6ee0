import { SECOND } from '../time.ts';

export const BURST = 400;
const REFILL_MS = SECOND / 10;

/** A token bucket per player, kept as the time at which it will be full again. */
export class RateLimit {
  readonly #fullAt = new Map<string, number>();
  #latest = 0;

  admits(player: string, now: number): boolean {
    // After the clock steps back, every bucket would seem to have been drained.
    if (now < this.#latest) this.#fullAt.clear();
    this.#latest = now;
    const fullAt = Math.max(now, this.#fullAt.get(player) ?? now) + REFILL_MS;
    if (fullAt - now > BURST * REFILL_MS) return false;
    this.#fullAt.set(player, fullAt);
    return true;
  }

  dropIdle(now: number): void {
    for (const [player, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(player);
  }
}
