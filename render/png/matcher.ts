import type { Bitmap } from '../bitmap.ts';
import { WIDTH } from '../picture.ts';
import { distanceExtraBits, MAX_COPY, MAX_DISTANCE, MIN_COPY, type Token } from './deflate.ts';

/** The distance from a pixel to the one above it: each row of a PNG starts with a filter byte. */
export const STRIDE = WIDTH + 1;

// Rough costs in bits, enough to choose between a copy and the pixels themselves.
/** What the first pixels of a run of one colour add. The rest of the run is free. */
const RUN_COSTS = [5, 3, 3, 1];
const COPY_COST = 9;
const COPY_FROM_ABOVE_COST = 5;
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

/** For each pixel, what all before it would cost if only runs of one colour were copied. */
function runningCosts(pixels: Uint8Array): Int32Array {
  const costs = new Int32Array(pixels.length + 1);
  for (let at = 0, run = 0; at < pixels.length; at++) {
    run = pixels[at] === pixels[at - 1] ? run + 1 : 0;
    costs[at + 1] = (costs[at] as number) + (RUN_COSTS[run] ?? 0);
  }
  return costs;
}

/** Returns a function that picks the token for the pixels from `at`, up to `end` at most. */
function tokenPicker({ pixels, width }: Bitmap): (at: number, end: number) => Token {
  const chains = chainsOf(pixels);
  const costs = runningCosts(pixels);

  function matchLength(from: number, at: number, end: number): number {
    // What lies beside the bitmap is unknown, so a copy stops at the end of its source's row.
    const limit = Math.min(MAX_COPY, end - at, width - (from % width));
    let length = 0;
    while (length < limit && pixels[from + length] === pixels[at + length]) length++;
    return length;
  }

  return (at, end) => {
    const run = at % width > 0 ? matchLength(at - 1, at, end) : 0;
    let best: Token = run >= MIN_COPY ? { length: run, distance: 1 } : (pixels[at] as number);
    let mostSaved = 0;
    for (let tries = 0, from = at - width; tries < CANDIDATES; tries++) {
      const rowsUp = Math.floor(at / width) - Math.floor(from / width);
      const distance = at - from + rowsUp * (STRIDE - width);
      if (from >= 0 && distance <= MAX_DISTANCE) {
        const length = matchLength(from, at, end);
        const cost = distance === STRIDE ? COPY_FROM_ABOVE_COST : COPY_COST;
        const saved =
          (costs[at + length] as number) -
          (costs[at] as number) -
          cost -
          distanceExtraBits(distance);
        if (length >= MIN_COPY && saved > mostSaved) {
          best = { length, distance };
          mostSaved = saved;
        }
      }
      from = chains[tries === 0 ? at : from] as number;
      if (from < 0) break;
    }
    return best;
  };
}

/**
 * Finds what repeats in a bitmap. Copies come only from the bitmap's own earlier pixels, so the
 * result holds wherever the bitmap is placed, and however many of its lower rows are covered.
 */
export function matchRows(bitmap: Bitmap): MatchedRow[] {
  const { width, height } = bitmap;
  const pick = tokenPicker(bitmap);
  return Array.from({ length: height }, (_, y) => {
    const start = y * width;
    const lead = y > 0 ? repeatedAbove(bitmap, start, 1) : 0;
    const trail = y > 0 && lead < width ? repeatedAbove(bitmap, start + width - 1, -1) : 0;
    const end = start + width - trail;
    const tokens: Token[] = [];
    for (let at = start + lead; at < end;) {
      const token = pick(at, end);
      tokens.push(token);
      at += typeof token === 'number' ? 1 : token.length;
    }
    return { lead, tokens, trail };
  });
}
