import type { Bitmap } from '../bitmap.ts';
import { BitWriter } from './bits.ts';
import { type Totals, totalsOf } from './checksum.ts';
import { type Codes, codesFor, MAX_COPY, type Token, writeCopy, writeLiteral } from './deflate.ts';
import { matchRows, STRIDE } from './matcher.ts';

/** A bitmap whose rows are compressed already, ready to be strung into any picture. */
export interface Sprite {
  /**
   * Row after row: its `lead` and `trail` as in `MatchedRow`, how many bits the rest takes, and
   * those bits. They lie together, so that a picture reads memory in order.
   */
  readonly rows: Int32Array;
  readonly totals: Totals;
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
  const out = new BitWriter();
  const rows = matchRows(bitmap).flatMap(({ lead, tokens, trail }) => {
    for (const token of tokens) {
      if (typeof token === 'number') writeLiteral(out, codes, token);
      else writeCopy(out, codes, token.length, token.distance);
    }
    return [lead, trail, out.bitCount, ...out.take()];
  });
  return { rows: Int32Array.from(rows), totals: totalsOf(bitmap) };
}
