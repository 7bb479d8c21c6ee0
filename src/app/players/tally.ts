import { z } from 'zod';
import { amount, type Game } from '../play/game.ts';

export const tallySchema = z.object({
  played: amount,
  won: amount,
  unassisted: amount,
  /** The fewest moves over par in an unassisted win. Negative is under par. */
  best: z.int().optional(),
});
export type Tally = Readonly<z.infer<typeof tallySchema>>;

export const NO_GAMES: Tally = { played: 0, won: 0, unassisted: 0 };

export function addTallies(a: Tally, b: Tally): Tally {
  const best = Math.min(a.best ?? Infinity, b.best ?? Infinity);
  return {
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
