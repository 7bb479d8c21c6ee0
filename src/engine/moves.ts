import {
  type Board,
  columnOf,
  isHome,
  isNextHome,
  type Move,
  type VisibleColumn,
} from './board.ts';
import { type Card, cardOf, KING, rankOf, SUITS } from './cards.ts';
import type { Rules } from './rules.ts';

const KINGS = SUITS.map((suit) => cardOf(KING, suit));

/** The rule that forbids a move. */
export type Violation =
  | 'already-home'
  | 'not-face-up'
  | 'covered'
  | 'out-of-turn'
  | 'same-column'
  | 'king-only'
  | 'no-fit';

/** Legality needs no more than this, which a board and a position both have. */
interface FaceUp {
  readonly columns: readonly Pick<VisibleColumn, 'up'>[];
  readonly home: Board['home'];
}

/** The one judge of legality: buttons, typed moves and checked solutions all go through it. */
export function violation(board: FaceUp, { card, to }: Move, rules: Rules): Violation | undefined {
  if (isHome(board.home, card)) return 'already-home';
  const from = columnOf(board, card);
  if (from < 0) return 'not-face-up';
  if (to === 'home') {
    if (board.columns[from]?.up.at(-1) !== card) return 'covered';
    return isNextHome(board.home, card) ? undefined : 'out-of-turn';
  }
  if (to === from) return 'same-column';
  const column = board.columns[to];
  if (!column) return 'no-fit';
  const target = column.up.at(-1);
  if (target === undefined) return rankOf(card) === KING ? undefined : 'king-only';
  return rules.fits(card, target) ? undefined : 'no-fit';
}

/** Every legal move, in the order that the board reads: left to right, top to bottom. */
export function legalMoves(board: Board, rules: Rules): Move[] {
  const moves: Move[] = [];
  const consider = (move: Move): void => {
    if (violation(board, move, rules) === undefined) moves.push(move);
  };
  for (const [to, { up }] of board.columns.entries()) {
    const exposed = up.at(-1);
    for (const card of exposed === undefined ? KINGS : rules.guestsOf(exposed))
      consider({ card, to });
    if (exposed !== undefined) consider({ card: exposed, to: 'home' });
  }
  const from = ({ card }: Move): number => columnOf(board, card);
  const depth = (move: Move): number => board.columns[from(move)]?.up.indexOf(move.card) ?? 0;
  const target = ({ to }: Move): number => (to === 'home' ? -1 : to);
  return moves.sort((a, b) => from(a) - from(b) || depth(a) - depth(b) || target(a) - target(b));
}

/** The moves worth offering: empty columns count as one, and a King that heads a column stays. */
export function choices(board: Board, rules: Rules): Move[] {
  const firstEmpty = board.columns.findIndex((column) => column.up.length === 0);
  return legalMoves(board, rules).filter(({ card, to }) => {
    if (to === 'home' || board.columns[to]?.up.length !== 0) return true;
    return to === firstEmpty && !headsColumn(board, card);
  });
}

export function headsColumn(board: Board, card: Card): boolean {
  return board.columns.some((column) => column.hidden === 0 && column.up[0] === card);
}
