import { createCanvas } from 'canvas';
import { cached } from './cache.ts';
import { paletteIndex } from './palette.ts';
import type { Piece } from './picture.ts';

/** One palette index per pixel, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const MAX_BITMAPS = 2000;

const indexOfPixel = cached(
  50_000,
  (argb: number) => argb,
  (argb) => paletteIndex([(argb >> 16) & 255, (argb >> 8) & 255, argb & 255]),
);

/** Paints a piece with node-canvas, and reduces it to the palette. */
export function rasterise(piece: Piece): Bitmap {
  const { width, height } = piece;
  const canvas = createCanvas(width, height);
  piece.paint(canvas.getContext('2d'));
  const raw = canvas.toBuffer('raw');
  const colours = new Int32Array(raw.buffer, raw.byteOffset, width * height);
  const pixels = new Uint8Array(width * height);
  for (let at = 0, index = 0; at < pixels.length; at++) {
    if (at === 0 || colours[at] !== colours[at - 1]) index = indexOfPixel(colours[at] as number);
    pixels[at] = index;
  }
  return { width, height, pixels };
}

/** Shared by boards and replays, so that a replay need not paint what a board has shown. */
export const bitmapOf = cached(MAX_BITMAPS, (piece: Piece) => piece.key, rasterise);
