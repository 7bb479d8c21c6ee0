import { isDeepStrictEqual } from 'node:util';
import { seek } from '../../engine/history.ts';
import { type Game, withGame } from '../core/stored-game.ts';
import type { GameKind } from '../play/kind.ts';
import type { Outcome } from '../play/outcome.ts';
import type { HouseRules } from '../play/referee.ts';
import {
  afterTurn,
  type Attempt,
  attemptRules,
  attemptState,
  type AttemptState,
  lineOf,
  movesOf,
  type PlayedMove,
  playedOut,
} from './attempt.ts';
import { puzzleFrame } from './frame.ts';
import { isRated, PUZZLE, type Puzzler, puzzlerRef, puzzlers, withAttempt } from './record.ts';
import { tryState, type TryState } from './try.ts';

export interface PuzzleOutcome extends Outcome, TryState {
  readonly number: number;
  readonly attempt: AttemptState;
  readonly rating: number;
  /** What this puzzle did to the rating, once its first try is over. */
  readonly change?: number;
  readonly ending?: PuzzleEnding;
}

export interface PuzzleEnding {
  readonly how: NonNullable<Attempt['ending']>;
  readonly solution: readonly PlayedMove[];
  /** How many of its moves the board shows. Absent while it shows the player's own. */
  readonly step?: number;
  /** The player solved it with other moves. */
  readonly differs: boolean;
}

export const puzzleKind: GameKind<PuzzleOutcome> = {
  name: PUZZLE.kind,
  storedIn: puzzlers,
  objections: { missing: { code: 'no-puzzle' }, damaged: { code: 'damaged-puzzle' } },
  recordsFor: (context) => [puzzlerRef(context)],
  frame: puzzleFrame,

  find(context, records) {
    const ref = puzzlerRef(context);
    const puzzler = records.get(ref);
    if (!puzzler) return undefined;
    const { attempt, ratings } = puzzler;
    const [previous = 0, rating = 0] = [ratings.at(-2), ratings.at(-1)];
    const ended = attempt.ending === 'solved' ? 'won' : 'gave-up';
    return {
      stored: puzzler,
      houseRules: (game) => (attempt.ending ? solutionRules(attempt) : attemptRules(game, attempt)),
      save(before, game) {
        if (game !== before)
          records.save(ref, { ...withTurn(puzzler, game), touchedAt: context.now() });
      },
      replace: (changes) => records.save(ref, { ...puzzler, ...changes }),
      describe: (game) => ({
        ref: PUZZLE,
        settings: { ...context.settings, automatic: 'on' },
        audience: 'private',
        message: puzzler.message,
        number: puzzler.number,
        attempt: attemptState(game, attempt),
        rating,
        change: isRated(attempt) ? rating - previous : undefined,
        ending: endingOf(puzzler, game),
        ...tryState(game, attempt.puzzle, attempt.ending ? ended : 'playing'),
      }),
    };
  },
};

/** Once it is over, a puzzle's review steps through its solution. */
function solutionRules({ puzzle }: Attempt): HouseRules {
  return {
    automatic: true,
    effect: (action) =>
      action.verb === 'review'
        ? { changes: { history: seek(playedOut(puzzle), action.at ?? 0) } }
        : { code: 'puzzle-over' },
  };
}

function withTurn(puzzler: Puzzler, played: Game): Puzzler {
  if (puzzler.attempt.ending) return withGame({ ...puzzler, showsSolution: true }, played);
  const { attempt, game } = afterTurn(puzzler.attempt, played);
  // An unsolved puzzle ends with its cards put back, which is where the solution starts.
  const showsSolution = attempt.ending && attempt.ending !== 'solved';
  return withGame({ ...withAttempt(puzzler, attempt), showsSolution }, game);
}

function endingOf({ attempt, showsSolution }: Puzzler, game: Game): PuzzleEnding | undefined {
  const { puzzle, ending: how } = attempt;
  return (
    how && {
      how,
      solution: movesOf(playedOut(puzzle)),
      step: showsSolution ? game.history.cursor : undefined,
      differs: !showsSolution && !isDeepStrictEqual(lineOf(game), puzzle.line),
    }
  );
}
