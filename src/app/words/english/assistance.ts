import type { Card } from '../../../engine/cards.ts';
import type { Line } from '../../contract/view.ts';
import { cardLabel } from '../notation.ts';
import { count } from './grammar.ts';

const hint = (move: string, reason: string): Line => [{ bold: `Hint: ${move}` }, ` ${reason}.`];

/** Hints, rewinds and reviews. A `move` is written as on its button. */
export const assistance = {
  turnsCard: (move: string, column: number): Line => hint(move, `turns a card in column ${column}`),
  emptiesColumn: (move: string): Line => hint(move, 'empties a column, to make room for a King'),
  uncoversFor: (move: string, card: Card, next: Card): Line =>
    hint(move, `uncovers ${cardLabel(card)} for ${cardLabel(next)}`),
  frees: {
    'frees-ace': (move: string, card: Card): Line => hint(move, `frees an Ace, ${cardLabel(card)}`),
    'frees-for-home': (move: string, card: Card): Line =>
      hint(move, `frees ${cardLabel(card)} to go home`),
    builds: (move: string, card: Card): Line =>
      hint(move, `builds a foundation and uncovers ${cardLabel(card)}`),
    uncovers: (move: string, card: Card): Line => hint(move, `uncovers ${cardLabel(card)}`),
  },
  noHint: {
    lost: "This game can't be won from here.",
    unknown: "I couldn't tell in time whether this can be won.",
  },
  rewindOffer: 'Rewind goes back to the last position known to be winnable.',
  rewound: (moves: number): string =>
    `${moves > 0 ? `Went back ${count(moves, 'move')}. ` : ''}The game can be won from here.`,
  lostFromStart: "This deal couldn't be won from the start. No move of yours lost it.",
  undecided: "I couldn't tell in time where this game can still be won.",
  lostBy: (move: number): string => `It was lost by move ${move}, but I couldn't tell when.`,
  stillWinnable: (better: string): Line => [
    { bold: 'This game could still be won.' },
    ` ${better} keeps it alive.`,
  ],
  losingMove: (number: number, played: string, better: string): Line => [
    { bold: `Move ${number}, ${played}, lost the game.` },
    ` Here is the board just before: ${better} kept it alive.`,
  ],
  lastChance: (number: number, better: string, lostBy?: number): Line => [
    { bold: `Before move ${number}, ${better} led to a win.` },
    lostBy === undefined
      ? " I couldn't tell whether it was lost after that."
      : ` It was lost by move ${lostBy}, but I couldn't tell which move did it.`,
  ],
};
