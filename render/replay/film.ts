import type { Bitmap } from '../bitmap.ts';

/** A replay as plain data, which can be sent to another thread. */
export interface Film {
  readonly height: number;
  readonly frames: readonly Frame[];
}

export interface Frame {
  readonly headerHeight: number;
  /** Frames share their bitmaps, so each is sent only once. */
  readonly stamps: readonly (readonly [bitmap: Bitmap, x: number, y: number, rows: number])[];
}

/** At most `limit` items, evenly spread, with the first and the last among them. */
export function thinned<T>(items: readonly T[], limit: number): readonly T[] {
  if (items.length <= limit) return items;
  const step = (items.length - 1) / (limit - 1);
  return Array.from({ length: limit }, (_, index) => items[Math.round(index * step)] as T);
}
