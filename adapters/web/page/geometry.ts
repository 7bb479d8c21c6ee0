import type { Destination, VisibleColumn } from '../../../src/engine/board.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

// All as shares of a card's width.
export const CARD_HEIGHT = 1.4;
/** The strip of the artwork that holds the rank and the suit. */
const INDEX = 0.37;
const ROOMY_STEP = 0.62;
const BACK_STEP = 0.15;
/** Below this, only the white rim of a back would show. */
const RIM = 0.09;
const TIGHT_BACK_STEP = 0.05;

/** Below this many pixels an index is hard to read, and the last card gives up its foot. */
const READABLE_STEP = 15;
/** Steps grow up to a fingertip's worth, and no further. */
const FINGERTIP = 34;

/** How one column is spread over the height that it has. */
export interface Fan {
  readonly backStep: number;
  readonly areBacksTight: boolean;
  readonly step: number;
  /** The size of a covered card's index, where 1 is as drawn. */
  readonly indexScale: number;
  /** The height of the exposed card. */
  readonly lastHeight: number;
}

export function fanOut({ hidden, up }: VisibleColumn, { width, height }: Box): Fan {
  const covered = Math.max(1, up.length - 1);
  const full = width * CARD_HEIGHT;
  const index = width * INDEX;
  // Face-down cards give way first, since there is nothing to read on them.
  const spare = (height - full - covered * index) / Math.max(1, hidden);
  const backStep = clamp(spare, width * TIGHT_BACK_STEP, width * BACK_STEP);
  const room = height - hidden * backStep;
  const lastHeight = clamp(room - covered * Math.min(index, READABLE_STEP), index * 1.15, full);
  const roomy = clamp(FINGERTIP, index, width * ROOMY_STEP);
  const step = Math.min(roomy, (room - lastHeight) / covered);
  const areBacksTight = backStep < width * RIM;
  return { backStep, areBacksTight, step, indexScale: Math.min(1, step / index), lastHeight };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/**
 * The piles that a dropped card may have been meant for, likeliest first. A column counts from top
 * to bottom, and a near miss counts too, after every pile that the card touches.
 */
export function pilesUnder(card: Box, piles: ReadonlyMap<Destination, Box>): Destination[] {
  const reach = card.width / 4;
  const scored = [...piles].flatMap(([pile, box]) => {
    const across = overlap(card.x, card.width, box.x, box.width) + reach;
    const down = overlap(card.y, card.height, box.y, box.height) + reach;
    return across > 0 && down > 0 ? [{ pile, area: across * down }] : [];
  });
  return scored.sort((a, b) => b.area - a.area).map(({ pile }) => pile);
}

/** Negative for a gap. */
function overlap(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart);
}
