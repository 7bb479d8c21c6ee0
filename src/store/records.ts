import type { ZodType } from 'zod';
import { type Format, type Migration, readRecord, UnreadableRecordError } from './record-type.ts';
import type { Change, ScanOptions, Store } from './store.ts';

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

export function records<T>(
  store: Store,
  schema: ZodType<T>,
  report: (error: UnreadableRecordError) => void,
  migrations?: readonly Migration[],
): Records<T> {
  const read = (key: string, value: unknown): T | undefined =>
    value === undefined ? undefined : readOrThrow(key, value, { schema, migrations });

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
        record = readOrThrow(key, value, { schema, migrations });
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

function readOrThrow<T>(key: string, value: unknown, format: Format<T>): T {
  const record = readRecord(key, value, format);
  if (record instanceof UnreadableRecordError) throw record;
  return record;
}
export { keyOf, partsOf } from './record-type.ts';
