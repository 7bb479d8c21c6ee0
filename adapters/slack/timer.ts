import { within } from '../../src/common/timeout.ts';

/** All the adapter's waiting, so that tests can run it faster than Slack's clock. */
export interface Timer {
  /** Milliseconds that only ever go forward. */
  now(): number;
  /** Ends early, without an error, if one of the signals aborts. */
  sleep(ms: number, ...signals: readonly AbortSignal[]): Promise<void>;
  /** The result of `call`, or undefined if it takes longer. The call itself goes on. */
  within<T>(ms: number, call: Promise<T>): Promise<T | undefined>;
}

export const realTimer: Timer = {
  now: () => performance.now(),

  sleep: (ms, ...signals) =>
    new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(alarm);
        for (const signal of signals) signal.removeEventListener('abort', wake);
        resolve();
      };
      const alarm = setTimeout(wake, ms);
      for (const signal of signals) signal.addEventListener('abort', wake);
      if (ms <= 0 || signals.some(({ aborted }) => aborted)) wake();
    }),

  within,
};
