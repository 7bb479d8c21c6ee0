import { setTimeout } from 'node:timers/promises';

/** Calls `tick` now, and again `pauseMs` after each call ends. Resolves after the last one. */
export async function keepTicking(
  tick: () => Promise<void>,
  pauseMs: number,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    await tick();
    await setTimeout(pauseMs, undefined, { signal }).catch(() => undefined);
  }
}

/** Waits for `work`, but no longer than `ms`. True if it finished. */
export function finishesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return Promise.race([work.then(() => true), setTimeout(ms, false)]);
}
