import type { Move } from '../../engine/board.ts';
import type { Verb } from '../reading/actions.ts';
import type { Problem } from '../reading/problems.ts';
import type { HintReason } from './hint-reason.ts';
import type { Snapshot } from './snapshot.ts';

// All that the referee can say. Each is plain JSON, and none can hold a face-down card.

/** Why nothing was done. */
export type Objection =
  | { readonly code: 'bad-move'; readonly problem: Problem }
  | {
      readonly code:
        | 'no-casual-game'
        | 'no-daily-game'
        | 'no-table'
        | 'damaged-casual-game'
        | 'damaged-daily-game'
        | 'damaged-table'
        | 'game-over'
        | 'nothing-to-undo'
        | 'nothing-to-redo'
        | 'cannot-finish'
        | 'already-won'
        | 'not-your-undo'
        | 'not-your-redo';
    }
  | { readonly code: 'too-long'; readonly most: number }
  | { readonly code: 'needs-authority'; readonly hours: number }
  | { readonly code: 'review-waits' | 'attempt-over'; readonly until: number };

/** To be answered by sending `verb` again, confirmed. */
export interface Question {
  readonly question: 'first-hint' | 'give-up-daily' | 'restart-table' | 'end-table';
  readonly verb: Verb;
}

/** What a review proved, and no more. */
export type ReviewFinding =
  | { readonly found: 'lost-from-start' | 'nothing' }
  | { readonly found: 'lost-by'; readonly lostBy: number }
  | { readonly found: 'still-winnable'; readonly at: Snapshot; readonly better: Move }
  | {
      /** `last-chance`: the game could be won before move `number`, and after it is unclear. */
      readonly found: 'losing-move' | 'last-chance';
      readonly at: Snapshot;
      readonly better: Move;
      readonly played: Move;
      readonly number: number;
      readonly lostBy?: number;
    };

/** What happened, beyond what the board itself shows. */
export type GameEvent =
  | { readonly code: 'played'; readonly moves: readonly Move[] }
  /** The action was meant for an older revision, and was not carried out. */
  | { readonly code: 'out-of-date'; readonly byAnother: boolean }
  /** The action was carried out a moment ago, and is not carried out again. */
  | { readonly code: 'repeated' }
  /** An earlier casual game has become the current one. */
  | { readonly code: 'came-back' }
  | { readonly code: 'hint'; readonly move: Move; readonly reason: HintReason }
  | { readonly code: 'no-hint'; readonly verdict: 'lost' | 'unknown'; readonly canRewind: boolean }
  | { readonly code: 'rewound'; readonly moves: number }
  | { readonly code: 'no-rewind'; readonly lostFromStart: boolean }
  | { readonly code: 'reviewed'; readonly finding: ReviewFinding };
