import { rankLabel } from '../../src/engine/cards.ts';
import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { strokePath } from './pen.ts';
import { write } from './writing.ts';

const QUEEN = 12;
const BASELINE = 30;

// The font's Q is a narrow O with a tail below the line, where the next card would cover it. This
// one is round, and its tail crosses the bowl.
const QUEEN_BOWL = `M19.5 6 C26 6 29.5 10.5 29.5 17 C29.5 23.5 26 28 19.5 28
  C13 28 9.5 23.5 9.5 17 C9.5 10.5 13 6 19.5 6 Z`;
const QUEEN_TAIL = 'M20.5 19 L32 28.5';

/** Paints a rank in a card's top left corner. None of it hangs below the line. */
export function paintRank(pen: Pen, rank: number, ink: Colour): void {
  if (rank === QUEEN) {
    strokePath(pen, ink, 4.2, QUEEN_BOWL);
    strokePath(pen, ink, 4.4, QUEEN_TAIL);
    return;
  }
  const style = { y: BASELINE, size: 37, ink, align: 'left' } as const;
  if (rank === 10) {
    write(pen, '1', { ...style, x: 5 });
    write(pen, '0', { ...style, x: 17 });
  } else {
    write(pen, rankLabel(rank), { ...style, x: 7 });
  }
}
