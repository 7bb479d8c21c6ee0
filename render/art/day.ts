import type { DayMark } from '../../src/app/contract/picture.ts';
import type { Colour } from '../palette.ts';
import type { Pen, Piece } from '../picture.ts';
import { fillBox, fillPath, flood, strokePath, transformed, write } from './pen.ts';

export const DAY_WIDTH = 104;
export const DAY_HEIGHT = 60;

const STAR =
  'M0 -16 L4.7 -5.5 L16 -4.4 L7.6 3.3 L10 14.5 L0 8.8 L-10 14.5 L-7.6 3.3 L-16 -4.4 L-4.7 -5.5 Z';

interface DayStyle {
  readonly tile: Colour;
  readonly ink: Colour;
  symbol?(pen: Pen, ink: Colour): void;
}

/** Each mark has a symbol of its own, so that none relies on colour. */
const STYLES: Readonly<Record<DayMark, DayStyle>> = {
  won: { tile: 'gold', ink: 'black', symbol: (pen, ink) => fillPath(pen, ink, STAR) },
  assisted: {
    tile: 'cream',
    ink: 'black',
    symbol: (pen, ink) => strokePath(pen, ink, 5, 'M-12 1 L-4 10 L12 -10'),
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
      write(pen, String(dayOfMonth), { x: 28, y: 41, size: 32, ink: style.ink });
      transformed(pen, { x: 76, y: DAY_HEIGHT / 2 }, () => style.symbol?.(pen, style.ink));
    },
  };
}

export function legendPiece(mark: DayMark): Piece {
  const style = STYLES[mark];
  return {
    key: `legend ${mark}`,
    width: 36,
    height: 36,
    paint(pen) {
      flood(pen, 'felt');
      fillBox(pen, style.tile, [0, 0, 36, 36], 6);
      transformed(pen, { x: 18, y: 18, scale: 0.8 }, () => style.symbol?.(pen, style.ink));
    },
  };
}
