import { type Card, rankOf, type Suit, suitOf } from './cards.ts';

export const COLUMN_COUNT = 7;

/** The top rank on each foundation; 0 when it is empty. */
export type Foundations = Readonly<Record<Suit, number>>;

export interface VisibleColumn {
  /** How many cards lie face down. */
  readonly hidden: number;
  /** From the most buried face-up card to the exposed one. */
  readonly up: readonly Card[];
}

/** All that a player can see. It has no field that could hold a face-down card's identity. */
export interface Board {
  readonly columns: readonly VisibleColumn[];
  readonly home: Foundations;
}

/** A column's index from 0, or the card's foundation. */
export type Destination = number | 'home';

/** Moves `card` with everything on top of it. */
export interface Move {
  readonly card: Card;
  readonly to: Destination;
}

export function isHome(home: Foundations, card: Card): boolean {
  return home[suitOf(card)] >= rankOf(card);
}

export function isNextHome(home: Foundations, card: Card): boolean {
  return home[suitOf(card)] === rankOf(card) - 1;
}

export function cardsHome(home: Foundations): number {
  return home.C + home.D + home.H + home.S;
}

export function isWon(home: Foundations): boolean {
  return cardsHome(home) === 52;
}

/** The column in which `card` lies face up, or -1. */
export function columnOf(
  { columns }: { readonly columns: readonly Pick<VisibleColumn, 'up'>[] },
  card: Card,
): number {
  return columns.findIndex((column) => column.up.includes(card));
}

/** The card that a move lands on; undefined for a foundation or an empty column. */
export function targetOf(board: Board, { to }: Move): Card | undefined {
  return to === 'home' ? undefined : board.columns[to]?.up.at(-1);
}

/** The first column in which a card has turned between two boards of one game. */
export function turnedColumn(before: Board, after: Board): number | undefined {
  const column = before.columns.findIndex(({ hidden }, at) => hidden !== after.columns[at]?.hidden);
  return column < 0 ? undefined : column;
}

export function sameMove(a: Move, b: Move): boolean {
  return a.card === b.card && a.to === b.to;
}
