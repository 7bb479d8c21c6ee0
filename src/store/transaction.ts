import { readRecord, type Ref, UnreadableRecordError } from './record-type.ts';

/** Records that are read and saved together. Whatever is read or saved is validated. */
export interface Transaction {
  /** Gives what this transaction has saved there, if it has. Throws if it cannot be read. */
  get<T, Absent>(ref: Ref<T, Absent>): T | Absent;
  /** For a record that is not worth failing over: if it cannot be read, that is only reported. */
  getOr<T, Absent, const Other>(ref: Ref<T, Absent>, ifUnreadable: Other): T | Absent | Other;
  /** Throws rather than write over a record that cannot be read. */
  save<T>(ref: Ref<T>, record: NoInfer<T>): void;
  /** Saves over whatever is there. Only for a record that can be made again from others. */
  overwrite<T>(ref: Ref<T>, record: NoInfer<T>): void;
  /** Removes the record, readable or not. */
  remove(ref: Ref): void;
}

export type Report = (error: UnreadableRecordError) => void;

/** One run of a transaction's work, over the values that have been fetched for it. */
export interface Attempt {
  readonly records: Transaction;
  /** By key. Undefined removes a record. */
  readonly writes: Map<string, unknown>;
  /** The keys that it asked for and did not have. They seemed absent, so the run does not count. */
  readonly missed: Set<string>;
}

export function beginAttempt(fetched: ReadonlyMap<string, unknown>, report: Report): Attempt {
  const validated = new Map<string, unknown>();
  const writes = new Map<string, unknown>();
  const missed = new Set<string>();

  function current<T>({ key, format }: Ref<T>): T | UnreadableRecordError | undefined {
    if (!fetched.has(key)) missed.add(key);
    const stored = fetched.get(key);
    if (stored !== undefined && !validated.has(key))
      validated.set(key, readRecord(key, stored, format));
    return validated.get(key) as T | UnreadableRecordError | undefined;
  }

  function get<T, Absent>(ref: Ref<T, Absent>): T | Absent {
    const record = current(ref);
    if (record instanceof UnreadableRecordError) throw record;
    return record ?? ref.fallback;
  }

  function getOr<T, Absent, Other>(ref: Ref<T, Absent>, ifUnreadable: Other): T | Absent | Other {
    const record = current(ref);
    if (!(record instanceof UnreadableRecordError)) return record ?? ref.fallback;
    report(record);
    return ifUnreadable;
  }

  function write<T>(ref: Ref<T>, record: T | undefined): void {
    const { key, format } = ref;
    const before = current(ref);
    if (record === before) return;
    // Saving what could not be read back would lock its owner out for good.
    if (record !== undefined) format.schema.parse(record);
    validated.set(key, record);
    writes.set(key, record);
    const readable = before instanceof UnreadableRecordError ? undefined : before;
    format.onWrite?.(records, key, readable, record);
  }

  const records: Transaction = {
    get,
    getOr,
    save: (ref, record) => (get(ref) === record ? undefined : write(ref, record)),
    overwrite: write,
    remove: (ref) => write(ref, undefined),
  };
  return { records, writes, missed };
}
