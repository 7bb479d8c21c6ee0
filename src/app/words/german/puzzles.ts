import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { moves, movesDative } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Decke in ${movesDative(length)} eine Karte auf`,
  title: (length) => `Aufdecken in ${length}`,
  movesLeft: (left) => `noch ${moves(left)}`,
  solvedBanner: 'Gelöst!',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('Das gibt es in einem Rätsel nicht. Spiele einen der Züge.'),
  'few-moves-left': (most) => [
    `Dieser Versuch hat nur noch ${moves(most)}, daher wurde nichts gespielt.`,
  ],
};
