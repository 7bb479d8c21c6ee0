import { targetOf } from '../../../engine/board.ts';
import { cardLabel } from '../notation.ts';
import type { Translated } from '../translation.ts';
import { moveLabel, spoken, TARGET_RANKS } from './grammar.ts';

export const cards: Translated<'cards'> = {
  label: cardLabel,
  spoken: (card) => spoken(card),
  move: moveLabel,
  spokenMove: (board, move) => {
    const target = targetOf(board, move);
    if (target !== undefined) return `${spoken(move.card)} на ${spoken(target, TARGET_RANKS)}`;
    return `${spoken(move.card)} ${move.to === 'home' ? 'в дом' : 'в пустой столбец'}`;
  },
};
