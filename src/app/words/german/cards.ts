import { targetOf } from '../../../engine/board.ts';
import { cardLabel } from '../notation.ts';
import type { Translated } from '../translation.ts';
import { moveLabel, spoken } from './grammar.ts';

export const cards: Translated<'cards'> = {
  label: cardLabel,
  spoken,
  move: moveLabel,
  spokenMove: (board, move) => {
    const target = targetOf(board, move);
    if (target !== undefined) return `${spoken(move.card)} auf ${spoken(target)}`;
    return `${spoken(move.card)} ${move.to === 'home' ? 'auf die Ablage' : 'in eine leere Spalte'}`;
  },
};
