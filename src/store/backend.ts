import type { KeyvStoreAdapter } from 'keyv';
import type { Risk } from './store.ts';

/** How long one step may wait. A click has three seconds, and must still say what went wrong. */
export const PATIENCE_MS = 900;

/** The store is busy, full, read-only or out of reach. The message never holds a password. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}

export type Row = readonly [key: string, text: string];

/** A Keyv adapter, and the two things that Keyv lacks: compare-and-set and ordered reading. */
export interface Backend {
  readonly adapter: KeyvStoreAdapter;
  /** Runs one step within `PATIENCE_MS`. Any failure becomes a `StoreError`. */
  attempt<T>(step: () => T | Promise<T>): Promise<T>;
  /** Writes `next` only if the key still holds `expected`. Undefined stands for an absent key. */
  swap(
    key: string,
    expected: string | undefined,
    next: string | undefined,
  ): boolean | Promise<boolean>;
  /** The first `limit` rows with `from <= key < to`, in byte order. */
  page(from: string, to: string, limit: number): Row[] | Promise<Row[]>;
  risks(): Risk[] | Promise<Risk[]>;
  close(): void | Promise<void>;
}

export function storeError(cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  // A host with several addresses fails with an AggregateError that has no message of its own.
  const reason: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
  return new StoreError(reason instanceof Error ? reason.message : String(reason));
}

/** In the order of both stores: byte by byte. */
export function sortsBefore(a: string, b: string): boolean {
  return Buffer.compare(Buffer.from(a), Buffer.from(b)) < 0;
}
