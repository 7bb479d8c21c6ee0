import { setTimeout as sleep } from 'node:timers/promises';

/** The adapter's waits, in one place so that a test can shorten them. */
export interface Timing {
  /** The pause between two tries. Rejects when the signal aborts. */
  readonly sleep: (ms: number, signal?: AbortSignal) => Promise<void>;
  /** When to defer an answer. Discord allows 3 s: the rest is for the network and a second try. */
  readonly deferMs: number;
  /** How long the call that acknowledges an interaction may take. */
  readonly callbackMs: number;
  /** How long the gateway may take to resume a session. */
  readonly resumeMs: number;
  /** How often to ask Discord whether the token still works. */
  readonly tokenCheckMs: number;
  /** How long a message waits for names that have to be fetched. */
  readonly namesMs: number;
}

export const TIMING: Timing = {
  sleep: (ms, signal) => sleep(ms, undefined, { signal }),
  deferMs: 1500,
  callbackMs: 1200,
  resumeMs: 8000,
  tokenCheckMs: 60_000,
  namesMs: 3000,
};

/** A pause that starts at half a second and doubles with each failure in a row. */
export function backoff(failures: number, longestMs: number): number {
  return Math.min(500 * 2 ** failures, longestMs);
}
