import { type Board, COLUMN_COUNT } from '../engine/board.ts';
import { type Card, DECK, KING, rankOf, SUITS } from '../engine/cards.ts';
import type { Rules } from '../engine/rules.ts';

/**
 * A `Board` packed into numbers and changed in place, for speed. Its first 52 cells say what each
 * card lies on. Like a `Board`, it knows which cards are face down but not where any of them is.
 */
export type Layout = Int8Array;

/**
 * The numbers in a layout. Each module copies those that it needs into constants of its own, which
 * V8 folds into the code as it does not fold imports.
 */
export const CODES = {
  /** A card lies on another card, or on `BASE + column`: that column's face-down cards, if any. */
  BASE: 52,
  /** Stands for any empty column among a King's hosts. */
  EMPTY: 59,
  HOME: 60,
  FACE_DOWN: 61,
  /** Fills the place of a host or guest that a card does not have. */
  NONE: 62,
  FIRST_KING: 48,
  COLUMNS: COLUMN_COUNT,
  /** Where the other cells start: each column's top and face-down count, and each suit's next card. */
  TOP: 52,
  HIDDEN: 59,
  NEXT: 66,
} as const;

const { BASE, COLUMNS, EMPTY, FACE_DOWN, FIRST_KING, HIDDEN, HOME, NEXT, NONE, TOP } = CODES;

export function createLayout(): Layout {
  return new Int8Array(NEXT + SUITS.length);
}

export function layoutOf({ columns, home }: Board): Layout {
  const layout = createLayout();
  SUITS.forEach((suit, index) => (layout[NEXT + index] = home[suit] * 4 + index));
  for (const card of DECK)
    layout[card] = card < (layout[NEXT + (card & 3)] as number) ? HOME : FACE_DOWN;
  columns.forEach(({ hidden, up }, column) => {
    up.forEach((card, index) => (layout[card] = up[index - 1] ?? BASE + column));
    layout[TOP + column] = up.at(-1) ?? BASE + column;
    layout[HIDDEN + column] = hidden;
  });
  return layout;
}

/** The rules as tables. A card has two cells in each, at `2 * card` and the one after. */
export interface Fits {
  /** What the card may be put on. */
  readonly hosts: Int8Array;
  /** What may be put on the card. */
  readonly guests: Int8Array;
  /** The other cards that may be put on its hosts. */
  readonly rivals: Int8Array;
}

export function fitsOf(rules: Rules): Fits {
  const hostsOf = (card: Card): Card[] => DECK.filter((host) => rules.fits(card, host));
  const table = (list: (card: Card) => readonly number[]): Int8Array =>
    Int8Array.from(DECK.flatMap((card) => [...list(card), NONE, NONE].slice(0, 2)));
  return {
    hosts: table((card) => (rankOf(card) === KING ? [EMPTY, ...hostsOf(card)] : hostsOf(card))),
    guests: table((card) => rules.guestsOf(card)),
    rivals: table((card) => {
      const guests = new Set(hostsOf(card).flatMap((host) => rules.guestsOf(host)));
      return [...guests].filter((guest) => guest !== card);
    }),
  };
}

/** Whether a face-up card lies on a host, so that it could leave and come back. */
export function isPlaced(layout: Layout, { hosts }: Fits, card: Card): boolean {
  const under = layout[card] as number;
  if (under < BASE) return under === hosts[2 * card] || under === hosts[2 * card + 1];
  return card >= FIRST_KING && under < EMPTY && layout[HIDDEN + under - BASE] === 0;
}

export function columnHolding(layout: Layout, card: Card): number {
  let spot = card;
  while (spot < BASE) spot = layout[spot] as number;
  return spot - BASE;
}

/** Moves a card and its pile to a column or to `HOME`. A card that this uncovers stays face down. */
export function shift(layout: Layout, card: Card, from: number, to: number): void {
  const top = layout[TOP + from] as number;
  layout[TOP + from] = layout[card] as number;
  if (to === HOME) {
    layout[card] = HOME;
    layout[NEXT + (card & 3)] = card + 4;
  } else {
    layout[card] = layout[TOP + to] as number;
    layout[TOP + to] = top;
  }
}

/** Sends home every exposed card that the engine calls safe. */
export function sendSafeHome(layout: Layout, { guests }: Fits): void {
  for (let column = 0; column < COLUMNS; column++) {
    const card = layout[TOP + column] as number;
    if (card >= BASE || layout[NEXT + (card & 3)] !== card) continue;
    if (
      inPlay(layout, guests[2 * card] as number) ||
      inPlay(layout, guests[2 * card + 1] as number)
    ) {
      continue;
    }
    shift(layout, card, column, HOME);
    column = -1;
  }
}

function inPlay(layout: Layout, card: number): boolean {
  return card !== NONE && layout[card] !== HOME;
}

/** The first column whose top card is waiting to be turned, or -1. */
export function columnToTurn(layout: Layout): number {
  for (let column = 0; column < COLUMNS; column++) {
    if ((layout[TOP + column] as number) >= BASE && layout[HIDDEN + column] !== 0) return column;
  }
  return -1;
}

/** Turns a column's top card, supposing that it is `card`. */
export function turn(layout: Layout, fits: Fits, column: number, card: Card): void {
  layout[card] = BASE + column;
  layout[TOP + column] = card;
  layout[HIDDEN + column] = (layout[HIDDEN + column] as number) - 1;
  sendSafeHome(layout, fits);
}
