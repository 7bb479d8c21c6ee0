import type { Result, Totals } from '../records/daily.ts';

/** docs/daily.md states the same. */
export const POINTS = {
  /** An unassisted win gets one more for each move under par, and one less for each over. */
  atPar: 20,
  mostForWin: 30,
  leastForWin: 10,
  assistedWin: 6,
  /** Any other attempt, with one more for each suit's worth of cards home. */
  played: 2,
};

/** A week counts each player's best days only, so that a bad one can be dropped. */
export const DAYS_COUNTED_A_WEEK = 5;

const CARDS_A_POINT = 13;

/** A result's points depend on nobody else's, so they are known as soon as the game ends. */
export function pointsOf({ status, assisted, moves, par, home }: Result): number {
  if (status !== 'won') return POINTS.played + Math.floor(home / CARDS_A_POINT);
  if (assisted) return POINTS.assistedWin;
  return Math.max(POINTS.leastForWin, Math.min(POINTS.mostForWin, POINTS.atPar + par - moves));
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
