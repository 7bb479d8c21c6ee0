import { z } from 'zod';
import type { Board, Move } from '../../engine/board.ts';
import { type History, moments, play } from '../../engine/history.ts';
import { formatMove, readLine } from '../../engine/notation.ts';
import type { Puzzle } from '../../solver/contract.ts';
import { amount, type Game } from '../core/stored-game.ts';
import type { HouseRules } from '../play/referee.ts';
import { snapshotOf } from '../play/snapshot.ts';
import { puzzleSchema, startOf, tryRules, verdictOf, withPuzzle } from './try.ts';

// A player's three tries at one puzzle, as `/yukon puzzle` and a daily of puzzles both give them.

export const TRIES = 3;

export const attemptSchema = z.object({
  puzzle: puzzleSchema,
  /** The try that is in play, or that ended the attempt. From 1. */
  try: amount,
  isHinted: z.boolean().optional(),
  /** The moves of the try before this one, if it was played to its end. */
  missed: z.array(z.string()).optional(),
  ending: z.enum(['solved', 'out-of-tries', 'skipped']).optional(),
});
export type Attempt = Readonly<z.infer<typeof attemptSchema>>;

/** An attempt in play, as its player may see it. */
export interface AttemptState {
  readonly try: number;
  /** The column that a hint has named, from 0. */
  readonly hinted?: number;
  /** Set until the first move of the next try. */
  readonly missed?: readonly PlayedMove[];
}

/** A move with the board that it is made on, which is needed to name it. */
export interface PlayedMove {
  readonly from: Board;
  readonly move: Move;
}

export function newAttempt(puzzle: Puzzle): Attempt {
  return { puzzle, try: 1 };
}

/** To a try's rules it adds a hint, a fresh try and skipping. `afterTurn` carries those out. */
export function attemptRules(game: Game, attempt: Attempt): HouseRules {
  const rules = tryRules(game, attempt.puzzle);
  const allowed = { changes: {} };
  const forATry = attempt.try < TRIES ? allowed : ({ code: 'last-try' } as const);
  return {
    ...rules,
    effect(action) {
      if (action.verb === 'hint') return attempt.isHinted ? {} : forATry;
      if (action.verb === 'restart') return game.history.cursor === 0 ? {} : forATry;
      return action.verb === 'give-up' ? allowed : rules.effect(action);
    },
  };
}

/** Judges the action that has just changed the game. A lost try puts the cards back. */
export function afterTurn(attempt: Attempt, played: Game): { attempt: Attempt; game: Game } {
  const { puzzle } = attempt;
  const again = (changes: Partial<Attempt>): ReturnType<typeof afterTurn> => ({
    attempt: { ...attempt, missed: undefined, ...changes },
    game: withPuzzle(played, puzzle),
  });
  const next = { try: attempt.try + 1 };
  if (played.lastAction === 'hint') return again({ ...next, isHinted: true });
  if (played.lastAction === 'restart') return again(next);
  if (played.lastAction === 'give-up') return again({ ending: 'skipped' });

  const verdict = verdictOf(played, puzzle);
  if (verdict === 'missed')
    return again(
      attempt.try < TRIES ? { ...next, missed: lineOf(played) } : { ending: 'out-of-tries' },
    );
  // Whether the deal that it came from is won or stuck is no concern of a puzzle's.
  const game = { ...played, win: undefined, endedIn: undefined };
  return { attempt: verdict === 'solved' ? { ...attempt, ending: 'solved' } : attempt, game };
}

export function attemptState({ history }: Game, attempt: Attempt): AttemptState {
  const { puzzle, missed, isHinted } = attempt;
  return {
    try: attempt.try,
    hinted: isHinted ? puzzle.column : undefined,
    missed: missed && history.cursor === 0 ? movesOf(playedOut(puzzle, missed)) : undefined,
  };
}

/** The puzzle after a line of moves, which by default is its solution. */
export function playedOut(puzzle: Puzzle, line = puzzle.line): History {
  return readLine(line.join(' ')).reduce(
    (history, move) => play(history, move, true),
    startOf(puzzle),
  );
}

export function movesOf(history: History): PlayedMove[] {
  return moments(history).flatMap((moment) => {
    const { last } = snapshotOf(moment);
    return last ? [{ from: last.from, move: last.move }] : [];
  });
}

export function lineOf({ history }: Game): string[] {
  return movesOf(history).map(({ move }) => formatMove(move));
}
