import { type Game, withGame } from '../core/stored-game.ts';
import { formatOf } from './formats/format.ts';
import type { DailyGame, DailyRecord, Streak, Terms } from './record.ts';
import { addResults, type Milestone, type Result } from './result.ts';

/** Five weeks, for the calendar. That also covers any month. */
export const RESULTS_KEPT = 35;

/** Today's and the one before, which can be reviewed once its day has closed. */
const GAMES_KEPT = 2;

const STREAKS_NOTED = [7, 30, 50];
const WINS_NOTED = [25, 50];

/** A first win is news only if it took some tries. Otherwise a new channel would have dozens. */
const TRIES_FOR_FIRST_WIN = 4;

export function gameOn(record: DailyRecord | undefined, date: string): DailyGame | undefined {
  return record?.games.find((game) => game.date === date);
}

export function resultOn(record: DailyRecord | undefined, date: string): Result | undefined {
  return record?.results.findLast((result) => result.date === date);
}

/** Whatever the date had before was for a deal that the channel has lost, and gives way. */
export function withNewGame(
  record: DailyRecord,
  stored: DailyGame & { readonly game: Game },
  ranked: boolean,
): DailyRecord {
  const { date, game } = stored;
  const format = formatOf(stored);
  const games = [...record.games.filter((each) => each.date !== date), stored];
  const started = { ...format.withTally(record, game), games: games.slice(-GAMES_KEPT) };
  if (!ranked) return started;
  const others = record.results.filter((each) => each.date !== date);
  const results = [...others, format.resultOf(stored, game)];
  const archived = addResults(record.archived, results.slice(0, -RESULTS_KEPT));
  return { ...started, results: results.slice(-RESULTS_KEPT), archived };
}

/** Replaces the stored game of one date. */
export function withDailyGame(record: DailyRecord, stored: DailyGame): DailyRecord {
  const games = record.games.map((each) => (each.date === stored.date ? stored : each));
  return { ...record, games };
}

/** Replaces the result of one date. */
export function withResult(record: DailyRecord, result: Result): DailyRecord {
  const results = record.results.map((each) => (each.date === result.date ? result : each));
  return { ...record, results };
}

/** Saves a change to a game. `open` is its day if that has not closed: only then does it rank. */
export function withPlay(
  record: DailyRecord,
  stored: DailyGame,
  [before, game]: readonly [Game, Game],
  open: Terms | undefined,
): DailyRecord {
  const format = formatOf(stored);
  const saved = format.withTally(withDailyGame(record, withGame(stored, game)), game, before);
  const earlier = resultOn(record, game.id);
  if (!open || earlier?.status !== 'playing') return saved;

  const result = format.resultOf(stored, game, earlier);
  if (result.status !== 'won') return withResult(saved, result);
  const won = { ...withResult(saved, result), streak: withWin(record.streak, open.serial) };
  return withResult(won, { ...result, milestone: milestoneOf(won, result) });
}

function milestoneOf(
  { results, archived, streak }: DailyRecord,
  win: Result,
): Milestone | undefined {
  const isRound = (count: number, noted: number[]): boolean =>
    noted.includes(count) || count % 100 === 0;
  if (isRound(streak.length, STREAKS_NOTED)) return { of: 'streak', count: streak.length };
  if (win.assisted || win.struck) return undefined;
  const { wins, played } = addResults(archived, results);
  const isNews = wins === 1 ? played >= TRIES_FOR_FIRST_WIN : isRound(wins, WINS_NOTED);
  return isNews ? { of: 'wins', count: wins } : undefined;
}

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
