import type { RulesName } from '../../../engine/rules.ts';
import type { Difficulty } from '../../../solver/contract.ts';
import type { Line } from '../../contract/view.ts';
import { count } from './grammar.ts';

const RULES: Record<RulesName, string> = { yukon: 'Yukon', russian: 'Russian', alaska: 'Alaska' };

/** "in 41 moves (par 38, assisted)". */
export function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`par ${par}`]), ...(assisted ? ['assisted'] : [])];
  return `in ${count(moves, 'move')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

/** What every kind of game says around its board. */
export const board = {
  rules: RULES,
  /** Stands for a player who asked to be forgotten. */
  someone: 'Someone',

  // Short facts, which are listed with dots between them.
  deal: (rules: RulesName, number: string): string =>
    rules === 'yukon' ? `Deal ${number}` : `${RULES[rules]} deal ${number}`,
  /** For a picture or a button. */
  shortDeal: (rules: RulesName, number: string): string =>
    `${rules === 'yukon' ? 'Deal' : RULES[rules]} ${number}`,
  winnable: (difficulty: Difficulty): string => `winnable, ${difficulty}`,
  par: (par: number): string => `par ${par}`,
  moves: (moves: number): string => count(moves, 'move'),
  assisted: 'assisted',
  lastMove: (move: string): string => `Last: ${move}`,
  turned: (cards: string): string => `turned ${cards}`,
  wentHome: (cards: string): string => `${cards} went home`,
  manyWentHome: (cards: number): string => `${count(cards, 'card')} went home`,

  cousinRule: {
    russian: 'Here a card goes on one that is one rank higher and of the same suit.',
    alaska: 'Here a card goes on one that is one rank higher or lower and of the same suit.',
  },
  deadEnd: {
    'no-moves': 'No moves left.',
    circles: 'The only moves left go round in circles.',
    'no-progress': 'No move left can turn a card or send one home.',
  },
  wayOut: 'Undo, or pick a way out below.',
  noWayOut: "This deal can't be won.",
  youWon: (moves: number, par: number | undefined, assisted: boolean): Line => [
    { bold: 'You won' },
    ` ${inMoves(moves, par, assisted)}!`,
  ],
  wonBanner: 'You won!',
  outOfDate: 'That board was out of date, so nothing was played. Here is the latest.',
  restarted: 'Back at the start. Redo retraces the old moves, but a new move erases them.',
  cameBack: 'Welcome back to this game.',

  /** A move button, for a screen reader. `column` counts from 1. */
  spokenButton: (move: string, column: number, turnsCard: boolean): string =>
    `${move}, from column ${column}${turnsCard ? ', turns a card' : ''}`,

  /** The board in letters and signs, for a player without pictures. */
  text: {
    home: 'Home:',
    allHome: 'all 52 cards',
    noneHome: 'none yet',
    hidden: (cards: number): string => `(${cards} hidden)`,
    empty: 'empty',
  },

  /** The board in words. With all 52 cards face up it must fit 1,024 characters. */
  alt: {
    home: (tops: readonly string[]): string =>
      `Home: ${tops.join(', ') || 'none'}. Each column ends with its exposed card.`,
    column: (number: number, hidden: number, cards: readonly string[]): string => {
      const all = [...(hidden > 0 ? [`${hidden} face down`] : []), ...cards];
      return `Column ${number}: ${all.join(', ') || 'empty'}.`;
    },
  },
};
