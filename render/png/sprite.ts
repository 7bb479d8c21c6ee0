import type { Bitmap } from '../bitmap.ts';
import { BitWriter } from './bits.ts';
import { type Codes, codesFor, MAX_COPY, type Token, writeCopy, writeLiteral } from './deflate.ts';
import { matchRows, STRIDE } from './matcher.ts';

export interface SpriteRow {
  /** As in `MatchedRow`. */
  readonly lead: number;
  readonly trail: number;
  /** Where in the sprite's `bits` the rest of the row starts, in words, and how long it is. */
  readonly start: number;
  readonly bitCount: number;
  /** The row's share of the two sums of an Adler-32 checksum. */
  readonly sum: number;
  readonly sumOfSums: number;
}

/** A bitmap whose rows are compressed already, ready to be strung into any picture. */
export interface Sprite {
  readonly bits: Uint16Array;
  readonly rows: readonly SpriteRow[];
}

/** The codes that suit pictures made of bitmaps like these. */
export function codesForBitmaps(bitmaps: readonly Bitmap[]): Codes {
  return codesFor(
    bitmaps.flatMap(matchRows).flatMap(({ lead, tokens, trail }, y): readonly Token[] => {
      // In a picture, ground and the leads and trails of neighbours are joined into long copies.
      const length = Math.min(MAX_COPY, lead + trail + 10);
      const joins = y % 3 === 0 ? [length, MAX_COPY] : [length];
      if (tokens.length === 0) return [];
      return [...tokens, ...joins.map((length) => ({ length, distance: STRIDE }))];
    }),
  );
}

export function compress(bitmap: Bitmap, codes: Codes): Sprite {
  const { pixels, width } = bitmap;
  const out = new BitWriter();
  const rows = matchRows(bitmap).map(({ lead, tokens, trail }, y) => {
    const before = out.bitCount;
    for (const token of tokens) {
      if (typeof token === 'number') writeLiteral(out, codes, token);
      else writeCopy(out, codes, token.length, token.distance);
    }
    const bitCount = out.bitCount - before;
    out.align();
    let sum = 0;
    let sumOfSums = 0;
    for (let at = y * width; at < (y + 1) * width; at++) {
      sum += pixels[at] as number;
      sumOfSums += sum;
    }
    return { lead, trail, start: before >> 4, bitCount, sum, sumOfSums };
  });
  return { bits: out.take().slice(), rows };
}
