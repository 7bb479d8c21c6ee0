import type { Line } from '../../contract/view.ts';
import { line } from '../parts.ts';

/** The guided game. Its cards are always the same, so the sentences name them. */
export const lesson = {
  /** The button, and the picture's title. At most 24 characters. */
  start: 'How to play',
  heading: (step: number, steps: number, title: string): string =>
    `Step ${step} of ${steps}: ${title}`,
  steps: {
    fit: {
      title: 'Move a card',
      rule: 'You win by sending every card home, to the four piles at the top. To dig cards out, move one onto the last card of another column. That must be one rank higher and of the other colour.',
      ask: 'Where can the J♥ go? Tap its move.',
    },
    turn: {
      title: 'Turn a card',
      rule: 'A face-down card turns over once nothing covers it. A ⭐ marks the moves that do that.',
      ask: 'Uncover the hidden card in column 2.',
    },
    load: {
      title: 'Move a buried card',
      rule: 'Any face-up card can move, however deep it lies. Its load, the cards on top of it, comes along in whatever order.',
      ask: 'Move the Q♦ in column 1, with its load.',
    },
    king: {
      title: 'Kings',
      rule: 'Only a King can go to an empty column.',
      ask: 'Fill column 4.',
    },
    home: {
      title: 'Go home',
      rule: 'Each suit goes home in order, from Ace to King. Here, every suit is home up to its 8.',
      ask: 'Send the next card home.',
    },
  },
  notThisStep: (move: string): string =>
    `${move} is allowed, but it isn't what this step asks for.`,
  tryThis: (move: string): Line => ['Try ', { bold: move }, '.'],
  won: line({ bold: 'You won!' }, ' The other cards went home by themselves.'),
  realGames: 'In a real game, every move on a button is allowed. Turn hidden cards first.',
  dailyIsIn: (channel: string): Line => ["For today's daily, go back to ", { channel }, '.'],
};
