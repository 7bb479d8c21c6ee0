import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Retourne une carte en ${count(length, 'coup')}`,
  title: (length) => `Retourner en ${length}`,
  movesLeft: (left) => `encore ${count(left, 'coup')}`,
  solvedBanner: 'Résolu !',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('Ce n’est pas possible dans un problème. Joue l’un des coups.'),
  'few-moves-left': (most) => [
    `Il ne reste que ${count(most, 'coup')} dans cet essai : rien n’a été joué.`,
  ],
};
