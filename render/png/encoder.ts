import { rasterise } from '../bitmap.ts';
import { cached } from '../cache.ts';
import { indexOf } from '../palette.ts';
import { groundAt, type Picture, type Piece, WIDTH } from '../picture.ts';
import { pngFile } from './file.ts';
import { ScanlineWriter } from './scanlines.ts';
import { codesForBitmaps, compress, type Sprite } from './sprite.ts';

/** Room for every card of both decks with every mark, and for the glyphs of many captions. */
const MAX_SPRITES = 2000;

/** A placed sprite, in a list of those that the current row crosses, from left to right. */
interface Span {
  readonly sprite: Sprite;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  next: Span | undefined;
}

export interface PngEncoder {
  /** Compresses a piece now, to spare the first picture that shows it. */
  prepare(piece: Piece): void;
  encode(picture: Picture): Buffer;
}

function insert(first: Span | undefined, span: Span): Span {
  if (!first || span.left < first.left) {
    span.next = first;
    return span;
  }
  first.next = insert(first.next, span);
  return first;
}

function withoutEnded(first: Span | undefined, y: number): Span | undefined {
  if (!first) return undefined;
  first.next = withoutEnded(first.next, y);
  return first.bottom === y ? first.next : first;
}

function writeRows(out: ScanlineWriter, picture: Picture, spans: Span[]): void {
  spans.sort((a, b) => b.top - a.top);
  let first: Span | undefined;
  for (let y = 0; y < picture.height; y++) {
    const ground = indexOf(groundAt(picture, y));
    // Ground repeats the row above unless its colour has changed or a sprite has just ended.
    const isNewGround = y === 0 || y === picture.headerHeight;
    const ended: Span[] = [];
    for (let span = first; span; span = span.next) if (span.bottom === y) ended.push(span);
    if (ended.length > 0) first = withoutEnded(first, y);
    while (spans.at(-1)?.top === y) first = insert(first, spans.pop() as Span);

    out.startRow(y);
    for (let span = first, x = 0; ; span = span.next) {
      const left = span ? span.left : WIDTH;
      if (left < x) throw new Error(`Pieces overlap or leave the picture at ${x}, ${y}`);
      if (left > x) {
        const isUncovered = ended.length > 0 && overlaps(ended, x, left);
        out.flat(ground, left - x, !isNewGround && !isUncovered);
      }
      if (!span) break;
      out.spriteRow(span.sprite, y - span.top, span.right - left);
      x = span.right;
    }
  }
}

function overlaps(spans: readonly Span[], left: number, right: number): boolean {
  return spans.some((span) => span.left < right && span.right > left);
}

/** An encoder that compresses each piece once, with codes that suit the `typical` pieces. */
export function createPngEncoder(typical: readonly Piece[]): PngEncoder {
  const codes = codesForBitmaps(typical.map(rasterise));
  const out = new ScanlineWriter(codes);
  const spriteOf = cached(
    MAX_SPRITES,
    (piece: Piece) => piece.key,
    (piece) => compress(rasterise(piece), codes),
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
        next: undefined,
      }));
      out.start();
      writeRows(out, picture, spans);
      return pngFile(picture.height, out.finish());
    },
  };
}
