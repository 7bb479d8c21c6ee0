export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];

export const ACE = 1;
export const KING = 13;

/** 0 to 51, rank by rank and in `SUITS` order within a rank: AC, AD, AH, AS, 2C and so on. */
export type Card = number;

export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

export function cardOf(rank: number, suit: Suit): Card {
  return (rank - 1) * 4 + SUITS.indexOf(suit);
}

/** 1 for an Ace, up to 13 for a King. */
export function rankOf(card: Card): number {
  return (card >> 2) + 1;
}

export function suitOf(card: Card): Suit {
  return SUITS[card & 3] as Suit;
}

export function isRed(card: Card): boolean {
  const suit = suitOf(card);
  return suit === 'D' || suit === 'H';
}

/** A rank as it is printed on a card. */
export function rankLabel(rank: number): string {
  return rank === 10 ? '10' : 'A23456789TJQK'.charAt(rank - 1);
}
