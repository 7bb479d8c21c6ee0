/** What the process can tell about its own pace. The time of day plays no part. */
export interface LoopClock {
  /** Milliseconds on a clock that never jumps. */
  now(): number;
  /** How long the process has spent with nothing to do, and so with nothing in its sockets. */
  idleMs(): number;
}

/**
 * Tells when a request reached this machine, which under load is long before it is read. A platform
 * stamps it by a clock that may be far from ours, so stamps are compared only with each other: the
 * request that was read soonest after its stamp is taken not to have waited.
 */
export class Backlog {
  readonly #clock: LoopClock;
  /** By platform, the least gap from stamp to reading since the process was last idle. */
  readonly #leastGaps = new Map<string, number>();
  #lastLook: { readonly at: number; readonly idleMs: number };
  /** Nothing that is still to be read came before this, whatever its stamp says. */
  #emptyAt: number;

  constructor(clock: LoopClock) {
    this.#clock = clock;
    this.#emptyAt = clock.now();
    this.#lastLook = { at: this.#emptyAt, idleMs: clock.idleMs() };
  }

  /** Notes whether the process has been idle. Call it now and then while no requests come. */
  look(): void {
    const look = { at: this.#clock.now(), idleMs: this.#clock.idleMs() };
    if (look.idleMs > this.#lastLook.idleMs) {
      this.#emptyAt = this.#lastLook.at;
      this.#leastGaps.clear();
    }
    this.#lastLook = look;
  }

  /** Notes a request that has just been read, and returns the time. */
  read(platform: string, stamp: number | undefined): number {
    this.look();
    const { at } = this.#lastLook;
    const least = this.#leastGaps.get(platform) ?? Infinity;
    if (stamp !== undefined && at - stamp < least) this.#leastGaps.set(platform, at - stamp);
    return at;
  }

  /** The answer improves as later requests are read, so it is best asked for late. */
  arrivalOf(platform: string, stamp: number | undefined, readAt: number): number {
    const byStamp = (stamp ?? NaN) + (this.#leastGaps.get(platform) ?? NaN);
    return byStamp < readAt ? Math.max(byStamp, this.#emptyAt) : readAt;
  }
}
