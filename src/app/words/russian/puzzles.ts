import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { moves } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Откройте карту за ${moves(length)}`,
  title: (length) => `Открыть за ${moves(length)}`,
  movesLeft: (left) => `ещё ${moves(left)}`,
  solvedBanner: 'Решено!',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('В задаче так нельзя. Сделайте один из ходов.'),
  'few-moves-left': (most) => [
    `В этой попытке ещё только ${moves(most)}, поэтому ничего не сыграно.`,
  ],
};
