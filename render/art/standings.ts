import type { Standing, StandingsCard } from '../../src/app/contract/picture.ts';
import { cardOf, KING } from '../../src/engine/cards.ts';
import type { Colour } from '../palette.ts';
import { type Pen, type Piece, WIDTH } from '../picture.ts';
import { band, INNER_WIDTH, MARGIN } from './band.ts';
import { METALS, paintCrown, paintMedal } from './honours.ts';
import { fillBox, fillDisc, fillPath, stroke, transformed } from './pen.ts';
import { BULB, PERSON } from './shapes.ts';
import { paintConfetti, paintFan } from './victory.ts';
import { fitted, write, writeFitted } from './writing.ts';

const BANNER_ROWS = 156;
const FAN_WIDTH = 250;
const FAN = [cardOf(11, 'C'), cardOf(12, 'H'), cardOf(KING, 'S')];

const GAP = 8;
const PLACE_X = MARGIN + 46;
const NAME_X = MARGIN + 94;
const SCORE_RIGHT = WIDTH - MARGIN - 20;
/** The room for a sign beside a name or a score. */
const SIGN_ROOM = 38;

interface RowStyle {
  readonly tile: Colour;
  readonly name: Colour;
  readonly detail: Colour;
  readonly score: Colour;
  /** How much larger than an ordinary row it is. */
  readonly scale: number;
}

const FIRST: RowStyle = {
  tile: 'gold',
  name: 'black',
  detail: 'black',
  score: 'black',
  scale: 1.24,
};
const CHAMPION: RowStyle = { ...FIRST, scale: 1.5 };
const MEDALLIST: RowStyle = {
  tile: 'paper',
  name: 'black',
  detail: 'slate',
  score: 'black',
  scale: 1.1,
};
const OTHER: RowStyle = { tile: 'header', name: 'paper', detail: 'mint', score: 'gold', scale: 1 };

/** The title, beside three cards that rise from the table. A final result gets confetti. */
export function bannerBand({ title, subtitle, final }: StandingsCard): Piece {
  const content = { banner: [title, subtitle, final] };
  return band({ content, height: BANNER_ROWS, ground: 'header' }, (pen) => {
    const fanLeft = WIDTH - FAN_WIDTH;
    if (final) paintConfetti(pen, [fanLeft, 12, FAN_WIDTH - 12, BANNER_ROWS - 24], 34);
    transformed(pen, { x: fanLeft + FAN_WIDTH / 2 - 6, y: 32 }, () =>
      paintFan(pen, FAN, 'classic', { radius: 250, turn: 0.26 }),
    );
    const line = { x: MARGIN + 6, room: fanLeft - MARGIN - 12, align: 'left' } as const;
    writeFitted(pen, title, { ...line, y: 76, size: 56, ink: 'paper' });
    writeFitted(pen, subtitle, { ...line, y: 122, size: 33, ink: 'gold' });
  });
}

/** A light bulb, around the origin. */
function paintAssisted(pen: Pen): void {
  fillPath(pen, 'gold', BULB);
  stroke(pen, 'black', 1.8);
}

function paintPlace(pen: Pen, place: number, isFinal: boolean, tileRows: number): void {
  const middle = tileRows / 2;
  if (place === 1 && isFinal) {
    fillDisc(pen, 'header', PLACE_X, middle, 36);
    transformed(pen, { x: PLACE_X, y: middle, scale: 1.35 }, () => paintCrown(pen));
  } else if (place <= METALS.length) {
    transformed(pen, { x: PLACE_X, y: middle + 5 }, () => paintMedal(pen, place, middle + 5));
  } else {
    const writing = { x: PLACE_X, y: middle + 12, size: 34, room: 68 };
    writeFitted(pen, String(place), { ...writing, ink: 'mint' });
  }
}

