import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Destapa una carta en ${count(length, 'jugada')}`,
  title: (length) => `Destapa en ${length}`,
  movesLeft: (left) => `${count(left, 'jugada')} más`,
  solvedBanner: '¡Resuelto!',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('Eso no se puede en un problema. Haz una de las jugadas.'),
  'few-moves-left': (most) => [
    `Este intento solo admite ${count(most, 'jugada')} más, así que no jugué nada.`,
  ],
};
