import { LRUCache } from 'lru-cache';
import type * as jobs from './jobs.ts';

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Output<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

/** Runs one of the functions in jobs.ts somewhere. A job that could not be run gives undefined. */
export type Run = <Name extends JobName>(
  name: Name,
  input: Input<Name>,
  asker?: string,
) => Promise<Output<Name> | undefined>;

const ANSWERS_KEPT = 500;

/** Makes identical jobs share one answer, while it is being worked out and for a while after. */
export function merging(run: Run): Run {
  const answers = new LRUCache<string, Promise<unknown>>({ max: ANSWERS_KEPT });
  return async <Name extends JobName>(name: Name, input: Input<Name>, asker?: string) => {
    const key = JSON.stringify([name, input], (_, value: unknown) =>
      typeof value === 'bigint' ? String(value) : value,
    );
    const shared = answers.get(key) ?? run(name, input, asker);
    answers.set(key, shared);
    const answer = (await shared) as Output<Name> | undefined;
    if (answer === undefined && answers.peek(key) === shared) answers.delete(key);
    return answer;
  };
}
