import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Vire uma carta em ${count(length, 'jogada')}`,
  title: (length) => `Vire em ${length}`,
  movesLeft: (left) => `mais ${count(left, 'jogada')}`,
  solvedBanner: 'Resolvido!',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('Isso não vale em um problema. Faça uma das jogadas.'),
  'few-moves-left': (most) => [
    `Esta tentativa só tem mais ${count(most, 'jogada')}, então nada foi jogado.`,
  ],
};
