import type { Target } from './ledger.ts';

interface Job {
  readonly sequence: number | undefined;
  readonly done: Promise<unknown>;
}

/**
 * Runs this process's rewrites of a message one after another, and skips any that a waiting one
 * outdates. A burst of clicks then costs two uploads, not one each.
 */
export class RewriteQueue {
  readonly #waiting = new Map<string, Job[]>();

  /** Resolves with undefined for a rewrite that was skipped. */
  run<T>(
    { space, message }: Target,
    sequence: number | undefined,
    rewrite: () => Promise<T>,
  ): Promise<T | undefined> {
    const key = `${space} ${message.channel} ${message.id}`;
    const jobs = this.#waiting.get(key) ?? [];
    const outdates = (later: Job): boolean =>
      sequence !== undefined && later.sequence !== undefined && later.sequence >= sequence;
    const done = Promise.allSettled([jobs.at(-1)?.done])
      .then(() => (jobs.slice(1).some(outdates) ? undefined : rewrite()))
      .finally(() => {
        void jobs.shift();
        if (jobs.length === 0) this.#waiting.delete(key);
      });
    jobs.push({ sequence, done });
    this.#waiting.set(key, jobs);
    return done;
  }
}
