import { Clock } from './clock.ts';
import type { Services } from './services.ts';

interface Run {
  readonly done: Promise<unknown>;
  next?: Promise<unknown>;
}

/** Each app has one clock, so tests that run several in one process keep them apart. */
const runsByApp = new WeakMap<Clock, Map<string, Run>>();

/**
 * Lets a crowd share one piece of work. Whoever asks while it is running shares the run after
 * that, so no answer is older than its question. A key must always stand for the same work.
 */
export function shareWork<T>(services: Services, key: string, work: () => Promise<T>): Promise<T> {
  const runs = runsByApp.get(services.clock) ?? new Map<string, Run>();
  runsByApp.set(services.clock, runs);

  function start(): Promise<T> {
    const done = work().finally(() => {
      if (!runs.get(key)?.next) runs.delete(key);
    });
    runs.set(key, { done });
    return done;
  }

  const running = runs.get(key);
  if (!running) return start();
  running.next ??= running.done.then(start, start);
  return running.next as Promise<T>;
}
