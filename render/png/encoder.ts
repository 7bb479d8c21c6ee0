import { LRUCache } from 'lru-cache';
import { bitmapOf, rasterise } from '../bitmap.ts';
import { type Picture, type Piece, WIDTH } from '../picture.ts';
import { checksumOf } from './checksum.ts';
import { pngFile } from './file.ts';
import { writeRows } from './rows.ts';
import { ScanlineWriter } from './scanlines.ts';
import { codesForBitmaps, compress, type Sprite } from './sprite.ts';

/** Room for every card of both decks with every mark, and for many captions and standings. */
const MAX_SPRITE_BYTES = 20_000_000;

export interface PngEncoder {
  /** Compresses a piece now, to spare the first picture that shows it. */
  prepare(piece: Piece): void;
  encode(picture: Picture): Buffer;
}

/** An encoder that compresses each piece once, with codes that suit the `typical` pieces. */
export function createPngEncoder(typical: readonly Piece[]): PngEncoder {
  const codes = codesForBitmaps(typical.map(rasterise));
  const out = new ScanlineWriter(codes);
  const sprites = new LRUCache<string, Sprite, Piece>({
    maxSize: MAX_SPRITE_BYTES,
    sizeCalculation: ({ rows, totals }) => rows.byteLength + totals.byteLength,
    memoMethod: (_key, _stale, { context }) => compress(bitmapOf(context), codes),
  });
  const spriteOf = (piece: Piece): Sprite => sprites.memo(piece.key, { context: piece });
  return {
    prepare: spriteOf,
    encode(picture) {
      const spans = picture.placements.map(({ piece, x, y, rows }) => ({
        sprite: spriteOf(piece),
        left: x,
        right: x + piece.width,
        top: y,
        bottom: Math.min(y + rows, picture.height),
        next: 0,
      }));
      out.start();
      writeRows(out, picture, spans);
      return pngFile(WIDTH, picture.height, [out.finish(), checksumOf(picture, spans)]);
    },
  };
}
