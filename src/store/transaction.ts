import { type Format, readRecord } from './records.ts';
import type { Store } from './store.ts';

/** Records that are read and saved together. Whatever is read or saved is validated. */
export interface Transaction {
  /** Gives what this transaction has saved there, if it has. */
  get<T>(format: Format<T>, key: string): T | undefined;
  save<T>(format: Format<T>, key: string, record: T): void;
  /** Names records that may be read, so that one further call fetches them all. */
  need(keys: readonly string[]): void;
}

export interface Transacted<Result> {
  readonly result: Result;
  /** How many calls to the store it took. */
  readonly calls: number;
}

/**
 * Runs `work`, and writes all that it saves or nothing. `keys` are fetched in one call. If it asks
 * for other records, they seem absent and that run is thrown away; a further call fetches them too.
 * So `work` must be pure.
 */
export async function transact<Result>(
  store: Store,
  keys: readonly string[],
  work: (records: Transaction) => Result,
): Promise<Transacted<Result>> {
  for (let calls = 1, wanted = keys; ; calls++) {
    const run = await store.updateAll<{ result: Result } | { missed: Set<string> }>(
      wanted,
      (fetched) => {
        const { records, writes, missed } = begin(fetched);
        const result = work(records);
        return missed.size > 0 ? { result: { missed } } : { writes, result: { result } };
      },
    );
    if ('result' in run) return { result: run.result, calls };
    wanted = [...wanted, ...run.missed];
  }
}

/** The same records, with whatever is saved to them thrown away. */
export function readOnly(records: Transaction): Transaction {
  return { ...records, save: () => undefined };
}

interface Run {
  readonly records: Transaction;
  readonly writes: Map<string, unknown>;
  readonly missed: Set<string>;
}

function begin(fetched: ReadonlyMap<string, unknown>): Run {
  const validated = new Map<string, unknown>();
  const writes = new Map<string, unknown>();
  const missed = new Set<string>();

  function need(keys: readonly string[]): void {
    for (const key of keys) if (!fetched.has(key)) missed.add(key);
  }

  function get<T>(format: Format<T>, key: string): T | undefined {
    need([key]);
    const stored = fetched.get(key);
    if (stored !== undefined && !validated.has(key))
      validated.set(key, readRecord(key, stored, format));
    return validated.get(key) as T | undefined;
  }

  function save<T>(format: Format<T>, key: string, record: T): void {
    // Throws sooner than write over a record that cannot be read.
    if (get(format, key) === record) return;
    // Saving what could not be read back would lock its owner out for good.
    format.schema.parse(record);
    validated.set(key, record);
    writes.set(key, record);
  }

  return { records: { get, save, need }, writes, missed };
}
