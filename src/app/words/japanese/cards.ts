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
    const place = move.to === 'home' ? '組札' : '空き列';
    return `${spoken(move.card)}を${target === undefined ? place : spoken(target)}へ`;
  },
};
