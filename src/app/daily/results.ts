import { cardsHome } from '../../engine/board.ts';
import { countWin } from '../players/tally.ts';
import type { DailyGame, DailyRecord, Result, Score, Terms } from '../records/daily.ts';
import { type Game, withGame } from '../records/game.ts';
import { boardOf } from '../referee/game.ts';

/** Five weeks, for the calendar. */
export const RESULTS_KEPT = 35;

/** Today's and the one before, which can be reviewed once its day has closed. */
const GAMES_KEPT = 2;

export function gameOn(record: DailyRecord | undefined, date: string): DailyGame | undefined {
  return record?.games.find((game) => game.date === date);
}

export function resultOn(
  record: Pick<DailyRecord, 'results'> | undefined,
  date: string,
): Result | undefined {
  return record?.results.findLast((result) => result.date === date);
}

export function addResult(score: Score, { status, assisted, moves, par }: Result): Score {
  if (status !== 'won') return score;
  if (assisted) return { ...score, assistedWins: score.assistedWins + 1 };
  return { ...score, wins: score.wins + 1, overPar: score.overPar + moves - par };
}

export function withNewGame(
  record: DailyRecord,
  game: Game,
  terms: Terms,
  ranked: boolean,
): DailyRecord {
  const { tally, allTime } = record;
  const games = [...record.games, { date: game.id, game, terms }].slice(-GAMES_KEPT);
  const started = { ...record, games, tally: { ...tally, played: tally.played + 1 } };
  if (!ranked) return started;
  const results = [...record.results, resultOf(game)].slice(-RESULTS_KEPT);
  return { ...started, results, allTime: { ...allTime, played: allTime.played + 1 } };
}

/** Replaces the stored game of one date. */
export function withDailyGame(record: DailyRecord, stored: DailyGame): DailyRecord {
  const games = record.games.map((each) => (each.date === stored.date ? stored : each));
  return { ...record, games };
}

/** Saves a change to a game. `open` is its day if that has not closed: only then does it rank. */
export function withPlay(
  record: DailyRecord,
  stored: DailyGame,
  [before, game]: readonly [Game, Game],
  open: Terms | undefined,
): DailyRecord {
  const tally = countWin(record.tally, before, game, 'spent');
  const saved = { ...withDailyGame(record, withGame(stored, game)), tally };
  const standing = resultOn(record, game.id);
  if (!open || standing?.status !== 'playing') return saved;

  const result = resultOf(game, standing);
  const results = record.results.map((each) => (each === standing ? result : each));
  if (result.status !== 'won') return { ...saved, results };
  const { serial } = open;
  const length = record.streak.serial === serial - 1 ? record.streak.length + 1 : 1;
  const streak = {
    ...record.streak,
    length,
    longest: Math.max(length, record.streak.longest),
    serial,
  };
  return { ...saved, results, streak, allTime: addResult(record.allTime, result) };
}

function resultOf(game: Game, earlier?: Result): Result {
  const { win } = game;
  const unfinished = game.gaveUp ? 'gave-up' : 'playing';
  return {
    ...earlier,
    date: game.id,
    status: win ? 'won' : unfinished,
    moves: win?.spent ?? game.spent,
    par: game.par ?? 0,
    ms: win ? win.at - game.startedAt : 0,
    home: win ? 52 : Math.max(earlier?.home ?? 0, cardsHome(boardOf(game).home)),
    assisted: game.assisted,
  };
}
