import type { DayMark } from '../../src/app/contract/picture.ts';
import type { Colour } from '../palette.ts';
import type { Pen, Piece } from '../picture.ts';
import { band, MARGIN } from './band.ts';
import { SIGN_SIZE } from './legend.ts';
import { fillBox, fillPath, flood, strokePath, transformed } from './pen.ts';
import { BULB } from './shapes.ts';
import { write, writeFitted } from './writing.ts';

const DAY_WIDTH = 90;
export const DAY_PITCH = DAY_WIDTH + 6;
export const DAY_HEIGHT = 54;

interface DayStyle {
  readonly tile: Colour;
  readonly ink: Colour;
  symbol?(pen: Pen, ink: Colour): void;
}

/** Each mark has a symbol of its own, so that none relies on colour. */
const STYLES: Readonly<Record<DayMark, DayStyle>> = {
  won: {
    tile: 'gold',
    ink: 'black',
    symbol: (pen, ink) => strokePath(pen, ink, 5, 'M-12 1 L-4 10 L12 -10'),
  },
  assisted: {
    tile: 'cream',
    ink: 'black',
    symbol: (pen, ink) => fillPath(pen, ink, BULB),
  },
  lost: {
    tile: 'red',
    ink: 'paper',
    symbol: (pen, ink) => strokePath(pen, ink, 5, 'M-10 -10 L10 10 M10 -10 L-10 10'),
  },
  playing: {
    tile: 'ice',
    ink: 'blue',
    symbol: (pen, ink) => fillPath(pen, ink, 'M-9 -13 L13 0 L-9 13 Z'),
  },
  skipped: {
    tile: 'header',
    ink: 'mint',
    symbol: (pen, ink) => strokePath(pen, ink, 5, 'M-10 0 L10 0'),
  },
  none: { tile: 'shade', ink: 'moss' },
};

export function dayPiece(dayOfMonth: number, mark: DayMark): Piece {
  const style = STYLES[mark];
  return {
    key: `day ${dayOfMonth} ${mark}`,
    width: DAY_WIDTH,
    height: DAY_HEIGHT,
    paint(pen) {
      flood(pen, 'felt');
      fillBox(pen, style.tile, [0, 0, DAY_WIDTH, DAY_HEIGHT], 8);
      write(pen, String(dayOfMonth), { x: 24, y: 37, size: 29, ink: style.ink });
      transformed(pen, { x: 66, y: DAY_HEIGHT / 2, scale: 0.9 }, () =>
        style.symbol?.(pen, style.ink),
      );
    },
  };
}

/** A day's mark for a legend, around the origin. */
export function paintDaySign(pen: Pen, mark: DayMark): void {
  const style = STYLES[mark];
  fillBox(pen, style.tile, [-SIGN_SIZE / 2, -SIGN_SIZE / 2, SIGN_SIZE, SIGN_SIZE], 6);
  transformed(pen, { scale: 0.7 }, () => style.symbol?.(pen, style.ink));
}

export function weekdaysBand(weekdays: readonly string[]): Piece {
  return band({ content: { weekdays }, height: 36, ground: 'felt' }, (pen) => {
    weekdays.forEach((name, index) => {
      const x = MARGIN + index * DAY_PITCH + DAY_WIDTH / 2;
      writeFitted(pen, name, { x, y: 26, size: 25, room: DAY_WIDTH, ink: 'mint' });
    });
  });
}
