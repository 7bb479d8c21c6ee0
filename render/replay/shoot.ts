import { setImmediate } from 'node:timers/promises';
import type { Scene } from '../../src/app/contract/picture.ts';
import { bitmapOf } from '../bitmap.ts';
import { boardHeight, layOutBoard } from '../layout/board.ts';
import { type Film, type Frame, thinned } from './film.ts';

/** Enough for a game of more than twice par, and few enough to encode well within a second. */
const MAX_FRAMES = 90;

/** Lays out as many of the scenes as can be encoded in time, letting clicks in between them. */
export async function shoot(scenes: readonly Scene[]): Promise<Film> {
  if (scenes.length === 0) throw new Error('A replay needs at least one scene');
  const height = Math.max(...scenes.map(boardHeight));
  const frames: Frame[] = [];
  for (const scene of thinned(scenes, MAX_FRAMES)) {
    const { headerHeight, placements } = layOutBoard(scene, height);
    const stamps = placements.map(
      ({ piece, x, y, rows }) => [bitmapOf(piece), x, y, rows] as const,
    );
    frames.push({ headerHeight, stamps });
    await setImmediate();
  }
  return { height, frames };
}
