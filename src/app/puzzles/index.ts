import { pressButton } from '../play/chat.ts';
import type { Feature } from '../play/feature.ts';
import { puzzleKind } from './kind.ts';
import { PUZZLE, puzzlers } from './record.ts';
import { nextPuzzle, playPuzzle } from './start.ts';

export {
  afterTurn,
  type Attempt,
  attemptRules,
  attemptSchema,
  attemptState,
  type AttemptState,
  movesOf,
  newAttempt,
  playedOut,
  TRIES,
} from './attempt.ts';
export { type Puzzler, puzzlerRef } from './record.ts';
export {
  puzzleGame,
  puzzleSchema,
  startOf,
  tryFrame,
  tryRules,
  tryState,
  type TryState,
  type Verdict,
  verdictOf,
  withPuzzle,
} from './try.ts';
export { attemptFrame, solutionsView } from './views.ts';

/** Rated puzzles: turn a card in so many moves. */
export const puzzles = {
  kind: puzzleKind,
  commands: { puzzle: (call) => playPuzzle(call) },
  controls: {
    puzzle: (call, ...values) => pressButton(call, PUZZLE, values),
    'next-puzzle': nextPuzzle,
  },
  records: [puzzlers],
} satisfies Feature;
