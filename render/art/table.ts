import type { Suit } from '../../src/engine/cards.ts';
import { type Piece, WIDTH } from '../picture.ts';
import { FRAME, LANE, RADIUS } from './card.ts';
import { CARD_HEIGHT, CARD_WIDTH } from './face.ts';
import { ARROW } from './marks.ts';
import { fill, fillPath, flood, stroke, traceBox, transformed } from './pen.ts';
import { paintSuit } from './suits.ts';
import { write } from './writing.ts';

/** The gold line under the header. */
export const TRIM: Piece = {
  key: 'trim',
  width: WIDTH,
  height: 2,
  paint: (pen) => flood(pen, 'gold'),
};

export function columnNumberPiece(number: number): Piece {
  return {
    key: `column ${number}`,
    width: 24,
    height: 23,
    paint(pen) {
      flood(pen, 'felt');
      write(pen, String(number), { x: 12, y: 22, size: 28, ink: 'mint' });
    },
  };
}

/** An empty column, which waits for a King. */
export const EMPTY_COLUMN: Piece = {
  key: 'empty column',
  width: LANE,
  height: CARD_HEIGHT,
  paint(pen) {
    flood(pen, 'felt');
    traceBox(pen, [FRAME + 1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2], RADIUS);
    fill(pen, 'shade');
    stroke(pen, 'moss', 2);
    write(pen, 'K', { x: LANE / 2, y: 81, size: 52, ink: 'moss' });
  },
};

export function emptyFoundationPiece(suit: Suit, height: number): Piece {
  return {
    key: `empty foundation ${suit} ${height}`,
    width: LANE,
    height,
    paint(pen) {
      flood(pen, 'header');
      traceBox(pen, [FRAME + 1, 1, CARD_WIDTH - 2, height - 2], RADIUS);
      stroke(pen, 'moss', 2);
      paintSuit(pen, suit, 'moss', { x: LANE / 2, y: height / 2, size: Math.min(42, height - 14) });
    },
  };
}

/** Where a hinted card should go. */
export function landingPiece(ground: 'felt' | 'header', height: number): Piece {
  return {
    key: `landing ${ground} ${height}`,
    width: LANE,
    height,
    paint(pen) {
      flood(pen, ground);
      transformed(pen, {}, () => {
        traceBox(pen, [FRAME + 2, 2, CARD_WIDTH - 4, height - 4], RADIUS);
        fill(pen, 'header');
        pen.setLineDash([9, 10]);
        stroke(pen, 'cyan', 4);
      });
      const scale = height < CARD_HEIGHT ? 1 : 1.8;
      transformed(pen, { x: LANE / 2, y: height / 2, scale }, () => fillPath(pen, 'cyan', ARROW));
    },
  };
}
