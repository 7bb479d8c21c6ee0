import { settle } from '../../engine/automatic.ts';
import {
  type Board,
  COLUMN_COUNT,
  columnOf,
  isHome,
  isWon,
  type Move,
} from '../../engine/board.ts';
import { type Card, KING, rankOf } from '../../engine/cards.ts';
import { choices, violation } from '../../engine/moves.ts';
import type { Parsed } from '../../engine/notation.ts';
import { applyMove, type Position, visible } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardLabel, either, moveLabel } from '../words.ts';
import { explainAbsence, explainMisfit, explainNoMove, explainViolation } from './move-refusals.ts';
import type { Token } from './move-tokens.ts';

/** Works out which moves the tokens mean, by playing them one after another. */
export function readMoves(
  start: Position,
  tokens: readonly Token[],
  rules: Rules,
  automatic: boolean,
): Parsed<{ moves: Move[]; end: Position }> {
  // In "7h 8s, as" commas part the moves. In "7h, 8s" the comma may be all that parts the cards.
  const commasPart = tokens.slice(1).some((token) => token.joint !== 'then');
  const moves: Move[] = [];
  let position = start;
  for (let index = 0, ordinal = 1; !isWon(position.home); ordinal++) {
    const [source, next] = tokens.slice(index, index + 2);
    if (!source) break;
    const board = visible(position);
    const target = next && isTarget(board, source, next, rules, commasPart) ? next : undefined;
    index += target ? 2 : 1;
    const several = ordinal > 1 || index < tokens.length;
    // A pasted line may spell out moves that have happened by themselves.
    const isDone = source.kind === 'card' && isHome(board.home, source.card);
    if (several && isDone && (!target || target.kind === 'home')) continue;

    const move = resolve(board, source, target, rules);
    if (typeof move === 'string') {
      return { ok: false, reason: several ? `Nothing was played. Move ${ordinal}: ${move}` : move };
    }
    moves.push(move);
    position = applyMove(position, move);
    if (automatic) position = settle(position, rules).position;
  }
  return moves.length > 0
    ? { ok: true, value: { moves, end: position } }
    : { ok: false, reason: 'Those cards are already home.' };
}

/** Whether `next` says where `source` goes, rather than starting another move. */
function isTarget(
  board: Board,
  source: Token,
  next: Token,
  rules: Rules,
  commasPart: boolean,
): boolean {
  if (next.joint === 'onto') return true;
  if (next.joint === 'then' && commasPart) return next.kind === 'home' || next.kind === 'empty';
  if (next.kind !== 'card' || source.kind !== 'card') return true;
  if (typeof resolve(board, source, next, rules) !== 'string') return true;
  if (next.joint === 'then' || isHome(board.home, source.card)) return false;
  const [only, other] = movesOf(board, source.card, rules);
  if (!only) return true;
  if (only.to === 'home' && !other) return false;
  // A slip such as "7h 8d" must be refused, not played as two lone cards.
  const adjacent = Math.abs(rankOf(source.card) - rankOf(next.card)) <= 1;
  return adjacent || isExposed(board, next.card) || columnOf(board, next.card) < 0;
}

/** The move, or the reason why there is none. */
function resolve(
  board: Board,
  source: Token,
  target: Token | undefined,
  rules: Rules,
): Move | string {
  for (const token of [source, target]) {
    if (token?.kind === 'column' && !board.columns[token.column]) {
      return `The columns are numbered 1 to ${COLUMN_COUNT}.`;
    }
  }
  if (source.kind === 'card') {
    if (target) return aim(board, source.card, target, rules);
    return (
      single(board, movesOf(board, source.card, rules)) ?? explainNoMove(board, source.card, rules)
    );
  }
  if (source.kind !== 'column' || !target)
    return 'Name the card first, then where it goes, as in 7h 8s.';
  const fitting = (board.columns[source.column]?.up ?? [])
    .map((card) => aim(board, card, target, rules))
    .filter((move) => typeof move !== 'string');
  return single(board, fitting) ?? `No card in column ${source.column + 1} can go there.`;
}

function aim(board: Board, card: Card, target: Token, rules: Rules): Move | string {
  if (columnOf(board, card) < 0) return explainAbsence(board, card);
  let to: Move['to'] = 'home';
  if (target.kind === 'column') to = target.column;
  if (target.kind === 'empty') {
    to = board.columns.findIndex((column) => column.up.length === 0);
    if (to < 0)
      return `No column is empty${rankOf(card) === KING ? '' : ', and only a King may fill one'}.`;
  }
  if (target.kind === 'card' && !buildsHome(board, card, target.card)) {
    to = columnOf(board, target.card);
    if (!rules.fits(card, target.card)) return explainMisfit(card, target.card, rules);
    if (to < 0) return explainAbsence(board, target.card);
    if (to !== columnOf(board, card) && !isExposed(board, target.card)) {
      return `${cardLabel(target.card)} is covered, and cards go only on an exposed card.`;
    }
  }
  const broken = violation(board, { card, to }, rules);
  return broken ? explainViolation(broken, board, { card, to }, rules) : { card, to };
}

/** "2s on as", with the Ace at home, names the foundation. */
function buildsHome(board: Board, card: Card, onto: Card): boolean {
  return isHome(board.home, onto) && card - onto === 4;
}

function single(board: Board, moves: readonly Move[]): Move | string | undefined {
  if (moves.length <= 1) return moves[0];
  return `Which do you mean: ${either(moves.map((move) => moveLabel(board, move)))}?`;
}

function movesOf(board: Board, card: Card, rules: Rules): Move[] {
  return choices(board, rules).filter((move) => move.card === card);
}

function isExposed(board: Board, card: Card): boolean {
  return board.columns.some((column) => column.up.at(-1) === card);
}
