import type { Scene } from '../../src/app/contract/picture.ts';
import { rasterise } from '../bitmap.ts';
import { cached } from '../cache.ts';
import { boardHeight, layOutBoard } from '../layout/board.ts';
import { type Piece, WIDTH } from '../picture.ts';
import { type Film, type Frame, thinned } from './film.ts';

/** The pixels of all frames together, which is what the time to encode them depends on. */
const MAX_PIXELS = 76_000_000;

// No limit is needed, since the process ends with its one replay.
const bitmapOf = cached(Infinity, (piece: Piece) => piece.key, rasterise);

/** Lays out as many of the scenes as can be encoded in time. */
export function shoot(scenes: readonly Scene[]): Film {
  const height = Math.max(...scenes.map(boardHeight));
  const frames = thinned(scenes, Math.floor(MAX_PIXELS / (WIDTH * height))).map((scene): Frame => {
    const { headerHeight, placements } = layOutBoard(scene, height);
    const stamps = placements.map(
      ({ piece, x, y, rows }) => [bitmapOf(piece), x, y, rows] as const,
    );
    return { headerHeight, stamps };
  });
  return { height, frames };
}
