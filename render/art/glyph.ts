import { createCanvas } from 'canvas';
import { cached } from '../cache.ts';
import { type Colour, COLOURS } from '../palette.ts';
import type { Piece } from '../picture.ts';
import { flood, setFont } from './pen.ts';

export interface Lettering {
  readonly size: number;
  readonly ink: Colour;
  readonly ground: Colour;
}

const MAX_GLYPHS = 2000;
const ruler = createCanvas(1, 1).getContext('2d');

/** How far below the top of a glyph's piece its baseline lies. */
export function ascentOf(size: number): number {
  return Math.ceil(size * 0.92);
}

function measured({ text, size, ink, ground }: Lettering & { text: string }): Piece {
  setFont(ruler, size);
  const metrics = ruler.measureText(text);
  // Pieces cannot overlap, so ink that overhangs its letter gets room of its own.
  const left = Math.max(0, Math.round(metrics.actualBoundingBoxLeft));
  const right = Math.round(Math.max(1, metrics.width, metrics.actualBoundingBoxRight));
  return {
    key: `glyph ${text} ${size} ${ink} ${ground}`,
    width: left + right,
    height: ascentOf(size) + Math.ceil(size * 0.22),
    paint(pen) {
      flood(pen, ground);
      setFont(pen, size);
      pen.fillStyle = COLOURS[ink];
      pen.fillText(text, left, ascentOf(size));
    },
  };
}

/** A character, or a few words that are set together. */
export const glyphPiece = cached(
  MAX_GLYPHS,
  (glyph) => `${glyph.text}${glyph.size}${glyph.ink}${glyph.ground}`,
  measured,
);
