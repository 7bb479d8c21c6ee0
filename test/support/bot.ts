import { createHash } from 'node:crypto';
import type { Host } from '../../adapters/common/adapter.ts';
import { recordsOf } from '../../src/app/core/services.ts';
import { createApp } from '../../src/app/index.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';

export const START = Date.parse('2027-01-04T10:00:00Z');

export interface BotOptions {
  store?: Store;
  solver?: Solver;
  clock?: { now: number };
  seed?: string;
  boardUrl?: string;
}

export interface TestBot extends Host {
  readonly store: Store;
  readonly clock: { now: number };
  readonly solver: Solver;
  /** What was logged as a warning or an error. */
  readonly problems: string[];
}

/** The real app, store and solver, with a clock that the test moves and repeatable randomness. */
export async function createBot(options: BotOptions = {}): Promise<TestBot> {
  const { solver = createLocalSolver(), clock = { now: START }, seed = 'yukon' } = options;
  const store = options.store ?? (await openStore('sqlite://:memory:'));
  const problems: string[] = [];
  const note = (fields: { err?: Error }, message: string) =>
    void problems.push(`${message}: ${fields.err?.stack ?? ''}`);
  const log = { debug() {}, info() {}, warn: note, error: note };
  let draws = 0;
  const random = (bytes: number) =>
    createHash('sha256').update(`${seed} ${draws++}`).digest().subarray(0, bytes);
  const now = () => clock.now;
  const app = createApp({ store, solver, log, now, random, boardUrl: options.boardUrl });
  return { app, store, records: recordsOf(store, log), log, now, clock, solver, problems };
}

export async function dump(store: Store, prefix = ''): Promise<Record<string, any>> {
  const all: Record<string, unknown> = {};
  for await (const [key, value] of store.scan(prefix)) all[key] = value;
  return all;
}

/** Makes the store hold just what `dump` once gave. */
export async function restore(store: Store, records: Record<string, unknown>): Promise<void> {
  for (const key of Object.keys({ ...(await dump(store)), ...records }))
    await store.update(key, () => ({ save: records[key], remove: !records[key], result: 0 }));
}
