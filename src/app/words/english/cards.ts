import { type Board, type Move, targetOf } from '../../../engine/board.ts';
import { type Card, rankOf, type Suit, suitOf } from '../../../engine/cards.ts';
import { cardLabel, moveWriter } from '../notation.ts';

const RANKS = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const SUITS: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

function spoken(card: Card): string {
  return `${RANKS[rankOf(card) - 1] ?? ''} of ${SUITS[suitOf(card)]}`;
}

export const cards = {
  /** `7♥` */
  label: cardLabel,

  /** `Five of clubs` */
  spoken,

  /** `7♥ → 8♠`, `10♦ → home` or `K♣ → empty` */
  move: moveWriter('home', 'empty'),

  spokenMove: (board: Board, move: Move): string => {
    const target = targetOf(board, move);
    if (target !== undefined) return `${spoken(move.card)} onto ${spoken(target)}`;
    if (move.to === 'home') return `${spoken(move.card)} home`;
    return `${spoken(move.card)} to an empty column`;
  },
};
