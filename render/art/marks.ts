import type { Colour } from '../palette.ts';
import type { Pen } from '../picture.ts';
import { fillPath, stroke, transformed } from './pen.ts';
import { ARROW, EYE, PERSON, POINTER } from './shapes.ts';

interface Badge {
  readonly shape: string;
  /** On a card it has this colour and a dark outline, unless it has a `solid` colour instead. */
  readonly colour: Colour;
  readonly solid?: Colour;
}

/** Signs that say what a colour says, for those who cannot tell the colours apart. */
export const BADGES: Readonly<Record<'movable' | 'turned' | MoveMark, Badge>> = {
  movable: { shape: POINTER, colour: 'lime', solid: 'felt' },
  turned: { shape: EYE, colour: 'blue', solid: 'blue' },
  hinted: { shape: ARROW, colour: 'cyan' },
  played: { shape: PERSON, colour: 'pink', solid: 'plum' },
};

interface MarkStyle {
  readonly paper: Colour;
  /** Goes around the card and its load. */
  readonly frame?: Colour;
  readonly badge?: keyof typeof BADGES;
}

const styles = {
  none: { paper: 'paper' },
  movable: { paper: 'lime', badge: 'movable' },
  turned: { paper: 'paper', badge: 'turned' },
  'turned and movable': { paper: 'lime', badge: 'turned' },
  moved: { paper: 'cream', frame: 'gold' },
  'moved and movable': { paper: 'lime', frame: 'gold', badge: 'movable' },
  hinted: { paper: 'ice', frame: 'cyan', badge: 'hinted' },
  played: { paper: 'blush', frame: 'pink', badge: 'played' },
  'played and hinted': { paper: 'ice', frame: 'pink', badge: 'hinted' },
} as const;

export type Mark = keyof typeof styles;
export const MARK_STYLES: Readonly<Record<Mark, MarkStyle>> = styles;

/** The marks of a move that has yet to be made, which also show where it lands. */
export type MoveMark = 'played' | 'hinted';

/** Paints a mark's badge in the gap between a card's rank and its suit. */
export function paintBadge(pen: Pen, mark: Mark, rank: number): void {
  const { badge } = MARK_STYLES[mark];
  if (!badge) return;
  const { shape, colour, solid } = BADGES[badge];
  const spot = rank === 10 ? { x: 46.5, scale: 0.6 } : { x: 44.5, scale: 0.74 };
  transformed(pen, { ...spot, y: 18 }, () => {
    fillPath(pen, solid ?? colour, shape);
    if (!solid) stroke(pen, 'black', 2.2);
  });
}
