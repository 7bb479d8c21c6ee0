import type { Streak } from '../records/daily.ts';

/** A streak survives one missed day after this many wins, and again after as many more. */
export const WINS_TO_FORGIVE = 7;

/** Whether the streak lives on after so many days in a row without a win. */
export function survives({ length, forgivenAt = 0 }: Streak, missed: number): boolean {
  return missed <= 0 || (missed === 1 && length - forgivenAt >= WINS_TO_FORGIVE);
}

/** The streak after winning the day of that serial. */
export function withWin(streak: Streak, serial: number): Streak {
  const missed = serial - streak.serial - 1;
  const goesOn = survives(streak, missed);
  const length = goesOn ? streak.length + 1 : 1;
  const lastForgiven = missed === 1 ? streak.length : streak.forgivenAt;
  return {
    ...streak,
    length,
    longest: Math.max(length, streak.longest),
    serial,
    forgivenAt: goesOn ? lastForgiven : undefined,
  };
}
