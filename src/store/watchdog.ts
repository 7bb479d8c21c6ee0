import { PATIENCE_MS, StoreError } from './backend.ts';

const CHECKS = 6;

/**
 * Gives a function that waits for one of Redis's replies. Once no reply at all has come for
 * `PATIENCE_MS`, every waiting call fails and `onSilence` runs.
 *
 * A timeout for each call would blame Redis when this process is the slow one, because it would
 * include the time in the client's queue. So any reply restarts the wait, and the wait is counted in
 * timer ticks: a blocked event loop, which can neither send nor read, uses up only one.
 */
export function watchdog(onSilence: () => void): <T>(reply: T | Promise<T>) => Promise<T> {
  const waiting = new Set<(error: StoreError) => void>();
  let timer: NodeJS.Timeout | undefined;
  let silentChecks = 0;

  function check(): void {
    if (++silentChecks < CHECKS) return;
    // Timers run before sockets are read, so a reply may be here already.
    setImmediate(() => {
      if (silentChecks < CHECKS) return;
      const error = new StoreError(`Redis did not answer within ${PATIENCE_MS} ms`);
      for (const reject of waiting) reject(error);
      waiting.clear();
      restart();
      onSilence();
    });
  }

  function restart(): void {
    silentChecks = 0;
    clearInterval(timer);
    if (waiting.size > 0) timer = setInterval(check, PATIENCE_MS / CHECKS);
  }

  return (reply) =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      if (waiting.size === 1) restart();
      void Promise.resolve(reply)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject) && restart());
    });
}
