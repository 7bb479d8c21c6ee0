/** What an update decides: a value to save, a removal or neither, and the caller's answer. */
export interface Change<Value, Result> {
  readonly save?: Value;
  readonly remove?: boolean;
  readonly result: Result;
}

/** The same for several records. `writes` is by key, and undefined removes a record. */
export interface Batch<Result> {
  readonly writes?: ReadonlyMap<string, unknown>;
  readonly result: Result;
}

export interface ScanOptions {
  /** Stops short of the first key that sorts at or after this one. */
  readonly before?: string;
}

/** A setting of the store's server under which saved records can be lost. */
export type Risk = 'eviction' | 'no-append-only-file';

/** Plain JSON under string keys. Every method throws, and never hangs, when the store fails. */
export interface Store {
  /** Undefined only when the key is absent. */
  get(key: string): Promise<unknown>;

  /** The values in the order of `keys`, all read at one moment. It does not wait for updates. */
  getMany(keys: readonly string[]): Promise<unknown[]>;

  /**
   * Reads the value, calls `decide`, and swaps in its answer if nobody wrote meanwhile; otherwise
   * starts again. `decide` must be pure, since it may run many times. If it throws, nothing is
   * written.
   */
  update<Result>(
    key: string,
    decide: (current: unknown) => Change<unknown, Result>,
  ): Promise<Result>;

  /**
   * `update` for several records, in one read and one swap that writes all or none. It starts again
   * only if a record that it writes has changed. Name the busiest key first: a process lines up its
   * updates by that one.
   */
  updateAll<Result>(
    keys: readonly string[],
    decide: (current: ReadonlyMap<string, unknown>) => Batch<Result>,
  ): Promise<Result>;

  /**
   * The entries whose keys start with `prefix`, in key order, fetched a page at a time. The cost
   * follows the number of matches, not the size of the store. Writing during a scan is allowed.
   */
  scan(prefix: string, options?: ScanOptions): AsyncIterable<readonly [string, unknown]>;

  /** Empty too when the server will not say. */
  risks(): Promise<Risk[]>;

  close(): Promise<void>;
}

/** Both ways to write. `update` goes through `updateAll`, so that a wrapper need only give that. */
export function writesThrough(updateAll: Store['updateAll']): Pick<Store, 'update' | 'updateAll'> {
  return {
    updateAll,
    update: (key, decide) =>
      updateAll([key], (current) => {
        const { save, remove, result } = decide(current.get(key));
        if (!remove && save === undefined) return { result };
        return { writes: new Map([[key, remove ? undefined : save]]), result };
      }),
  };
}