/** Returns where the score, with its mark, begins. */
function paintScore(pen: Pen, row: Standing, style: RowStyle, middle: number): number {
  const { text, size, width } = fitted(row.score, 36 * style.scale, 190);
  write(pen, text, {
    x: SCORE_RIGHT,
    y: middle + size * 0.35,
    size,
    ink: style.score,
    align: 'right',
  });
  const left = SCORE_RIGHT - width;
  if (!row.assisted) return left;
  transformed(pen, { x: left - SIGN_ROOM / 2 - 2, y: middle }, () => paintAssisted(pen));
  return left - SIGN_ROOM;
}

function paintName(pen: Pen, row: Standing, style: RowStyle, middle: number, room: number): void {
  const nameMiddle = row.detail ? middle - 13 - 4 * (style.scale - 1) : middle;
  const { text, size, width } = fitted(
    row.name,
    32 * style.scale,
    room - (row.own ? SIGN_ROOM : 0),
  );
  const line = { x: NAME_X, align: 'left' } as const;
  write(pen, text, { ...line, y: nameMiddle + size * 0.35, size, ink: style.name });
  if (row.own) {
    transformed(pen, { x: NAME_X + width + 22, y: nameMiddle, scale: 0.85 }, () => {
      fillPath(pen, 'cyan', PERSON);
      stroke(pen, 'black', 2);
    });
  }
  const y = middle + 25 + 18 * (style.scale - 1);
  writeFitted(pen, row.detail ?? '', { ...line, y, size: 24, room, ink: style.detail });
}

function styleOf(place: number, isFinal: boolean): RowStyle {
  if (place === 1) return isFinal ? CHAMPION : FIRST;
  return place <= METALS.length ? MEDALLIST : OTHER;
}

/** One player's tile. `isTall` leaves room for a detail. */
export function standingBand(row: Standing, look: { isFinal: boolean; isTall: boolean }): Piece {
  const style = styleOf(row.place, look.isFinal);
  const rows = Math.round((look.isTall ? 68 : 56) * style.scale);
  return band({ content: { standing: row, look }, height: rows + GAP, ground: 'felt' }, (pen) => {
    transformed(pen, { y: GAP / 2 }, () => {
      if (row.own) {
        fillBox(pen, 'cyan', [MARGIN - 4, -4, INNER_WIDTH + 8, rows + 8], 15);
        fillBox(pen, 'black', [MARGIN - 1, -1, INNER_WIDTH + 2, rows + 2], 12);
      }
      fillBox(pen, style.tile, [MARGIN, 0, INNER_WIDTH, rows], 11);
      paintPlace(pen, row.place, look.isFinal, rows);
      const scoreLeft = paintScore(pen, row, style, rows / 2);
      paintName(pen, row, style, rows / 2, scoreLeft - NAME_X - 16);
    });
  });
}

/** Stands for the places that are left out. */
export const ELLIPSIS_BAND = band({ content: 'ellipsis', height: 24, ground: 'felt' }, (pen) => {
  for (const step of [-18, 0, 18]) fillDisc(pen, 'mint', PLACE_X + step, 12, 4);
});

/** The last line: what the assisted mark means on the left, and the footer on the right. */
export function footerBand(assistedLabel: string | undefined, footer: string): Piece {
  const content = { footer: [assistedLabel, footer] };
  return band({ content, height: 46, ground: 'felt' }, (pen) => {
    const line = { y: 35, size: 26, ink: 'mint' } as const;
    let used = MARGIN;
    if (assistedLabel !== undefined) {
      transformed(pen, { x: MARGIN + 18, y: 26 }, () => paintAssisted(pen));
      const x = MARGIN + SIGN_ROOM;
      used = x + GAP + writeFitted(pen, assistedLabel, { ...line, x, room: 260, align: 'left' });
    }
    const x = WIDTH - MARGIN - 6;
    writeFitted(pen, footer, { ...line, x, room: x - used - GAP, align: 'right' });
  });
}
