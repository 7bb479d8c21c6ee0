import {
  type Board,
  COLUMN_COUNT,
  columnOf,
  isHome,
  type Move,
  sameMove,
  targetOf,
} from '../../engine/board.ts';
import { type Card, KING, rankOf, suitOf } from '../../engine/cards.ts';
import { choices } from '../../engine/moves.ts';
import type { Rules } from '../../engine/rules.ts';
import { absentCard, illegalMove, type Problem, stuckCard } from './problems.ts';
import type { Token } from './tokens.ts';

/** The tokens of one move: what moves, and perhaps where to. */
export interface Phrase {
  readonly source: Token;
  readonly target?: Token;
}

export function isMove(meaning: Move | Problem): meaning is Move {
  return !('code' in meaning);
}

/** The one legal move that a phrase means, or why there is none. */
export function meaningOf(board: Board, { source, target }: Phrase, rules: Rules): Move | Problem {
  if (source.kind === 'card') {
    if (target) return moveTo(board, source.card, target, rules);
    const moves = movesOf(board, source.card, rules);
    return onlyMove(board, moves) ?? stuckCard(board, source.card, rules);
  }
  if (source.kind !== 'number' || !target) return { code: 'card-first' };
  return (
    onlyMove(board, movesByNumber(board, source.number, target, rules)) ?? { code: 'no-move-fits' }
  );
}

export function movesOf(board: Board, card: Card, rules: Rules): Move[] {
  return choices(board, rules).filter((move) => move.card === card);
}

function onlyMove(board: Board, moves: readonly Move[]): Move | Problem | undefined {
  return moves.length > 1 ? { code: 'several-moves-fit', board, moves } : moves[0];
}

/** "3 on 4" may mean columns or ranks. */
function movesByNumber(board: Board, number: number, target: Token, rules: Rules): Move[] {
  const reachesTarget = (move: Move): boolean => {
    const meant = moveTo(board, move.card, target, rules);
    return isMove(meant) && sameMove(meant, move);
  };
  const fitsAsColumn = (move: Move): boolean =>
    columnOf(board, move.card) === number - 1 && reachesTarget(move);
  const fitsAsRank = (move: Move): boolean => {
    if (rankOf(move.card) !== number) return false;
    if (target.kind !== 'number') return reachesTarget(move);
    const landing = targetOf(board, move);
    return landing !== undefined && rankOf(landing) === target.number;
  };
  return choices(board, rules).filter((move) => fitsAsColumn(move) || fitsAsRank(move));
}

function moveTo(board: Board, card: Card, target: Token, rules: Rules): Move | Problem {
  if (columnOf(board, card) < 0) return absentCard(board, card);
  const to = destinationOf(board, card, target, rules);
  if (typeof to === 'object') return to;
  return illegalMove(board, { card, to }, rules) ?? { card, to };
}

function destinationOf(
  board: Board,
  card: Card,
  target: Token,
  rules: Rules,
): Move['to'] | Problem {
  switch (target.kind) {
    case 'home':
      return 'home';
    case 'number':
      if (board.columns[target.number - 1]) return target.number - 1;
      return { code: 'no-such-column', columns: COLUMN_COUNT };
    case 'empty': {
      const empty = board.columns.findIndex((column) => column.up.length === 0);
      if (empty >= 0) return empty;
      return { code: rankOf(card) === KING ? 'no-empty-column' : 'no-empty-column-or-king' };
    }
    case 'card':
      return placeOf(board, card, target.card, rules);
  }
}

/** Where `card` goes in order to lie on `target`. */
function placeOf(board: Board, card: Card, target: Card, rules: Rules): Move['to'] | Problem {
  // "2s on as", with the Ace at home, names the foundation.
  const follows = suitOf(card) === suitOf(target) && rankOf(card) === rankOf(target) + 1;
  if (follows && isHome(board.home, target)) return 'home';
  if (!rules.fits(card, target)) return { code: 'no-fit', card, target, rules: rules.name };
  const column = columnOf(board, target);
  if (column < 0) return absentCard(board, target);
  const isExposed = board.columns[column]?.up.at(-1) === target;
  return isExposed || column === columnOf(board, card)
    ? column
    : { code: 'target-covered', target };
}
