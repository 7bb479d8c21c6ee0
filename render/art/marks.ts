import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { fillPath, stroke, transformed } from './pen.ts';

export type Mark = 'none' | 'moved' | 'turned' | 'hinted';

/** A marked card's paper, and the frame around it and its load. */
export const MARK_STYLES: Readonly<Record<Mark, { paper: Colour; frame?: Colour }>> = {
  none: { paper: 'paper' },
  turned: { paper: 'paper' },
  moved: { paper: 'cream', frame: 'gold' },
  hinted: { paper: 'ice', frame: 'cyan' },
};

export const ARROW = 'M-4 12 L4 12 L4 0 L11 0 L0 -13 L-11 0 L-4 0 Z';
export const STAR =
  'M0 -16 L4.7 -5.5 L16 -4.4 L7.6 3.3 L10 14.5 L0 8.8 L-10 14.5 L-7.6 3.3 L-16 -4.4 L-4.7 -5.5 Z';
export const SPARKLE = 'M0 -15 Q2 -2 13 0 Q2 2 0 15 Q-2 2 -13 0 Q-2 -2 0 -15 Z';

const BADGES: Partial<Record<Mark, { shape: string; colour: Colour }>> = {
  turned: { shape: STAR, colour: 'gold' },
  hinted: { shape: ARROW, colour: 'cyan' },
};

/** Paints a mark's badge in the gap between a card's rank and its suit. */
export function paintBadge(pen: Pen, mark: Mark, rank: number): void {
  const badge = BADGES[mark];
  if (!badge) return;
  const spot = rank === 10 ? { x: 46.5, scale: 0.6 } : { x: 42.5, scale: 0.76 };
  transformed(pen, { ...spot, y: 18 }, () => {
    fillPath(pen, badge.colour, badge.shape);
    stroke(pen, 'black', 2.2);
  });
}
