import { type Id, keyOf, type RecordType, type Ref } from './record-type.ts';
import type { Store } from './store.ts';
import { beginAttempt, type Report, type Transaction } from './transaction.ts';

/** A record that a scan came across. */
export interface Scanned<T, Field extends string, Absent> {
  readonly id: Id<Field>;
  readonly ref: Ref<T, Absent>;
  /** As it is in the store, unchecked. */
  readonly stored: unknown;
  /** Undefined if it cannot be read. That is reported, so that one record cannot hide the rest. */
  readonly read: () => T | undefined;
}

/** The one way to read and write records. Most methods are a transaction of one step. */
export class RecordStore {
  readonly #store: Store;
  readonly #report: Report;

  constructor(store: Store, report: Report) {
    this.#store = store;
    this.#report = report;
  }

  /**
   * Runs `work`, and writes all that it saves or nothing. It runs again if a record that it writes
   * has changed meanwhile, but not for one that it only reads. So `work` must be pure.
   *
   * `refs` are fetched in one call, and the busiest should come first. If `work` asks for other
   * records, that run is thrown away, and a further call fetches them too.
   */
  async transact<Result>(
    refs: readonly Ref[],
    work: (records: Transaction) => Result,
  ): Promise<Result> {
    return this.#run(refs, work, (keys, decide) => this.#store.updateAll(keys, decide));
  }

  /** Like `transact`, but nothing is written, and so it never waits behind other people's writes. */
  async read<Result>(
    refs: readonly Ref[],
    work: (records: Transaction) => Result,
  ): Promise<Result> {
    return this.#run(refs, work, async (keys, decide) => {
      const values = await this.#store.getMany(keys);
      return decide(new Map(keys.map((key, at) => [key, values[at]]))).result;
    });
  }

  get<T, Absent>(ref: Ref<T, Absent>): Promise<T | Absent> {
    return this.read([ref], (records) => records.get(ref));
  }

  getOr<T, Absent, const Other>(
    ref: Ref<T, Absent>,
    ifUnreadable: Other,
  ): Promise<T | Absent | Other> {
    return this.read([ref], (records) => records.getOr(ref, ifUnreadable));
  }

  /** True even if the record cannot be read. */
  async has(ref: Ref): Promise<boolean> {
    return (await this.#store.get(ref.key)) !== undefined;
  }

  /** Saves what `change` gives, where undefined removes the record. Resolves to that value. */
  update<T, Absent, Next extends T | undefined>(
    ref: Ref<T, Absent>,
    change: (current: T | Absent) => Next,
  ): Promise<Next> {
    return this.transact([ref], (records) => {
      const next = change(records.get(ref));
      if (next === undefined) records.remove(ref);
      else records.save(ref, next);
      return next;
    });
  }

  /** Changes a record only if it is stored. `change` gives undefined to leave it alone. */
  async amend<T>(ref: Ref<T>, change: (current: T) => NoInfer<T> | undefined): Promise<void> {
    await this.update(
      { ...ref, fallback: undefined },
      (current) => current && (change(current) ?? current),
    );
  }

  overwrite<T>(ref: Ref<T>, record: NoInfer<T>): Promise<void> {
    return this.transact([ref], (records) => records.overwrite(ref, record));
  }

  remove(ref: Ref): Promise<void> {
    return this.transact([ref], (records) => records.remove(ref));
  }

  /** The records whose keys have the given fields, in key order, up to the one at `before`. */
  async *scan<T, Field extends string, Absent>(
    type: RecordType<T, Field, Absent>,
    wanted: Partial<Id<NoInfer<Field>>> = {},
    before?: Partial<Id<NoInfer<Field>>>,
  ): AsyncGenerator<Scanned<T, Field, Absent>> {
    const options = { before: before && prefixOf(type, before) };
    for await (const [key, stored] of this.#store.scan(prefixOf(type, wanted), options)) {
      const id = type.idOf(key);
      if (type.key.some((field) => (wanted[field] ?? id[field]) !== id[field])) continue;
      const ref = { ...type.at(id), key };
      const read = (): T | undefined =>
        beginAttempt(new Map([[key, stored]]), this.#report).records.getOr(ref, undefined) as
          T | undefined;
      yield { id, ref, stored, read };
    }
  }

  /** Updates each readable record that `scan` would find. `change` gives the same one to keep it. */
  async updateEach<T, Field extends string>(
    type: RecordType<T, Field, undefined>,
    wanted: Partial<Id<NoInfer<Field>>>,
    change: (record: T, id: Id<Field>) => NoInfer<T> | undefined,
  ): Promise<void> {
    for await (const { id, ref, read } of this.scan(type, wanted)) {
      const seen = read();
      if (seen === undefined || change(seen, id) === seen) continue;
      // It is judged again, in case it has been used since the scan read it.
      await this.update(ref, (record) => (record === undefined ? undefined : change(record, id)));
    }
  }

  /** Whether a scan would find anything, readable or not. */
  async hasAny<Field extends string>(
    type: RecordType<unknown, Field>,
    wanted: Partial<Id<NoInfer<Field>>>,
  ): Promise<boolean> {
    return !(await this.scan(type, wanted).next()).done;
  }

  async #run<Result>(
    refs: readonly Ref[],
    work: (records: Transaction) => Result,
    fetch: Store['updateAll'],
  ): Promise<Result> {
    const keys = new Set(refs.map(({ key }) => key));
    for (;;) {
      const done = await fetch([...keys], (fetched) => {
        const { records, writes, missed } = beginAttempt(fetched, this.#report);
        const result = work(records);
        for (const key of missed) keys.add(key);
        return missed.size > 0 ? { result: undefined } : { writes, result: { result } };
      });
      if (done) return done.result;
    }
  }
}

/** The start of a key, as far as its fields are known. */
function prefixOf<Field extends string>(
  { name, key: fields }: RecordType<unknown, Field>,
  id: Partial<Id<Field>>,
): string {
  let prefix = name;
  for (const field of fields) {
    const value = id[field];
    if (value === undefined) return `${prefix}:`;
    prefix += `:${keyOf(value)}`;
  }
  return prefix;
}
