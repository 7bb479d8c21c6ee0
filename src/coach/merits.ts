import { isAutomatic, isSafe, settle } from '../engine/automatic.ts';
import { blind } from '../engine/blind.ts';
import { type Board, columnOf, isHome, isNextHome, isWon, type Move } from '../engine/board.ts';
import { type Card, cardOf, DECK, KING, rankOf, SUITS } from '../engine/cards.ts';
import { headsColumn, violation } from '../engine/moves.ts';
import { applyMove, visible } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Merit } from './contract.ts';

/** What is meant to follow a move, so that its merit names the cards that the next hint will. */
interface Sequel {
  /** The card whose move this one leads up to, if it only changes hosts. */
  readonly aim: Card | undefined;
  /** The cards to move from the board after it, the first to go first. */
  readonly order: (after: Board) => readonly Card[];
}

const NO_SEQUEL: Sequel = { aim: undefined, order: () => [] };

/** What a move achieves. */
export function meritOf(board: Board, move: Move, rules: Rules, { aim, order } = NO_SEQUEL): Merit {
  const position = blind(board);
  if (isAutomatic(position, move, rules)) {
    return { code: isSafe(board.home, move.card, rules) ? 'safe-home' : 'finishes' };
  }
  const next = applyMove(position, move);
  if (isWon(settle(next, rules).position.home)) return { code: 'finishes' };

  const after = visible(next);
  const firstOf = (cards: readonly Card[]): Card | undefined =>
    (cards.length > 1 ? order(after).find((each) => cards.includes(each)) : undefined) ?? cards[0];
  const column = columnOf(board, move.card);
  const card = beneath(board, move.card);
  if (card === undefined) {
    if (board.columns[column]?.hidden !== 0) return { code: 'turns-card', column };
    const kings = kingsInNeed(after, rules);
    if (kings.length === 0) return { code: 'empties', column };
    return {
      code: 'makes-room',
      column,
      king: firstOf(kings.filter((king) => !isFaceDown(after, king))),
    };
  }

  const guests = misplaced(after, rules).filter(
    (guest) => !violation(after, { card: guest, to: column }, rules),
  );
  const isSwap = move.to !== 'home' && rules.fits(move.card, card);
  if (isSwap && aim !== undefined && aim !== card && columnOf(board, aim) >= 0) {
    if (guests.includes(aim)) return { code: 'frees-host', card, guest: aim };
    if (aim !== move.card) return { code: 'prepares', card: aim };
  }
  if (isNextHome(after.home, card)) return { code: 'frees-for-home', card };
  const guest = firstOf(guests);
  return guest === undefined ? { code: 'uncovers', card } : { code: 'frees-host', card, guest };
}

/** The Kings that have yet to head a column, face-down ones too. */
export function kingsInNeed(board: Board, rules: Rules): Card[] {
  const waiting = misplaced(board, rules);
  const kings = SUITS.map((suit) => cardOf(KING, suit));
  return kings.filter((king) => waiting.includes(king) || isFaceDown(board, king));
}

function beneath(board: Board, card: Card): Card | undefined {
  const up = board.columns[columnOf(board, card)]?.up ?? [];
  return up[up.indexOf(card) - 1];
}

/** The cards that were face down on one board, and are face up or home on a later one. */
export function turnedCards(before: Board, after: Board): Card[] {
  return DECK.filter((card) => isFaceDown(before, card) && !isFaceDown(after, card));
}

export function isFaceDown(board: Board, card: Card): boolean {
  return !isHome(board.home, card) && columnOf(board, card) < 0;
}

/** The face-up cards that lie on no host. */
export function misplaced(board: Board, rules: Rules): Card[] {
  return board.columns.flatMap(({ up }) =>
    up.filter((card, index) => {
      const under = up[index - 1];
      if (under !== undefined) return !rules.fits(card, under);
      return rankOf(card) !== KING || !headsColumn(board, card);
    }),
  );
}
