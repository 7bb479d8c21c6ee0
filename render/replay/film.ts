import type { Bitmap } from '../bitmap.ts';

export const MAX_GIF_BYTES = 2_000_000;

/** A replay that is laid out and ready to encode. */
export interface Film {
  readonly height: number;
  readonly frames: readonly Frame[];
}

export interface Frame {
  readonly headerHeight: number;
  readonly stamps: readonly (readonly [bitmap: Bitmap, x: number, y: number, rows: number])[];
}

/** At most `limit` items, evenly spread, with the first and the last among them. */
export function thinned<T>(items: readonly T[], limit: number): readonly T[] {
  if (items.length <= limit) return items;
  const step = (items.length - 1) / (limit - 1);
  return Array.from({ length: limit }, (_, index) => items[Math.round(index * step)] as T);
}
