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
  /** The cards that have a move. */
  readonly movable?: readonly Card[];
  /** A move to point out: a hint, or the better move in a review. */
  readonly hint?: Move;
  /** In a review, the move that the player made from this board. */
  readonly played?: Move;
  /** Up to 24 characters each, beside the foundations: "Deal 617" and "12 moves". */
  readonly title: string;
  readonly detail: string;
  /** The win screen's headline, up to 16 characters: "You won!". */
  readonly banner?: string;
}

/** `skipped`: the channel had a day and the player sat it out. `none`: there was no day. */
export const DAY_MARKS = ['won', 'assisted', 'lost', 'playing', 'skipped', 'none'] as const;
export type DayMark = (typeof DAY_MARKS)[number];

/** A label of about 16 characters, and a value of about 6. */
export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** A part that is left out or empty takes no room. */
export interface StatsCard {
  readonly title: string;
  /** Up to six headline figures. */
  readonly figures: readonly Figure[];
  /** Up to three kinds of title, each beside a crown: "Weeks won" and "3". */
  readonly titles?: readonly Figure[];
  readonly wins?: WinsByDifficulty;
  readonly accuracy?: Trend;
  readonly puzzleRating?: Trend;
  readonly calendarTitle: string;
  /** Up to 35 consecutive ISO dates, from a Monday to today. */
  readonly calendar: readonly { readonly date: string; readonly mark: DayMark }[];
  /** Seven short names, from Monday. */
  readonly weekdays?: readonly string[];
  /** What each mark on the calendar means. Only those that appear are explained. */
  readonly legend?: Readonly<Record<Exclude<DayMark, 'none'>, string>>;
}

export interface WinsByDifficulty {
  readonly title: string;
  /** What the two colours of a bar mean: "Unassisted" and "All wins". */
  readonly legend: { readonly unassisted: string; readonly all: string };
  /** Up to four. `all` includes `unassisted`. */
  readonly rows: readonly {
    readonly label: string;
    readonly unassisted: number;
    readonly all: number;
  }[];
}

export interface Trend {
  readonly title: string;
  /** The headline figure: "87%". */
  readonly value: string;
  /** From 0 to 1, oldest first. */
  readonly points: readonly number[];
  /** The labels of the bottom, middle and top of the chart. By default, percentages. */
  readonly scale?: readonly string[];
}

export const MOMENT_KINDS = ['mistake', 'bad-luck'] as const;
export type MomentKind = (typeof MOMENT_KINDS)[number];

/** A chart of the chance of winning, under the board of one moment if there is a `scene`. */
export interface ReviewCard {
  /** The board before the moment's move, with `played`, and `hint` if there was a better move. */
  readonly scene?: Scene;
  /** The chart's heading: "Chance of winning". */
  readonly title: string;
  /** From 0 to 1: at the deal, and then after each move. */
  readonly chances: readonly number[];
  /** Up to three. Move 1 is the first, and leads from `chances[0]` to `chances[1]`. */
  readonly moments: readonly { readonly move: number; readonly kind: MomentKind }[];
  /** The move on show. It is stressed if it is among `moments`, and otherwise gets a dot. */
  readonly current?: number;
  /** What each mark means, in a word or two. Only those that appear are explained. */
  readonly legend: Readonly<Record<MomentKind | 'played' | 'better', string>>;
}

export interface Standing {
  /** From 1. Equal results have the same place. */
  readonly place: number;
  /** Any text. Emoji are left out, and letters that the fonts lack become "…". */
  readonly name: string;
  /** Up to about 10 characters: "42" or "38 moves". */
  readonly score: string;
  /** Small print under the name: "5 wins in 6 days". */
  readonly detail?: string;
  readonly assisted?: boolean;
  /** The row of the player who asked. */
  readonly own?: boolean;
}

export interface StandingsCard {
  readonly title: string;
  readonly subtitle: string;
  /** Best first: up to ten, and then the asker's own if it is not among them. */
  readonly rows: readonly Standing[];
  /** The period is over, so first place wears a crown. */
  readonly final?: boolean;
  /** Explains the assisted mark, if a row has it: "With help". */
  readonly assistedLabel: string;
  /** A last line: "24 players". */
  readonly footer?: string;
}

/** Plain JSON that fully decides an image. Every word in it is the caller's, and shrinks to fit. */
export type Drawing =
  | { readonly kind: 'board'; readonly scene: Scene }
  | { readonly kind: 'stats'; readonly card: StatsCard }
  | { readonly kind: 'review'; readonly card: ReviewCard }
  | { readonly kind: 'standings'; readonly card: StandingsCard }
  | { readonly kind: 'replay'; readonly scenes: readonly Scene[] };
