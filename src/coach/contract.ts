import type { Move } from '../engine/board.ts';
import type { Card } from '../engine/cards.ts';

/*
 * What the coach says, as plain data with no words. It rests on `Board`s alone, and each card that
 * it names is face up on the board in question, so any of it may be shown to whoever saw that
 * board. Columns count from 0.
 */

/** From 0 to 1: how often the coach expects to win from here, playing on blind with no undo. */
export type Chance = number;

/** A smaller fall may be the coach's own error. `npm run bench -- coach` measures how often. */
export const MARGIN_OF_ERROR = 0.1;

/** The coach claims no difference between moves that are closer than this. */
export const NOTICEABLE = 0.02;

/** What a move achieves. */
export type Merit =
  /** Nothing can need the card any more. With automatic moves on, it goes by itself. */
  | { readonly code: 'safe-home' }
  /** Every card can go home after it, with no further choice. */
  | { readonly code: 'finishes' }
  | { readonly code: 'turns-card'; readonly column: number }
  /** It empties a column for a King. `king` is the one to move there, if it is face up. */
  | { readonly code: 'makes-room'; readonly column: number; readonly king?: Card }
  /** It empties a column that no King needs. */
  | { readonly code: 'empties'; readonly column: number }
  /** It uncovers `card`, which can then go home. */
  | { readonly code: 'frees-for-home'; readonly card: Card }
  /** It uncovers `card`, on which `guest` can then be put. */
  | { readonly code: 'frees-host'; readonly card: Card; readonly guest: Card }
  /** It only changes hosts, on the way to moving `card`. */
  | { readonly code: 'prepares'; readonly card: Card }
  /** It uncovers `card`, which has no use yet. */
  | { readonly code: 'uncovers'; readonly card: Card };

/** What a move spoils that a better move does not. */
export type Flaw =
  /** It sends home `card`, on which `guest`, or else a face-down card, has yet to be put. */
  | { readonly code: 'still-needed'; readonly card: Card; readonly guest?: Card }
  /** It leaves `card` with nowhere to go, or much longer to wait. */
  | { readonly code: 'blocks'; readonly card: Card }
  /** `card` can never move after it. Only the solver, which sees every card, says this. */
  | { readonly code: 'strands'; readonly card: Card }
  /** It piles more on `card`, which its foundation takes next. */
  | { readonly code: 'buries'; readonly card: Card }
  /** It fills an empty column that another King needs. */
  | { readonly code: 'fills-column' };

export interface RatedMove {
  readonly move: Move;
  readonly chance: Chance;
}

/** What a move leads up to. */
export interface FollowUp {
  /** In order, after the move itself. An automatic move is among them only if the rest need it. */
  readonly moves: readonly Move[];
  /** What the last of them achieves. */
  readonly payoff: Merit;
}

/** How one move beats another. With no `flaw`, the other just achieves less. */
export interface Comparison {
  /** The chance that the better move keeps. */
  readonly chance: Chance;
  /** The other move: in advice the runner-up, in a review the move played. */
  readonly over: RatedMove;
  /** What is wrong with `over`. */
  readonly flaw?: Flaw;
}

/** Why to play a move. Advice makes the comparison only when it teaches something. */
export interface Reason extends Partial<Comparison> {
  readonly merit: Merit;
  readonly followUp?: FollowUp;
}

export interface Advice {
  /** Absent when the game is won, or when no run of moves can turn a card or send one home. */
  readonly best?: { readonly move: Move; readonly reason: Reason };
  readonly chance: Chance;
  /** Every legal move, best first. A move that can be taken back keeps the board's chance. */
  readonly moves: readonly RatedMove[];
}

interface Turn {
  /** The move was played from `moments(history)[index]`, and led to the moment after it. */
  readonly index: number;
  readonly played: Move;
  /** The chance before the move, which the coach's own move would have kept. */
  readonly before: Chance;
  /** The chance after it. In a mistake, that is before any card was turned. */
  readonly after: Chance;
}

/** Why the coach would have played another move, and how it would have gone on. */
export interface Correction {
  readonly better: Move;
  readonly reason: Reason;
  /** `better` and what follows, until a card turns. Play each with automatic moves on. */
  readonly line: readonly Move[];
}

/** A move that was worse than the coach's by more than the coach's margin of error. */
export interface Mistake extends Turn, Correction {
  readonly kind: 'mistake';
}

/** A choice that counts towards accuracy. `better` is the coach's move, and may be the one played. */
export interface Choice extends Turn {
  readonly better: Move;
}

/** A sound move that turned poor cards. */
export interface UnluckyCard extends Turn {
  readonly kind: 'unlucky-card';
  /** All that turned, those that then went home by themselves included. */
  readonly cards: readonly Card[];
}

/** How well a game was played, on what the player could see. */
export interface Appraisal {
  /** One for each of `moments(history)`. */
  readonly chances: readonly Chance[];
  /** For each move, the chance that it left before any card was turned. */
  readonly kept: readonly Chance[];
  /** For each of `moments(history)`, up to three moves, best first. */
  readonly bestMoves: readonly (readonly RatedMove[])[];
  /** The moves at which the player had a choice that mattered. */
  readonly choices: readonly Choice[];
  /** All of them, in the order played. */
  readonly moments: readonly (Mistake | UnluckyCard)[];
}
