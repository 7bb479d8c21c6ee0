import type { Colour } from '../palette.ts';
import { type Pen, type Piece, WIDTH } from '../picture.ts';
import { flood } from './pen.ts';
import { writeFitted } from './writing.ts';

/** The room at each side of a band. */
export const MARGIN = 19;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;

export type Ground = Extract<Colour, 'felt' | 'header'>;

/** A piece as wide as the picture. `content` is all that its look depends on, as plain JSON. */
export function band(
  { content, height, ground }: { content: unknown; height: number; ground: Ground },
  paint: (pen: Pen) => void,
): Piece {
  return {
    key: `band ${height} ${ground} ${JSON.stringify(content)}`,
    width: WIDTH,
    height,
    paint(pen) {
      flood(pen, ground);
      paint(pen);
    },
  };
}

export function gapBand(height: number, ground: Ground): Piece {
  return band({ content: 'gap', height, ground }, () => undefined);
}

/** The title of the part below it. */
export function headingBand(text: string, ground: Ground): Piece {
  return band({ content: { heading: text }, height: 58, ground }, (pen) => {
    const writing = { x: MARGIN, y: 44, size: 32, room: INNER_WIDTH };
    writeFitted(pen, text, { ...writing, ink: 'paper', align: 'left' });
  });
}
