import { z } from 'zod';
import { DIFFICULTIES } from '../../solver/contract.ts';
import { amount, type Game } from './stored-game.ts';

const winsSchema = z.object({ won: amount, unassisted: amount });

export type Wins = Readonly<z.infer<typeof winsSchema>>;

export const tallySchema = winsSchema.extend({
  played: amount,
  /** Those of the wins whose deal the coach had rated. */
  byRating: z.partialRecord(z.enum(DIFFICULTIES), winsSchema).optional(),
  /** The fewest moves over par in an unassisted win. Negative is under par. */
  bestAgainstCoach: z.int().optional(),
  /** The same against format 1's par, which the solver set with every card in sight. */
  best: z.int().optional(),
});

export type Tally = Readonly<z.infer<typeof tallySchema>>;

export const NO_GAMES: Tally = { played: 0, won: 0, unassisted: 0 };

export function addTallies(a: Tally, b: Tally): Tally {
  const byRating = { ...a.byRating };
  for (const rating of DIFFICULTIES) {
    const more = b.byRating?.[rating];
    if (more) byRating[rating] = addWins(byRating[rating] ?? { won: 0, unassisted: 0 }, more);
  }
  return {
    ...addWins(a, b),
    played: a.played + b.played,
    byRating,
    best: least(a.best, b.best),
    bestAgainstCoach: least(a.bestAgainstCoach, b.bestAgainstCoach),
  };
}

/** Counts the win if this change brought it. A game's `win` is set once, so it counts once. */
export function countWin(tally: Tally, before: Game, after: Game, by: 'moves' | 'spent'): Tally {
  const { win, par, rating } = after;
  if (!win || before.win) return tally;
  const wins = { won: 1, unassisted: Number(!win.assisted) };
  const overPar = win.assisted || par === undefined ? undefined : win[by] - par;
  const records = rating
    ? { bestAgainstCoach: overPar, byRating: { [rating]: wins } }
    : { best: overPar };
  return addTallies(tally, { played: 0, ...wins, ...records });
}

function addWins<Counts extends Wins>(a: Counts, b: Wins): Counts {
  return { ...a, won: a.won + b.won, unassisted: a.unassisted + b.unassisted };
}

function least(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined || b === undefined ? (a ?? b) : Math.min(a, b);
}
