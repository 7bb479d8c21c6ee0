import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { fillDisc, fillPath, transformed } from './pen.ts';

export type Mark = 'none' | 'moved' | 'turned' | 'hinted' | 'target';

/** A marked card's paper, and the frame around it and its load. Each also has its own badge. */
export const MARK_STYLES: Readonly<Record<Mark, { paper: Colour; frame?: Colour }>> = {
  none: { paper: 'paper' },
  turned: { paper: 'paper' },
  moved: { paper: 'cream', frame: 'gold' },
  hinted: { paper: 'ice', frame: 'cyan' },
  target: { paper: 'ice', frame: 'cyan' },
};

export const ARROW = 'M-4 -12 L4 -12 L4 0 L11 0 L0 13 L-11 0 L-4 0 Z';
export const SPARKLE = 'M0 -15 Q2 -2 12 0 Q2 2 0 15 Q-2 2 -12 0 Q-2 -2 0 -15 Z';

/** Paints a mark's badge between a card's rank and its suit. */
export function paintBadge(pen: Pen, mark: Mark): void {
  transformed(pen, { x: 54, y: 21 }, () => {
    if (mark === 'hinted' || mark === 'target') {
      const turn = mark === 'hinted' ? -Math.PI / 2 : Math.PI;
      transformed(pen, { scale: 0.9, turn }, () => fillPath(pen, 'blue', ARROW));
    } else if (mark === 'turned') {
      fillDisc(pen, 'blue', 0, 0, 12);
      transformed(pen, { scale: 0.72 }, () => fillPath(pen, 'gold', SPARKLE));
    }
  });
}
