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
    const place = move.to === 'home' ? 'sa base' : 'une colonne vide';
    return `${spoken(move.card)} sur ${target === undefined ? place : spoken(target)}`;
  },
};
