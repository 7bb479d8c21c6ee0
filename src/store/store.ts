/** What an update decides: a value to save, a removal or neither, and the caller's answer. */
export interface Change<Value, Result> {
  readonly save?: Value;
  readonly remove?: boolean;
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

  /**
   * The only way to write. Reads the value, calls `decide`, and swaps in its answer if nobody
   * wrote meanwhile; otherwise starts again. `decide` must be pure, since it may run many times.
   * If it throws, nothing is written.
   */
  update<Result>(
    key: string,
    decide: (current: unknown) => Change<unknown, Result>,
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
