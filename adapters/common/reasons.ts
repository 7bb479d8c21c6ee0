import { LRUCache } from 'lru-cache';

/** The latest failure in each space, kept for `Platform.takeReason`. */
export class Reasons {
  readonly #latest = new LRUCache<string, string>({ max: 1000 });

  /** An admin will paste `reason` in public, so give codes and never a whole error or answer. */
  note(space: string, reason: string): void {
    this.#latest.set(space, reason);
  }

  take(space: string): string | undefined {
    const reason = this.#latest.get(space);
    this.#latest.delete(space);
    return reason;
  }
}
