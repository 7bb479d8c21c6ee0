import { LRUCache } from 'lru-cache';
import { nodeCanvas } from './canvas.ts';
import { paletteIndex } from './palette.ts';
import type { Piece } from './picture.ts';

/** One palette index per pixel, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** Room for every card of both decks with its usual marks. */
const MAX_BITMAP_BYTES = 12_000_000;

const indices = new LRUCache<number, number>({
  max: 20_000,
  memoMethod: (argb) => paletteIndex([(argb >> 16) & 255, (argb >> 8) & 255, argb & 255]),
});

/** Paints a piece with node-canvas, and reduces it to the palette. */
export function rasterise(piece: Piece): Bitmap {
  const { width, height } = piece;
  const canvas = nodeCanvas().createCanvas(width, height);
  piece.paint(canvas.getContext('2d'));
  const raw = canvas.toBuffer('raw');
  const colours = new Int32Array(raw.buffer, raw.byteOffset, width * height);
  const pixels = new Uint8Array(width * height);
  for (let at = 0, index = 0; at < pixels.length; at++) {
    if (at === 0 || colours[at] !== colours[at - 1]) index = indices.memo(colours[at] as number);
    pixels[at] = index;
  }
  return { width, height, pixels };
}

const bitmaps = new LRUCache<string, Bitmap, Piece>({
  maxSize: MAX_BITMAP_BYTES,
  sizeCalculation: ({ pixels }) => pixels.length,
  memoMethod: (_key, _stale, { context }) => rasterise(context),
});

/** Shared by boards and replays, so that a replay need not paint what a board has shown. */
export function bitmapOf(piece: Piece): Bitmap {
  return bitmaps.memo(piece.key, { context: piece });
}
