import type { ZodType } from 'zod';
import type { Transaction } from './transaction.ts';

/** A stored value that this release does not understand. It is left as it is. */
export class UnreadableRecordError extends Error {
  override readonly name = 'UnreadableRecordError';
  readonly key: string;

  constructor(key: string, cause: unknown) {
    super(`The record ${key} cannot be read`, { cause });
    this.key = key;
  }
}

/** Turns a record of one format version into the next. It throws if it cannot. */
export type Migration = (record: unknown) => unknown;

export interface Format<T> {
  /** Checks the latest version. It must not transform or fill in defaults. */
  readonly schema: ZodType<T>;
  /** From version 1 to 2, from 2 to 3, and so on. */
  readonly migrations?: readonly Migration[];
  /** Runs in the transaction that writes or removes a record, so that an index can follow it. */
  onWrite?(records: Transaction, key: string, before: T | undefined, after: T | undefined): void;
}

/** Points to one record. `Absent` is what reading it gives while it is not stored. */
export interface Ref<T = unknown, Absent = unknown> {
  readonly key: string;
  readonly format: Format<T>;
  readonly fallback: Absent;
}

/** The values that make up a record's key. */
export type Id<Field extends string = string> = Readonly<Record<Field, string>>;

export interface RecordSpec<T, Field extends string, Absent> extends Format<T> {
  /** The start of every key. */
  readonly name: string;
  /** The rest of the key, in order. A scan is cheap when it knows the first fields. */
  readonly key: readonly Field[];
  readonly fallback?: Absent;
}

export interface RecordType<
  T = unknown,
  Field extends string = string,
  Absent = unknown,
> extends RecordSpec<T, Field, Absent> {
  at(id: Id<Field>): Ref<T, Absent>;
  idOf(key: string): Id<Field>;
}

export function recordType<T, const Field extends string, Absent extends T | undefined = undefined>(
  spec: RecordSpec<T, Field, Absent>,
): RecordType<T, Field, Absent> {
  const { name, key: fields } = spec;
  return {
    ...spec,
    at: (id) => ({
      key: fields.reduce((key, field) => `${key}:${keyOf(id[field])}`, name),
      format: spec,
      fallback: spec.fallback as Absent,
    }),
    idOf(key) {
      const parts = partsOf(key.slice(name.length + 1));
      return Object.fromEntries(fields.map((field, at) => [field, parts[at] ?? ''])) as Id<Field>;
    },
  };
}

/**
 * A stored value in its latest format. It is the value itself and not the schema's copy, so fields
 * that this release does not know are still there when it is saved again.
 */
export function readRecord<T>(
  key: string,
  value: unknown,
  format: Format<T>,
): T | UnreadableRecordError {
  const { schema, migrations = [] } = format;
  try {
    const { v = 1 } = value as { v?: number };
    const latest = migrations.slice(v - 1).reduce((record, migrate) => migrate(record), value);
    schema.parse(latest);
    return latest as T;
  } catch (cause) {
    return new UnreadableRecordError(key, cause);
  }
}

/** Joins a key's parts, escaped so that no id can reach into another's records. */
export function keyOf(...parts: readonly string[]): string {
  return parts.map(encodeURIComponent).join(':');
}

export function partsOf(key: string): string[] {
  return key.split(':').map(decodeURIComponent);
}
