import { addDays, mondayOf } from '../days/calendar.ts';
import type { DailyRecord } from '../record.ts';
import { addResults, DAYS_COUNTED_A_WEEK, pointsOf, type Result } from '../result.ts';
import type { Row } from './records.ts';

/** The dates that one ranking covers, both ends included. */
export interface Period {
  readonly kind: 'day' | 'week' | 'month' | 'all';
  readonly from: string;
  readonly to: string;
}

export type Results = Pick<DailyRecord, 'results' | 'archived'>;

export const ALL_TIME: Period = { kind: 'all', from: '', to: '9999' };

export function dayOf(date: string): Period {
  return { kind: 'day', from: date, to: date };
}

export function weekOf(date: string): Period {
  const from = mondayOf(date);
  return { kind: 'week', from, to: addDays(from, 6) };
}

export function monthOf(date: string): Period {
  const firstOf = (each: string): string => `${each.slice(0, 7)}-01`;
  const from = firstOf(date);
  return { kind: 'month', from, to: addDays(firstOf(addDays(from, 31)), -1) };
}

export function periodsOf(date: string): Period[] {
  return [dayOf(date), weekOf(date), monthOf(date), ALL_TIME];
}

/** How the stored standings name it. Ids of one kind sort by date. */
export function idOf({ kind, from }: Period): string {
  return `${kind} ${from}`.trim();
}

export function covers({ from, to }: Period, date: string): boolean {
  return from <= date && date <= to;
}

// A day's score puts unassisted wins first and assisted ones next, by moves, and then cards home.
const UNASSISTED_WIN = 2_000_000;
const ASSISTED_WIN = 1_000_000;
const ALL_CARDS = 52;

// A day of puzzles goes by points, doubled so that an odd score can stand for solving them all.
const PUZZLES = { from: 1000, to: 2000 };

function puzzlesScore(result: Result): number {
  return PUZZLES.from + 2 * pointsOf(result) + Number(result.status === 'won');
}

export function scoreOf({
  status,
  assisted,
  moves,
  home,
}: Pick<Result, 'status' | 'assisted' | 'moves' | 'home'>): number {
  return status === 'won' ? (assisted ? ASSISTED_WIN : UNASSISTED_WIN) - moves : home;
}

/** The win that a day's score stands for, if it is one. A win at puzzles counts no moves. */
export function winOf(score: number): { moves: number; assisted: boolean } | undefined {
  if (score <= ALL_CARDS) return undefined;
  if (score < PUZZLES.to) return score % 2 === 1 ? { moves: 0, assisted: false } : undefined;
  const assisted = score <= ASSISTED_WIN;
  return { assisted, moves: (assisted ? ASSISTED_WIN : UNASSISTED_WIN) - score };
}

export function dayRow(user: string, result: Result | undefined): Row | undefined {
  if (!result || result.struck) return undefined;
  const wins = Number(result.status === 'won' && !result.assisted);
  const score = result.puzzles ? puzzlesScore(result) : scoreOf(result);
  return { user, score, played: 1, wins, result };
}

/** A player's row in a period, counting no date after `through`. Undefined if they have none. */
export function rowOf(
  user: string,
  { results, archived }: Results,
  period: Period,
  through = period.to,
): Row | undefined {
  const counted = results.filter(
    ({ date, struck }) => covers(period, date) && date <= through && !struck,
  );
  if (period.kind === 'day') return dayRow(user, counted.at(-1));
  if (period.kind === 'all') {
    const { points, played, wins, assistedWins } = addResults(archived, counted);
    return played > 0 ? { user, score: points, played, wins, assistedWins } : undefined;
  }
  if (counted.length === 0) return undefined;
  const best = counted.map(pointsOf).sort((a, b) => b - a);
  if (period.kind === 'week') best.splice(DAYS_COUNTED_A_WEEK);
  const won = counted.filter(({ status }) => status === 'won');
  const wins = won.filter(({ assisted }) => !assisted).length;
  const score = best.reduce((sum, each) => sum + each);
  return { user, score, played: counted.length, wins, assistedWins: won.length - wins };
}
