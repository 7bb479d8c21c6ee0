import { LRUCache } from 'lru-cache';
import type { Colour } from '../palette.ts';
import type { Piece } from '../picture.ts';
import { flood } from './pen.ts';
import { measure, write } from './writing.ts';

export interface Lettering {
  readonly size: number;
  readonly ink: Colour;
  readonly ground: Colour;
}

type Glyph = Lettering & { readonly text: string };

/** How far below the top of a glyph's piece its baseline lies. */
export function ascentOf(size: number): number {
  return Math.ceil(size * 0.92);
}

function measured({ text, size, ink, ground }: Glyph): Piece {
  const metrics = measure(text, size);
  // Pieces cannot overlap, so ink that overhangs its letter gets room of its own.
  const left = Math.max(0, Math.round(metrics.actualBoundingBoxLeft));
  const right = Math.round(Math.max(1, metrics.width, metrics.actualBoundingBoxRight));
  return {
    key: `glyph ${text} ${size} ${ink} ${ground}`,
    width: left + right,
    height: ascentOf(size) + Math.ceil(size * 0.22),
    paint(pen) {
      flood(pen, ground);
      write(pen, text, { x: left, y: ascentOf(size), size, ink, align: 'left' });
    },
  };
}

const pieces = new LRUCache<string, Piece, Glyph>({
  max: 4000,
  memoMethod: (_key, _stale, { context }) => measured(context),
});

/** A character, or a few words that are set together. The text must be `drawable`. */
export function glyphPiece(glyph: Glyph): Piece {
  const key = `${glyph.text} ${glyph.size}${glyph.ink}${glyph.ground}`;
  return pieces.memo(key, { context: glyph });
}
