import { z } from 'zod';
import { cardsHome } from '../../engine/board.ts';
import { keyOf, partsOf } from '../../store/records.ts';
import { recordKind, type Services, spacePrefix } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { amount, boardOf, type Game, gameSchema } from '../play/game.ts';
import { countWin, NO_GAMES, tallySchema } from '../players/tally.ts';
import type { Day } from './channel.ts';

/** Five weeks, for the calendar. */
export const RESULTS_KEPT = 35;

/** Today's and the one before, which can be reviewed once its day has closed. */
const GAMES_KEPT = 2;

/** How a ranked attempt stood when it was last touched before its day closed. */
const resultSchema = z.object({
  date: z.string(),
  status: z.enum(['playing', 'won', 'gave-up']),
  moves: amount,
  par: amount,
  /** From Play to the win. */
  ms: z.number(),
  /** The most cards that were ever home. */
  home: amount,
  assisted: z.boolean(),
});
export type Result = Readonly<z.infer<typeof resultSchema>>;

const scoreSchema = z.object({
  played: amount,
  wins: amount,
  assistedWins: amount,
  /** Summed over the unassisted wins. */
  overPar: z.int(),
});
export type Score = Readonly<z.infer<typeof scoreSchema>>;

export const NO_SCORE: Score = { played: 0, wins: 0, assistedWins: 0, overPar: 0 };

/** The part that standings are made from. */
export const entrantSchema = z.object({
  v: z.literal(1),
  /** Oldest first. */
  results: z.array(resultSchema),
  allTime: scoreSchema,
});

/**
 * One player's dailies in one channel. Standings are read straight from these records, so a result
 * is recorded by the very write that saves the move, and finishers never contend.
 */
const attemptSchema = entrantSchema.extend({
  /** Oldest first. A game's id is its date. */
  games: z.array(gameSchema),
  tally: tallySchema,
  /** `serial` is that of the last day won. */
  streak: z.object({ length: amount, longest: amount, serial: z.int() }),
});
export type Attempt = Readonly<z.infer<typeof attemptSchema>>;

export const NO_ATTEMPT: Attempt = {
  v: 1,
  results: [],
  allTime: NO_SCORE,
  games: [],
  tally: NO_GAMES,
  streak: { length: 0, longest: 0, serial: 0 },
};

export const attempts = recordKind<Attempt>(attemptSchema);

export function attemptKey({ platform, space, channel }: Place, user: string): string {
  return keyOf('daily', platform, space, channel, user);
}

export function gameOn(attempt: Attempt | undefined, date: string): Game | undefined {
  return attempt?.games.find((game) => game.id === date);
}

export function resultOn(
  attempt: Pick<Attempt, 'results'> | undefined,
  date: string,
): Result | undefined {
  return attempt?.results.findLast((result) => result.date === date);
}

/** Every channel of a space that has had a daily. */
export async function dailyPlaces(services: Services, place: Place): Promise<Place[]> {
  const places = [];
  for await (const [key] of services.store.scan(spacePrefix('channel', place))) {
    places.push({ ...place, channel: partsOf(key).at(-1) ?? '' });
  }
  return places;
}

export async function attemptsInSpace(
  services: Services,
  place: Place,
  user: string,
): Promise<Attempt[]> {
  const places = await dailyPlaces(services, place);
  const found = await Promise.all(
    places.map((each) => attempts(services).get(attemptKey(each, user))),
  );
  return found.filter((attempt) => attempt !== undefined);
}

export function addResult(score: Score, { status, assisted, moves, par }: Result): Score {
  if (status !== 'won') return score;
  if (assisted) return { ...score, assistedWins: score.assistedWins + 1 };
  return { ...score, wins: score.wins + 1, overPar: score.overPar + moves - par };
}

export function withNewGame(attempt: Attempt, game: Game, ranked: boolean): Attempt {
  const { tally, allTime } = attempt;
  const games = [...attempt.games, game].slice(-GAMES_KEPT);
  const started = { ...attempt, games, tally: { ...tally, played: tally.played + 1 } };
  if (!ranked) return started;
  const results = [...attempt.results, resultOf(game)].slice(-RESULTS_KEPT);
  return { ...started, results, allTime: { ...allTime, played: allTime.played + 1 } };
}

/** Saves a change to a game. `open` is its day if that has not closed: only then does it rank. */
export function withGame(
  attempt: Attempt,
  before: Game,
  game: Game,
  open: Day | undefined,
): Attempt {
  const games = attempt.games.map((each) => (each.id === game.id ? game : each));
  const saved = { ...attempt, games, tally: countWin(attempt.tally, before, game, 'spent') };
  const standing = resultOn(attempt, game.id);
  if (!open || standing?.status !== 'playing') return saved;

  const result = resultOf(game, standing);
  const results = attempt.results.map((each) => (each === standing ? result : each));
  if (result.status !== 'won') return { ...saved, results };
  const length = attempt.streak.serial === open.serial - 1 ? attempt.streak.length + 1 : 1;
  const streak = { length, longest: Math.max(length, attempt.streak.longest), serial: open.serial };
  return { ...saved, results, streak, allTime: addResult(attempt.allTime, result) };
}

function resultOf(game: Game, earlier?: Result): Result {
  const { win } = game;
  const unfinished = game.gaveUp ? 'gave-up' : 'playing';
  return {
    date: game.id,
    status: win ? 'won' : unfinished,
    moves: win?.spent ?? game.spent,
    par: game.par ?? 0,
    ms: win ? win.at - game.startedAt : 0,
    home: win ? 52 : Math.max(earlier?.home ?? 0, cardsHome(boardOf(game).home)),
    assisted: game.assisted,
  };
}
