import type { Bitmap } from '../bitmap.ts';
import { WIDTH } from '../picture.ts';
import { distanceExtraBits, MAX_COPY, MAX_DISTANCE, MIN_COPY, type Token } from './deflate.ts';

/** The distance from a pixel to the one above it: each row of a PNG starts with a filter byte. */
export const STRIDE = WIDTH + 1;

// Rough costs in bits, enough to choose between a copy and the pixels themselves.
const LITERAL_COST = 5;
const COPY_COST = 8;
const CANDIDATES = 32;
const HASH_BITS = 12;

/**
 * A row of a bitmap. Its first `lead` and last `trail` pixels repeat the row above, and are left
 * out of `tokens` so that they can share one copy with their neighbours in the picture.
 */
export interface MatchedRow {
  readonly lead: number;
  readonly tokens: readonly Token[];
  readonly trail: number;
}

/** Counts the pixels that repeat the row above, from `at` in `direction`. */
function repeatedAbove({ pixels, width }: Bitmap, at: number, direction: 1 | -1): number {
  let count = 0;
  for (let next = at; count < width && pixels[next] === pixels[next - width]; next += direction) {
    count++;
  }
  return count < MIN_COPY ? 0 : count;
}

/** For each pixel, the last one before it that may start the same four pixels, or -1. */
function chainsOf(pixels: Uint8Array): Int32Array {
  const latest = new Int32Array(1 << HASH_BITS).fill(-1);
  const earlier = new Int32Array(pixels.length).fill(-1);
  const view = new DataView(pixels.buffer, pixels.byteOffset);
  for (let at = 0; at + 4 <= pixels.length; at++) {
    const hash = Math.imul(view.getInt32(at), 0x9e3779b1) >>> (32 - HASH_BITS);
    earlier[at] = latest[hash] as number;
    latest[hash] = at;
  }
  return earlier;
}

/** The copy that saves most for the pixels from `at` up to `end`, if any saves at all. */
function bestCopy({ pixels, width }: Bitmap, chains: Int32Array, at: number, end: number): Copy {
  const best = { length: 0, distance: 0, saving: 0 };
  const consider = (from: number): void => {
    const distance =
      (Math.floor(at / width) - Math.floor(from / width)) * STRIDE + (at % width) - (from % width);
    if (from < 0 || from >= at || distance > MAX_DISTANCE) return;
    // What lies beside the bitmap is unknown, so a copy stops at the end of its source's row.
    const limit = Math.min(MAX_COPY, end - at, width - (from % width));
    let length = 0;
    while (length < limit && pixels[from + length] === pixels[at + length]) length++;
    const saving = length * LITERAL_COST - COPY_COST - distanceExtraBits(distance);
    if (length >= MIN_COPY && saving > best.saving)
      Object.assign(best, { length, distance, saving });
  };
  consider(at - 1);
  consider(at - width);
  let from = chains[at] as number;
  for (let tries = 0; from >= 0 && tries < CANDIDATES && at + best.length < end; tries++) {
    consider(from);
    from = chains[from] as number;
  }
  return best;
}

interface Copy {
  readonly length: number;
  readonly distance: number;
  readonly saving: number;
}

/**
 * Finds what repeats in a bitmap. Copies come only from the bitmap's own earlier pixels, so the
 * result holds wherever the bitmap is placed, and however many of its lower rows are covered.
 */
export function matchRows(bitmap: Bitmap): MatchedRow[] {
  const { pixels, width, height } = bitmap;
  const chains = chainsOf(pixels);
  return Array.from({ length: height }, (_, y) => {
    const start = y * width;
    const lead = y > 0 ? repeatedAbove(bitmap, start, 1) : 0;
    const trail = y > 0 && lead < width ? repeatedAbove(bitmap, start + width - 1, -1) : 0;
    const end = start + width - trail;
    const tokens: Token[] = [];
    for (let at = start + lead; at < end;) {
      const copy = bestCopy(bitmap, chains, at, end);
      tokens.push(copy.length > 0 ? copy : (pixels[at] as number));
      at += Math.max(1, copy.length);
    }
    return { lead, tokens, trail };
  });
}
