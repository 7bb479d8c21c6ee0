import type { Game } from '../records/game.ts';
import type { Tally } from '../records/player.ts';

export function addTallies(a: Tally, b: Tally): Tally {
  const best = Math.min(a.best ?? Infinity, b.best ?? Infinity);
  return {
    ...a,
    played: a.played + b.played,
    won: a.won + b.won,
    unassisted: a.unassisted + b.unassisted,
    best: best === Infinity ? undefined : best,
  };
}

/** Counts the win if this change brought it. A game's `win` is set once, so it counts once. */
export function countWin(tally: Tally, before: Game, after: Game, by: 'moves' | 'spent'): Tally {
  const { win, par } = after;
  if (!win || before.win) return tally;
  const best = win.assisted || par === undefined ? undefined : win[by] - par;
  return addTallies(tally, { played: 0, won: 1, unassisted: Number(!win.assisted), best });
}
