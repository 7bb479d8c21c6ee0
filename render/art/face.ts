import type { DeckStyle } from '../../src/app/contract/picture.ts';
import { ACE, type Card, rankOf, type Suit, suitOf } from '../../src/engine/cards.ts';
import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { paintCourt } from './courts.ts';
import { fillPath, mirrored, strokePath, transformed } from './pen.ts';
import { paintRank } from './ranks.ts';
import { SPARKLE } from './shapes.ts';
import { paintSuit, SUIT_INKS } from './suits.ts';

export const CARD_WIDTH = 90;
export const CARD_HEIGHT = 126;

const MIDDLE_X = CARD_WIDTH / 2;
const MIDDLE_Y = 79;
/** Brings a court's panel to 78 pixels wide, and an Ace's ornament with it. */
const PICTURE_SCALE = 78 / 90;

/** For ranks 2 to 10: how far from the middle the pairs of pips lie, and the single ones. */
const PIPS: readonly { pairs: number[]; singles: number[] }[] = [
  { pairs: [], singles: [-23, 23] },
  { pairs: [], singles: [-28, 0, 28] },
  { pairs: [-23, 23], singles: [] },
  { pairs: [-26, 26], singles: [0] },
  { pairs: [-27, 0, 27], singles: [] },
  { pairs: [-27, 0, 27], singles: [-14] },
  { pairs: [-27, 0, 27], singles: [-14, 14] },
  { pairs: [-31, -10, 10, 31], singles: [0] },
  { pairs: [-31, -10, 10, 31], singles: [-20, 20] },
];

function paintPips(pen: Pen, rank: number, suit: Suit, ink: Colour): void {
  const { pairs = [], singles = [] } = PIPS[rank - 2] ?? {};
  const size = rank > 8 ? 17 : rank > 5 ? 20 : 23;
  const pip = (x: number, y: number): void =>
    paintSuit(pen, suit, ink, { x, y, size, turn: y > 0 ? Math.PI : 0 });
  for (const y of pairs) for (const x of [-22, 22]) pip(x, y);
  for (const y of singles) pip(0, y);
}

function paintAce(pen: Pen, suit: Suit, ink: Colour): void {
  paintSuit(pen, suit, ink, { x: 0, y: -4, size: 54 });
  transformed(pen, { y: -3, scale: 0.6 }, () => fillPath(pen, 'gold', SPARKLE));
  mirrored(pen, () => {
    strokePath(pen, ink, 1.6, 'M7 36 C18 42 24 28 34 29 C43 30 41 41 34 39 Q31 37 34 35');
    strokePath(pen, ink, 1.6, 'M34 24 C46 8 44 -18 30 -32 C25 -37 19 -33 23 -30');
  });
  fillPath(pen, ink, 'M0 31 L4 36 L0 41 L-4 36 Z');
}

/** The rank and suit along the top, which is all that shows of a covered card. */
function paintIndex(pen: Pen, rank: number, suit: Suit, ink: Colour): void {
  paintRank(pen, rank, ink);
  paintSuit(pen, suit, ink, { x: 71, y: 18, size: 26 });
}

/** All that is printed on a card, with the card's top left corner at the origin. */
export function paintFace(pen: Pen, card: Card, deck: DeckStyle): void {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const ink = SUIT_INKS[deck][suit];
  const scale = rank === ACE || rank > 10 ? PICTURE_SCALE : 1;
  paintIndex(pen, rank, suit, ink);
  transformed(pen, { x: MIDDLE_X, y: rank > 10 ? 39 : MIDDLE_Y, scale }, () => {
    if (rank === ACE) paintAce(pen, suit, ink);
    else if (rank > 10) paintCourt(pen, rank, suit, ink);
    else paintPips(pen, rank, suit, ink);
  });
}
