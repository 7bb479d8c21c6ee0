import type { DeckStyle } from '../../src/app/contract/picture.ts';
import { ACE, type Card, rankLabel, rankOf, type Suit, suitOf } from '../../src/engine/cards.ts';
import { type Colour, COLOURS } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { paintCourt } from './courts.ts';
import { fillPath, mirrored, setFont, strokePath, transformed } from './pen.ts';
import { paintSuit, SUIT_INKS } from './suits.ts';

export const CARD_WIDTH = 104;
export const CARD_HEIGHT = 144;

const MIDDLE_X = CARD_WIDTH / 2;
const MIDDLE_Y = 90;

/** For ranks 2 to 10: how far from the middle the pairs of pips lie, and the single ones. */
const PIPS: readonly { pairs: number[]; singles: number[] }[] = [
  { pairs: [], singles: [-26, 26] },
  { pairs: [], singles: [-31, 0, 31] },
  { pairs: [-26, 26], singles: [] },
  { pairs: [-30, 30], singles: [0] },
  { pairs: [-31, 0, 31], singles: [] },
  { pairs: [-31, 0, 31], singles: [-16] },
  { pairs: [-31, 0, 31], singles: [-16, 16] },
  { pairs: [-35, -12, 11, 34], singles: [0] },
  { pairs: [-35, -12, 11, 34], singles: [-23, 23] },
];

function paintPips(pen: Pen, rank: number, suit: Suit, ink: Colour): void {
  const { pairs = [], singles = [] } = PIPS[rank - 2] ?? {};
  const size = rank > 8 ? 20 : rank > 5 ? 22 : 26;
  const pip = (x: number, y: number): void =>
    paintSuit(pen, suit, ink, { x, y, size, turn: y > 0 ? Math.PI : 0 });
  for (const y of pairs) for (const x of [-26, 26]) pip(x, y);
  for (const y of singles) pip(0, y);
}

function paintAce(pen: Pen, suit: Suit, ink: Colour): void {
  paintSuit(pen, suit, ink, { x: 0, y: -4, size: 54 });
  transformed(pen, { y: suit === 'H' ? -4 : suit === 'D' ? -4 : -2 }, () =>
    fillPath(pen, 'gold', 'M0 -9 Q1 -1 8 0 Q1 1 0 9 Q-1 1 -8 0 Q-1 -1 0 -9 Z'),
  );
  mirrored(pen, () => {
    strokePath(pen, ink, 1.6, 'M7 36 C18 42 24 28 34 29 C43 30 41 41 34 39 Q31 37 34 35');
    strokePath(pen, ink, 1.6, 'M34 24 C46 8 44 -18 30 -32 C25 -37 19 -33 23 -30');
  });
  fillPath(pen, ink, 'M0 31 L4 36 L0 41 L-4 36 Z');
}

/** The rank and suit along the top, which is all that shows of a covered card. */
function paintIndex(pen: Pen, rank: number, suit: Suit, ink: Colour): void {
  setFont(pen, 42);
  pen.textAlign = 'left';
  pen.fillStyle = COLOURS[ink];
  if (rank === 10) {
    pen.fillText('1', 5, 35);
    pen.fillText('0', 19, 35);
  } else {
    pen.fillText(rankLabel(rank), 7, 35);
  }
  paintSuit(pen, suit, ink, { x: 83, y: 21, size: 30 });
}

/** All that is printed on a card, with the card's top left corner at the origin. */
export function paintFace(pen: Pen, card: Card, deck: DeckStyle): void {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const ink = SUIT_INKS[deck][suit];
  paintIndex(pen, rank, suit, ink);
  transformed(pen, { x: MIDDLE_X, y: rank > 10 ? 44 : MIDDLE_Y }, () => {
    if (rank === ACE) paintAce(pen, suit, ink);
    else if (rank > 10) paintCourt(pen, rank, suit, ink);
    else paintPips(pen, rank, suit, ink);
  });
}
