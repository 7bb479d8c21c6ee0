import { type Id, type RecordSpec, recordType, type RecordType } from '../../store/record-type.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { indexer, isIndexed } from './people-index.ts';
import type { Services } from './services.ts';

/**
 * What becomes of a kind of record over time. The sweep, forgetting and moving a channel know
 * nothing of any record but this. A record whose key has a `space` is deleted with that space.
 */
export interface Lifecycle<T, Key extends Id> {
  /** The sweep asks daily. Give the same record to keep it, another to change it, or undefined. */
  readonly age:
    | 'keep'
    | ((record: T, now: number) => T | undefined)
    /** Judges by the key alone, so that a record which cannot be read goes too. */
    | { isObsolete(services: Services, id: Key, now: number): boolean | Promise<boolean> };

  /** What `/yukon forget` does. `delete` is for a record whose key has a `user`. */
  readonly forget:
    | 'keep'
    | 'delete'
    /**
     * It names people in its value. It is deleted if its own `user` field is the person, or if
     * `without` gives undefined.
     */
    | { people(record: T): readonly string[]; without(record: T, user: string): T | undefined };

  /**
   * What happens when a channel gets another id. `follow` gives that id to its key and to every
   * `channel` field inside it. A function follows too, and then makes further changes.
   */
  readonly move: 'stay' | 'follow' | ((record: T, from: Place, to: Place, step: Step) => T);

  /** Runs in the transaction that deletes it by age or by forgetting. Undefined if unreadable. */
  onDelete?(record: T | undefined, id: Key, step: Step): void;

  /** Runs in the transaction that saves what `without` gave. */
  onForget?(record: T, id: Key, step: Step): void;

  /** Undoes on the platform what the record stands for, before forgetting deletes it. It may fail. */
  beforeForget?(services: Services, id: Key): Promise<void>;

  /** Corrects what was left in it by a clock that ran ahead, to `seenAt`. See `acceptClock`. */
  repair?(record: T, now: number, seenAt: number): T;
}

/** The transaction in which a record is being changed, for whatever must change with it. */
export interface Step {
  readonly records: Transaction;
  readonly now: number;
}

export interface AppRecord<
  T = unknown,
  Field extends string = string,
  Absent = unknown,
> extends RecordType<T, Field, Absent> {
  readonly lifecycle: Lifecycle<unknown, Id>;
}

/**
 * Declares a kind of record, which its feature must then list. To change its format, raise the `v`
 * in its schema, add a migration, and store a sample in test/fixtures. A new optional field needs
 * none of that, because every release keeps the fields that it does not know.
 */
export function defineRecord<
  T,
  const Field extends string,
  Absent extends T | undefined = undefined,
>(
  spec: RecordSpec<T, Field, Absent> & Lifecycle<NoInfer<T>, Id<NoInfer<Field>>>,
): AppRecord<T, Field, Absent> {
  const lifecycle = spec as unknown as Lifecycle<unknown, Id>;
  const plain = { ...recordType(spec), lifecycle };
  if (!isIndexed(plain)) return plain;
  return { ...recordType<T, Field, Absent>({ ...spec, onWrite: indexer(plain) }), lifecycle };
}

/** The kind of record that a key belongs to, if it is one of these. */
export function typeOfKey(types: readonly AppRecord[], key: string): AppRecord | undefined {
  const [name] = key.split(':', 1);
  return types.find((type) => type.name === name);
}

/** Deletes a record, with all that its lifecycle says goes with that. */
export function deleteRecord(type: AppRecord, id: Id, step: Step): void {
  const ref = type.at(id);
  if (step.records.getOr(ref, 'unreadable') !== ref.fallback)
    type.lifecycle.onDelete?.(step.records.getOr(ref, undefined), id, step);
  step.records.remove(ref);
}
