import type { DeckStyle } from '../../src/app/contract/picture.ts';
import { ACE, type Card, cardOf, KING } from '../../src/engine/cards.ts';
import type { Colour } from '../palette.ts';
import { type Pen, type Piece, WIDTH } from '../picture.ts';
import { paintBlank } from './card.ts';
import { CARD_HEIGHT, CARD_WIDTH, paintFace } from './face.ts';
import { type Box, fillBox, fillPath, flood, transformed } from './pen.ts';
import { SPARKLE } from './shapes.ts';

export const VICTORY_HEIGHT = 290;

const CONFETTI: readonly Colour[] = ['gold', 'paper', 'cyan', 'gold', 'red', 'mint'];
const HAND = [
  cardOf(10, 'C'),
  cardOf(11, 'D'),
  cardOf(12, 'S'),
  cardOf(KING, 'H'),
  cardOf(ACE, 'S'),
];

export function paintConfetti(pen: Pen, [left, top, width, height]: Box, count: number): void {
  for (let index = 0; index < count; index++) {
    // Steps of irrational length scatter evenly, and the same way every time.
    const x = left + ((index * 0.7549) % 1) * width;
    const y = top + ((index * 0.5698) % 1) * height;
    const colour = CONFETTI[index % CONFETTI.length] ?? 'gold';
    if (colour === 'gold') {
      transformed(pen, { x, y, scale: 0.6 + (index % 5) / 8 }, () =>
        fillPath(pen, colour, SPARKLE),
      );
    } else {
      transformed(pen, { x, y, turn: index }, () => fillBox(pen, colour, [-7, -3, 14, 6], 1));
    }
  }
}

/** Cards whose tops lie on an arc through the origin, each turned further than the one before. */
export function paintFan(
  pen: Pen,
  cards: readonly Card[],
  deck: DeckStyle,
  { radius, turn }: { radius: number; turn: number },
): void {
  cards.forEach((card, index) => {
    transformed(pen, { y: radius, turn: (index - (cards.length - 1) / 2) * turn }, () => {
      pen.translate(-CARD_WIDTH / 2, -radius);
      fillBox(pen, 'header', [-1, 2, CARD_WIDTH + 2, CARD_HEIGHT + 2], 8);
      paintBlank(pen, 'paper', 0, 0);
      paintFace(pen, card, deck);
    });
  });
}

/** A fan of cards in a shower of confetti. */
export function victoryPiece(deck: DeckStyle): Piece {
  return {
    key: `victory ${deck}`,
    width: WIDTH,
    height: VICTORY_HEIGHT,
    paint(pen) {
      flood(pen, 'felt');
      paintConfetti(pen, [24, 20, WIDTH - 48, VICTORY_HEIGHT - 40], 72);
      transformed(pen, { x: WIDTH / 2, y: 51, scale: 1.3 }, () =>
        paintFan(pen, HAND, deck, { radius: 484, turn: 0.19 }),
      );
    },
  };
}
