import type { ZodType } from 'zod';
import type { Change, ScanOptions, Store } from './store.ts';

/** A stored value that this release does not understand. It is left as it is. */
export class UnreadableRecordError extends Error {
  override readonly name = 'UnreadableRecordError';
  readonly key: string;

  constructor(key: string, cause: unknown) {
    super(`The record ${key} cannot be read`, { cause });
    this.key = key;
  }
}

interface RecordScan extends ScanOptions {
  /** For a caller to whom a record that was skipped must not count as absent. */
  readonly onUnreadable?: (key: string, value: unknown) => void;
}

/** The store as seen by one kind of record: whatever is read or saved is validated. */
export interface Records<T> {
  get(key: string): Promise<T | undefined>;
  update<Result>(
    key: string,
    decide: (current: T | undefined) => Change<T, Result>,
  ): Promise<Result>;
  /** Saves `value` unless the key is taken, and returns what is stored afterwards. */
  create(key: string, value: T): Promise<T>;
  /** Changes a record if there is one. `revise` returns undefined to leave it alone. */
  amend(key: string, revise: (current: T) => T | undefined): Promise<void>;
  /** Removes the record, readable or not. */
  remove(key: string): Promise<void>;
  /** Ages the records under a prefix. `fate` keeps one, returns another, or undefined to delete. */
  sweep(prefix: string, fate: (record: T, key: string) => T | undefined): Promise<void>;
  /** Reports and skips unreadable records, so that one of them cannot hide the rest. */
  scan(prefix: string, options?: RecordScan): AsyncIterable<readonly [string, T]>;
}

/** Turns a record of one format version into the next. It throws if it cannot. */
export type Migration = (record: unknown) => unknown;

export interface Format<T> {
  /** Checks the latest version. It must not transform or fill in defaults. */
  readonly schema: ZodType<T>;
  /** From version 1 to 2, from 2 to 3, and so on. */
  readonly migrations?: readonly Migration[];
}

/**
 * A stored value in its latest format. It is the value itself and not the schema's copy, so fields
 * that this release does not know are still there when it is saved again.
 */
export function readRecord<T>(key: string, value: unknown, format: Format<T>): T {
  const { schema, migrations = [] } = format;
  try {
    const { v = 1 } = value as { v?: number };
    const latest = migrations.slice(v - 1).reduce((record, migrate) => migrate(record), value);
    schema.parse(latest);
    return latest as T;
  } catch (cause) {
    throw new UnreadableRecordError(key, cause);
  }
}

export function records<T>(
  store: Store,
  schema: ZodType<T>,
  report: (error: UnreadableRecordError) => void,
  migrations?: readonly Migration[],
): Records<T> {
  const read = (key: string, value: unknown): T | undefined =>
    value === undefined ? undefined : readRecord(key, value, { schema, migrations });

  const update: Records<T>['update'] = (key, decide) =>
    store.update(key, (value) => {
      const change = decide(read(key, value));
      // Saving what could not be read back would lock its owner out for good.
      if (change.save !== undefined) schema.parse(change.save);
      return change;
    });

  async function* scan(prefix: string, options?: RecordScan): AsyncIterable<readonly [string, T]> {
    for await (const [key, value] of store.scan(prefix, options)) {
      let record: T;
      try {
        record = readRecord(key, value, { schema, migrations });
      } catch (error) {
        report(error as UnreadableRecordError);
        options?.onUnreadable?.(key, value);
        continue;
      }
      yield [key, record];
    }
  }

  return {
    get: async (key) => read(key, await store.get(key)),
    update,
    create: (key, value) =>
      update(key, (current) => (current ? { result: current } : { save: value, result: value })),
    amend: (key, revise) =>
      update(key, (current) => ({ save: current && revise(current), result: undefined })),
    remove: (key) => store.update(key, () => ({ remove: true, result: undefined })),
    scan,
    async sweep(prefix, fate) {
      for await (const [key, seen] of scan(prefix)) {
        if (fate(seen, key) === seen) continue;
        // Judged again inside the update, in case it has just been used.
        await update(key, (record) => {
          const save = record && fate(record, key);
          return { save, remove: save === undefined, result: undefined };
        });
      }
    },
  };
}

/** Joins a key's parts, escaped so that no id can reach into another's records. */
export function keyOf(...parts: readonly string[]): string {
  return parts.map(encodeURIComponent).join(':');
}

export function partsOf(key: string): string[] {
  return key.split(':').map(decodeURIComponent);
}
