import { bitmapOf, rasterise } from '../bitmap.ts';
import { cached } from '../cache.ts';
import { type Picture, type Piece } from '../picture.ts';
import { pngFile } from './file.ts';
import { writeRows } from './rows.ts';
import { ScanlineWriter } from './scanlines.ts';
import { codesForBitmaps, compress } from './sprite.ts';

/** Room for every card of both decks with every mark, and for the glyphs of many captions. */
const MAX_SPRITES = 2000;

export interface PngEncoder {
  /** Compresses a piece now, to spare the first picture that shows it. */
  prepare(piece: Piece): void;
  encode(picture: Picture): Buffer;
}

/** An encoder that compresses each piece once, with codes that suit the `typical` pieces. */
export function createPngEncoder(typical: readonly Piece[]): PngEncoder {
  const codes = codesForBitmaps(typical.map(rasterise));
  const out = new ScanlineWriter(codes);
  const spriteOf = cached(
    MAX_SPRITES,
    (piece: Piece) => piece.key,
    (piece) => compress(bitmapOf(piece), codes),
  );
  return {
    prepare: spriteOf,
    encode(picture) {
      const spans = picture.placements.map(({ piece, x, y, rows }) => ({
        sprite: spriteOf(piece),
        left: x,
        right: x + piece.width,
        top: y,
        bottom: y + rows,
      }));
      out.start();
      writeRows(out, picture, spans);
      return pngFile(picture.height, out.finish());
    },
  };
}
