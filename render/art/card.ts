import type { DeckStyle } from '../../src/app/contract/picture.ts';
import { type Card, rankOf } from '../../src/engine/cards.ts';
import type { Colour } from '../palette.ts';
import type { Pen, Piece } from '../picture.ts';
import { CARD_HEIGHT, CARD_WIDTH, paintFace } from './face.ts';
import { type Mark, MARK_STYLES, paintBadge } from './marks.ts';
import { fillBox, fillPath, flood, transformed } from './pen.ts';

// A card is cut into a cap, a body and a foot. Only the cap and the foot, with their round
// corners, depend on what lies around the card, so one body serves wherever the card goes.

/** The room for a frame on each side of a card. */
export const FRAME = 4;
export const LANE = CARD_WIDTH + 2 * FRAME;
export const CAP_ROWS = 4;
export const FOOT_ROWS = 5;
export const BODY_ROWS = CARD_HEIGHT - CAP_ROWS - FOOT_ROWS;
export const BACK_ROWS = 14;
/** The least that must show of a covered card, for its rank and suit to be whole. */
export const INDEX_ROWS = 33;
export const RADIUS = 6;

/** Far enough outside a piece that a corner there does not show. */
const BEYOND = 40;

export function paintBlank(pen: Pen, paper: Colour, x: number, y: number): void {
  fillBox(pen, 'edge', [x, y, CARD_WIDTH, CARD_HEIGHT], RADIUS);
  fillBox(pen, paper, [x + 1, y + 1, CARD_WIDTH - 2, CARD_HEIGHT - 2], RADIUS - 1);
}

/** Paints the frame of a card whose top is at `y`, with a dark line that sets it off. */
function paintFrame(pen: Pen, colour: Colour, y: number): void {
  fillBox(pen, colour, [0, y - FRAME, LANE, CARD_HEIGHT + 2 * FRAME], RADIUS + 2);
  fillBox(pen, 'black', [FRAME - 1, y - 1, CARD_WIDTH + 2, CARD_HEIGHT + 2], RADIUS + 1);
}

export interface Surroundings {
  readonly ground: Colour;
  /** The frame that passes here, of this card or of one that carries it. */
  readonly frame: Colour | undefined;
}

/** `around` describes the card beneath, if there is one. A frame that starts here adds rows. */
export function capPiece(mark: Mark, around: Surroundings, onCard: boolean): Piece {
  const { paper, frame } = MARK_STYLES[mark];
  const top = frame ? FRAME : 0;
  return {
    key: `cap ${mark} ${around.ground} ${around.frame ?? ''} ${String(onCard)}`,
    width: LANE,
    height: top + CAP_ROWS,
    paint(pen) {
      flood(pen, around.ground);
      if (around.frame) paintFrame(pen, around.frame, -BEYOND);
      if (onCard) paintBlank(pen, 'paper', FRAME, -BEYOND);
      if (frame) paintFrame(pen, frame, top);
      paintBlank(pen, paper, FRAME, top);
    },
  };
}

export function bodyPiece(card: Card, deck: DeckStyle, mark: Mark): Piece {
  const { paper, badge = '' } = MARK_STYLES[mark];
  return {
    key: `card ${card} ${deck} ${paper} ${badge}`,
    width: CARD_WIDTH,
    height: BODY_ROWS,
    paint(pen) {
      flood(pen, 'edge');
      fillBox(pen, paper, [1, 0, CARD_WIDTH - 2, BODY_ROWS]);
      transformed(pen, { y: -CAP_ROWS }, () => {
        paintFace(pen, card, deck);
        paintBadge(pen, mark, rankOf(card));
      });
    },
  };
}

export function footPiece(mark: Mark, { ground, frame }: Surroundings): Piece {
  const top = FOOT_ROWS - CARD_HEIGHT;
  return {
    key: `foot ${mark} ${ground} ${frame ?? ''}`,
    width: LANE,
    height: FOOT_ROWS + FRAME,
    paint(pen) {
      flood(pen, ground);
      fillBox(pen, 'header', [FRAME, top + 3, CARD_WIDTH, CARD_HEIGHT], RADIUS + 1);
      if (frame) paintFrame(pen, frame, top);
      paintBlank(pen, MARK_STYLES[mark].paper, FRAME, top);
    },
  };
}

/** One side of a frame, to stand beside a body. */
export function railPiece(colour: Colour, side: 'left' | 'right'): Piece {
  return {
    key: `rail ${colour} ${side}`,
    width: FRAME,
    height: BODY_ROWS,
    paint(pen) {
      flood(pen, colour);
      fillBox(pen, 'black', [side === 'left' ? FRAME - 1 : 0, 0, 1, BODY_ROWS]);
    },
  };
}

/** A face-down card with its top left corner at the origin, and its pattern down to `rows`. */
export function paintBack(pen: Pen, rows = CARD_HEIGHT): void {
  paintBlank(pen, 'paper', 0, 0);
  fillBox(pen, 'back', [4, 4, CARD_WIDTH - 8, CARD_HEIGHT - 8], 2);
  for (let y = 9; y < rows - 4; y += 12) {
    for (let x = 15; x < CARD_WIDTH - 12; x += 12) {
      transformed(pen, { x, y }, () => fillPath(pen, 'sky', 'M0 -3 L3 0 L0 3 L-3 0 Z'));
    }
  }
}

/** The strip that shows of a face-down card. */
export function backPiece(onCard: boolean): Piece {
  return {
    key: `back ${String(onCard)}`,
    width: LANE,
    height: BACK_ROWS,
    paint(pen) {
      flood(pen, 'felt');
      if (onCard) paintBlank(pen, 'paper', FRAME, -BEYOND);
      transformed(pen, { x: FRAME }, () => paintBack(pen, BACK_ROWS));
    },
  };
}
