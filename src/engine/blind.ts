import type { Board } from './board.ts';
import type { Card } from './cards.ts';
import type { Position } from './position.ts';

/** Stands in for a card that nobody has seen. Its rank is so low that nothing fits it. */
export const UNSEEN: Card = -8;

/** A position built from visible cards alone, for looking ahead without learning any secret. */
export function blind({ columns, home }: Board): Position {
  return {
    columns: columns.map(({ hidden, up }) => ({ down: Array<Card>(hidden).fill(UNSEEN), up })),
    home,
  };
}
