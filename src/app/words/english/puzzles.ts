import type { Line } from '../../contract/view.ts';
import { line } from '../parts.ts';
import { count } from './grammar.ts';

/** Rated puzzles, and what a puzzle says in a daily or a race. */
export const puzzles = {
  goal: (length: number): string => `Turn a card in ${count(length, 'move')}`,
  /** The goal, for a picture. */
  title: (length: number): string => `Turn a card in ${length}`,
  movesLeft: (left: number): string => `${count(left, 'move')} left`,
  solvedBanner: 'Solved!',
};

export const puzzleObjections = {
  'not-in-puzzle': line('There is none of that in a puzzle. Play one of the moves.'),
  'few-moves-left': (most: number): Line => [
    `This try has only ${count(most, 'move')} left, so I played none of those.`,
  ],
};
