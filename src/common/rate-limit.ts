export interface Rate {
  /** How many calls may be made at once. */
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket for each key, such as a player. A full bucket takes no memory. */
export class RateLimit {
  readonly #burst: number;
  readonly #refillMs: number;
  readonly #now: () => number;
  /** When each bucket will be full again, with the least recently used first. */
  readonly #fullAt = new Map<string, number>();
  #latest = -Infinity;

  constructor({ burst, perSecond }: Rate, now: () => number) {
    this.#burst = burst;
    this.#refillMs = 1000 / perSecond;
    this.#now = now;
  }

  /**
   * Takes a token and returns 0, or else returns the milliseconds until there will be one.
   * `reserve` is how many tokens must be left over, for more urgent callers.
   */
  take(key: string, reserve = 0): number {
    const now = this.#now();
    this.#dropFull(now);
    const fullAt = Math.max(now, this.#fullAt.get(key) ?? now) + this.#refillMs;
    const waitMs = fullAt - now - (this.#burst - reserve) * this.#refillMs;
    // Sums of fractions are inexact, which must not cost the last token of a burst.
    if (waitMs > 0.1) return waitMs;
    this.#fullAt.delete(key);
    this.#fullAt.set(key, fullAt);
    return 0;
  }

  /** Returns a token that was taken and not used. */
  giveBack(key: string): void {
    const fullAt = this.#fullAt.get(key);
    if (fullAt !== undefined) this.#fullAt.set(key, fullAt - this.#refillMs);
  }

  #dropFull(now: number): void {
    // After the clock steps back, every bucket would seem to have been drained.
    if (now < this.#latest) this.#fullAt.clear();
    this.#latest = now;
    for (const [key, fullAt] of this.#fullAt) {
      if (fullAt > now) return;
      this.#fullAt.delete(key);
    }
  }
}
