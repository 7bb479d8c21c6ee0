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
  scan(prefix: string, options?: ScanOptions): AsyncIterable<readonly [string, T]>;
}

export function records<T>(
  store: Store,
  schema: ZodType<T>,
  report: (error: UnreadableRecordError) => void,
): Records<T> {
  const read = (key: string, value: unknown): T | undefined => {
    if (value === undefined) return undefined;
    const parsed = schema.safeParse(value);
    if (!parsed.success) throw new UnreadableRecordError(key, parsed.error);
    return parsed.data;
  };
  const update: Records<T>['update'] = (key, decide) =>
    store.update(key, (value) => {
      const change = decide(read(key, value));
      // Saving what could not be read back would lock its owner out for good.
      if (change.save !== undefined) schema.parse(change.save);
      return change;
    });

  async function* scan(prefix: string, options?: ScanOptions): AsyncIterable<readonly [string, T]> {
    for await (const [key, value] of store.scan(prefix, options)) {
      const parsed = schema.safeParse(value);
      if (parsed.success) yield [key, parsed.data];
      else report(new UnreadableRecordError(key, parsed.error));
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
