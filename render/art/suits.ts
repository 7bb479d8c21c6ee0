import type { DeckStyle } from '../../src/app/contract/picture.ts';
import type { Suit } from '../../src/engine/cards.ts';
import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { fillPath, transformed } from './pen.ts';

/** Four colours keep the two families: the red suits are warm and light, the black ones dark. */
export const SUIT_INKS: Readonly<Record<DeckStyle, Readonly<Record<Suit, Colour>>>> = {
  classic: { C: 'black', D: 'red', H: 'red', S: 'black' },
  'four-colour': { C: 'blue', D: 'orange', H: 'red', S: 'black' },
};

// Each is 100 high, about the origin. The club's lobes stand well apart, so that it does not
// blur into a spade when it is a few pixels high.
const OUTLINES: Readonly<Record<Suit, string>> = {
  C: `M0 -50 C20 -50 30 -27 15 -12 L8 -3 L16 -7 C33 -17 52 -6 52 13 C52 38 19 44 5 19
      Q6 40 18 50 L-18 50 Q-6 40 -5 19 C-19 44 -52 38 -52 13 C-52 -6 -33 -17 -16 -7 L-8 -3
      L-15 -12 C-30 -27 -20 -50 0 -50 Z`,
  D: 'M0 -52 Q18 -23 42 0 Q18 23 0 52 Q-18 23 -42 0 Q-18 -23 0 -52 Z',
  H: `M0 50 C14 27 49 6 49 -22 C49 -53 9 -58 0 -25 C-9 -58 -49 -53 -49 -22 C-49 6 -14 27 0 50 Z`,
  S: `M0 -52 C13 -29 44 -13 44 13 C44 36 15 41 5 23 Q6 41 18 50 L-18 50 Q-6 41 -5 23
      C-15 41 -44 36 -44 13 C-44 -13 -13 -29 0 -52 Z`,
};

export function paintSuit(
  pen: Pen,
  suit: Suit,
  ink: Colour,
  { size, ...spot }: { x: number; y: number; size: number; turn?: number },
): void {
  transformed(pen, { ...spot, scale: size / 100 }, () => fillPath(pen, ink, OUTLINES[suit]));
}
