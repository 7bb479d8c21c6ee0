import type { Pen, Piece } from '../picture.ts';
import { band, type Ground, INNER_WIDTH, MARGIN } from './band.ts';
import { transformed } from './pen.ts';
import { fitted, write } from './writing.ts';

export interface LegendEntry {
  /** Tells this sign from any other. */
  readonly name: string;
  readonly label: string;
  /** Paints the sign around the origin, `SIGN_SIZE` across. */
  paint(pen: Pen): void;
}

export const SIGN_SIZE = 32;
const INDENT = SIGN_SIZE + 7;
const GAP = 16;
const LINE_ROWS = 44;

/** Signs and their meanings, on as many lines as the words need: one band, or none. */
export function legendBands(entries: readonly LegendEntry[], ground: Ground): Piece[] {
  if (entries.length === 0) return [];
  let [x, line] = [0, 0];
  const placed = entries.map((entry) => {
    const label = fitted(entry.label, 25, INNER_WIDTH - INDENT);
    const width = Math.ceil(INDENT + label.width);
    if (x > 0 && x + width > INNER_WIDTH) [x, line] = [0, line + 1];
    const spot = { x: MARGIN + x + SIGN_SIZE / 2, y: (line + 0.5) * LINE_ROWS };
    x += width + GAP;
    return { entry, label, spot };
  });
  const content = { legend: entries.map(({ name, label }) => [name, label]) };
  const legend = band({ content, height: (line + 1) * LINE_ROWS, ground }, (pen) => {
    for (const { entry, label, spot } of placed) {
      transformed(pen, spot, () => {
        entry.paint(pen);
        const writing = { x: INDENT - SIGN_SIZE / 2, y: 9, size: label.size };
        write(pen, label.text, { ...writing, ink: 'paper', align: 'left' });
      });
    }
  });
  return [legend];
}
