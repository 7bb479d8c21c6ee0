import type { KeyvStoreAdapter } from 'keyv';
import type { Risk } from './store.ts';

/** How long to wait for a locked or silent store. A click has three seconds, apology included. */
export const PATIENCE_MS = 900;

/** A page of a scan ends at either limit, so that large records cannot fill the heap. */
export const PAGE_ROWS = 100;
export const PAGE_BYTES = 2 ** 20;

/** The store is busy, full, read-only or out of reach. The message never holds a password. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}

export type Row = readonly [key: string, text: string];

export interface Page {
  readonly rows: readonly Row[];
  /** The key at which the next page starts, if there is one. */
  readonly next?: string;
}

/** Undefined stands for an absent key. */
export interface Swap {
  readonly key: string;
  readonly expected: string | undefined;
  readonly next: string | undefined;
}

/** A Keyv adapter, and the two things that Keyv lacks: compare-and-set and ordered reading. */
export interface Backend {
  readonly adapter: KeyvStoreAdapter & Required<Pick<KeyvStoreAdapter, 'getMany'>>;
  /** Runs one step, and never hangs. Any failure becomes a `StoreError`. */
  attempt<T>(step: () => T | Promise<T>): Promise<T>;
  /** Writes every `next` if every key still holds what is `expected`, and otherwise nothing. */
  swap(swaps: readonly Swap[]): boolean | Promise<boolean>;
  /** The first rows with `from <= key < to`, in byte order. */
  page(from: string, to: string): Page | Promise<Page>;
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
