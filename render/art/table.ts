import type { Suit } from '../../src/engine/cards.ts';
import { type Piece, WIDTH } from '../picture.ts';
import { FRAME, LANE, RADIUS } from './card.ts';
import { CARD_HEIGHT, CARD_WIDTH } from './face.ts';
import { BADGES, type MoveMark } from './marks.ts';
import { fill, fillBox, fillPath, flood, stroke, traceBox, transformed } from './pen.ts';
import { paintSuit } from './suits.ts';
import { write } from './writing.ts';

/** The gold line under the header. */
export const TRIM: Piece = {
  key: 'trim',
  width: WIDTH,
  height: 2,
  paint: (pen) => flood(pen, 'gold'),
};

/** A column's number on a key, as on the buttons of its moves. */
export function columnNumberPiece(number: number): Piece {
  return {
    key: `column ${number}`,
    width: 30,
    height: 26,
    paint(pen) {
      flood(pen, 'felt');
      fillBox(pen, 'header', [0, 0, 30, 26], 5);
      write(pen, String(number), { x: 15, y: 23, size: 28, ink: 'paper' });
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

/** Where the moves with these marks land. A move that was played has an unbroken outline. */
export function landingPiece(
  marks: readonly MoveMark[],
  ground: 'felt' | 'header',
  height: number,
): Piece {
  const width = CARD_WIDTH / marks.length;
  return {
    key: `landing ${marks.join()} ${ground} ${height}`,
    width: LANE,
    height,
    paint(pen) {
      flood(pen, ground);
      marks.forEach((mark, index) => {
        const { shape, colour } = BADGES[mark];
        transformed(pen, { x: FRAME + index * width }, () => {
          traceBox(pen, [2, 2, width - 4, height - 4], RADIUS);
          fill(pen, 'header');
          if (mark === 'hinted') pen.setLineDash([9, 10]);
          stroke(pen, colour, 4);
          const scale = height < CARD_HEIGHT || marks.length > 1 ? 0.95 : 1.8;
          transformed(pen, { x: width / 2, y: height / 2, scale }, () =>
            fillPath(pen, colour, shape),
          );
        });
      });
    },
  };
}
