import type { Move } from '../../engine/board.ts';
import type { Reason } from '../../solver/contract.ts';
import type { Verb } from '../reading/actions.ts';
import type { Problem } from '../reading/problems.ts';
import type { GameReview } from './review.ts';

// All that the referee can say. Each is plain JSON, and none can hold a face-down card.

/** Why nothing was done. */
export type Objection =
  | { readonly code: 'bad-move'; readonly problem: Problem }
  | {
      readonly code:
        | 'no-casual-game'
        | 'no-daily-game'
        | 'no-table'
        | 'no-puzzle'
        | 'no-run'
        | 'damaged-run'
        | 'after-the-race'
        | 'damaged-casual-game'
        | 'damaged-daily-game'
        | 'damaged-table'
        | 'game-over'
        | 'nothing-to-undo'
        | 'nothing-to-redo'
        | 'not-in-puzzle'
        | 'damaged-puzzle'
        | 'puzzle-over'
        | 'daily-puzzle-over'
        | 'last-try'
        | 'cannot-finish'
        | 'already-won'
        | 'not-offered'
        | 'review-too-soon'
        | 'not-your-undo'
        | 'not-your-redo';
    }
  | { readonly code: 'too-long' | 'few-moves-left'; readonly most: number }
  | { readonly code: 'needs-authority'; readonly hours: number }
  | { readonly code: 'review-waits' | 'attempt-over' | 'hints-off'; readonly until: number };

/** To be answered by sending `verb` again, confirmed. */
export interface Question {
  readonly question:
    | 'first-hint'
    | 'give-up-daily'
    | 'give-up-race'
    | 'hint-table'
    | 'assist-table'
    | 'rewind-table'
    | 'restart-table'
    | 'end-table';
  readonly verb: Verb;
  /** The moment to rewind to, if the action named one. */
  readonly at?: number;
}

/** What happened, beyond what the board itself shows. */
export type GameEvent =
  | { readonly code: 'played'; readonly moves: readonly Move[] }
  /** The action was meant for an older revision, and was not carried out. */
  | { readonly code: 'out-of-date'; readonly byAnother: boolean }
  /** The action was carried out a moment ago, and is not carried out again. */
  | { readonly code: 'repeated' }
  /** Moves were taken back, and the next new move will erase them. */
  | { readonly code: 'restarted' }
  /** An earlier casual game has become the current one. */
  | { readonly code: 'came-back' }
  /** `peeked`: the face-down cards chose this move, and the coach alone would not have. */
  | {
      readonly code: 'hint';
      readonly move: Move;
      readonly reason: Reason;
      readonly peeked: boolean;
    }
  | { readonly code: 'no-hint'; readonly verdict: 'lost' | 'unknown'; readonly canRewind: boolean }
  | { readonly code: 'rewound'; readonly moves: number }
  | { readonly code: 'no-rewind'; readonly lostFromStart: boolean }
  /** To a moment of a review, which need not be winnable. */
  | { readonly code: 'went-back'; readonly moves: number }
  /** Follows `played`. Unless the coach won, its chance dropped and it has handed the game back. */
  | { readonly code: 'played-out'; readonly moves: number; readonly isWon: boolean }
  | { readonly code: 'no-play-out' }
  | { readonly code: 'practice-began' }
  /** The game stands at its win again. `wonIn` is left out if the practice was given up. */
  | { readonly code: 'practice-ended'; readonly wonIn?: number }
  /** `at` is the moment that was asked for, and `showsLine` its better line. */
  | {
      readonly code: 'reviewed';
      readonly review: GameReview;
      readonly at?: number;
      readonly showsLine?: boolean;
    }
  | { readonly code: 'no-review' };
