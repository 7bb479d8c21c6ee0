import { z } from 'zod';
import { amount } from '../core/stored-game.ts';

/** A round number that a win reached: of days in a streak, or of unassisted wins. */
export const milestoneSchema = z.object({ of: z.enum(['streak', 'wins']), count: amount });

export type Milestone = Readonly<z.infer<typeof milestoneSchema>>;

/** How a ranked attempt stood when it was last touched before its day closed. */
export const resultSchema = z.object({
  date: z.string(),
  status: z.enum(['playing', 'won', 'gave-up']),
  moves: amount,
  par: amount,
  /** From Play to the win. */
  ms: z.number(),
  /** The most cards that were ever home. */
  home: amount,
  assisted: z.boolean(),
  /** On a day of puzzles: the try that solved each one that has ended, or 0. */
  puzzles: z.array(amount).readonly().optional(),
  milestone: milestoneSchema.optional(),
  /** An admin took it off the standings. */
  struck: z.boolean().optional(),
});

export type Result = Readonly<z.infer<typeof resultSchema>>;

export const totalsSchema = z.object({
  played: amount,
  /** Unassisted. */
  wins: amount,
  assistedWins: amount,
  points: amount,
});

export type Totals = Readonly<z.infer<typeof totalsSchema>>;

/** docs/daily.md states the same. */
export const POINTS = {
  /** An unassisted win gets one more for each move under par, and one less for each over. */
  atPar: 20,
  mostForWin: 30,
  leastForWin: 10,
  assistedWin: 6,
  /** Any other attempt, with one more for each suit's worth of cards home. */
  played: 2,
  /** For a puzzle, by the try that solved it. */
  puzzle: [10, 6, 3],
};

/** A week counts each player's best days only, so that a bad one can be dropped. */
export const DAYS_COUNTED_A_WEEK = 5;

const CARDS_A_POINT = 13;

/** A result's points depend on nobody else's, so they are known as soon as the game ends. */
export function pointsOf({ status, assisted, moves, par, home, puzzles }: Result): number {
  if (puzzles) return puzzles.reduce((sum, solvedOn) => sum + pointsForTry(solvedOn), 0);
  if (status !== 'won') return POINTS.played + Math.floor(home / CARDS_A_POINT);
  if (assisted) return POINTS.assistedWin;
  return Math.max(POINTS.leastForWin, Math.min(POINTS.mostForWin, POINTS.atPar + par - moves));
}

export function pointsForTry(solvedOn: number): number {
  return POINTS.puzzle[solvedOn - 1] ?? 0;
}

export function addResults(totals: Totals, results: readonly Result[]): Totals {
  let { played, wins, assistedWins, points } = totals;
  for (const result of results) {
    if (result.struck) continue;
    played++;
    points += pointsOf(result);
    if (result.status !== 'won') continue;
    if (result.assisted) assistedWins++;
    else wins++;
  }
  return { ...totals, played, wins, assistedWins, points };
}
