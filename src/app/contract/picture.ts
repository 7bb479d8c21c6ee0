import type { Board, Move } from '../../engine/board.ts';
import type { Card } from '../../engine/cards.ts';

export const DECK_STYLES = ['classic', 'four-colour'] as const;
export type DeckStyle = (typeof DECK_STYLES)[number];

/** One board to draw. A board with all 52 cards home is drawn as the win screen. */
export interface Scene {
  readonly board: Board;
  readonly deck: DeckStyle;
  /** The card that the last move picked up. It is in a column now, or home. */
  readonly moved?: Card;
  /** The cards that the last move turned face up. */
  readonly turned?: readonly Card[];
  /** A move to point out. */
  readonly hint?: Move;
  /** Up to 24 characters each, beside the foundations: "Deal 617" and "12 moves". */
  readonly title: string;
  readonly detail: string;
  /** The win screen's headline, up to 16 characters: "You won!". */
  readonly banner?: string;
}

/** `skipped`: the channel had a day and the player sat it out. `none`: there was no day. */
export type DayMark = 'won' | 'assisted' | 'lost' | 'playing' | 'skipped' | 'none';

export interface StatsCard {
  readonly title: string;
  /** Up to six headline figures: a label of 16 characters at most, and a value of 6. */
  readonly figures: readonly { readonly label: string; readonly value: string }[];
  readonly calendarTitle: string;
  /** Up to 35 consecutive ISO dates, from a Monday to today. */
  readonly calendar: readonly { readonly date: string; readonly mark: DayMark }[];
}

/** Plain JSON that fully decides an image. */
export type Drawing =
  | { readonly kind: 'board'; readonly scene: Scene }
  | { readonly kind: 'stats'; readonly card: StatsCard }
  | { readonly kind: 'replay'; readonly scenes: readonly Scene[] };
