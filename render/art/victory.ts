import type { DeckStyle } from '../../src/app/contract/picture.ts';
import { ACE, cardOf, KING } from '../../src/engine/cards.ts';
import type { Colour } from '../palette.ts';
import { type Pen, type Piece, WIDTH } from '../picture.ts';
import { paintBlank } from './card.ts';
import { CARD_HEIGHT, CARD_WIDTH, paintFace } from './face.ts';
import { SPARKLE } from './marks.ts';
import { fillBox, fillPath, flood, transformed } from './pen.ts';

export const VICTORY_HEIGHT = 290;

const CONFETTI: readonly Colour[] = ['gold', 'paper', 'cyan', 'gold', 'red', 'mint'];
const HAND = [
  cardOf(10, 'C'),
  cardOf(11, 'D'),
  cardOf(12, 'S'),
  cardOf(KING, 'H'),
  cardOf(ACE, 'S'),
];

function paintConfetti(pen: Pen): void {
  for (let index = 0; index < 72; index++) {
    // Steps of irrational length scatter evenly, and the same way every time.
    const x = 24 + ((index * 0.7549) % 1) * (WIDTH - 48);
    const y = 20 + ((index * 0.5698) % 1) * (VICTORY_HEIGHT - 40);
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

/** A fan of cards in a shower of confetti. */
export function victoryPiece(deck: DeckStyle): Piece {
  return {
    key: `victory ${deck}`,
    width: WIDTH,
    height: VICTORY_HEIGHT,
    paint(pen) {
      flood(pen, 'felt');
      paintConfetti(pen);
      HAND.forEach((card, index) => {
        transformed(pen, { x: WIDTH / 2, y: 680, turn: (index - 2) * 0.19, scale: 1.3 }, () => {
          pen.translate(-CARD_WIDTH / 2, -484);
          fillBox(pen, 'header', [-1, 2, CARD_WIDTH + 2, CARD_HEIGHT + 2], 8);
          paintBlank(pen, 'paper', 0, 0);
          paintFace(pen, card, deck);
        });
      });
    },
  };
}
