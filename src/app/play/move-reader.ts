import { settle } from '../../engine/automatic.ts';
import {
  type Board,
  COLUMN_COUNT,
  columnOf,
  isHome,
  isWon,
  type Move,
  sameMove,
  targetOf,
} from '../../engine/board.ts';
import { type Card, KING, rankOf } from '../../engine/cards.ts';
import { choices, violation } from '../../engine/moves.ts';
import type { Parsed } from '../../engine/notation.ts';
import { applyMove, type Position, visible } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardLabel, either, moveLabel } from '../old-words.ts';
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
  const commasPart = tokens.slice(1).some((token) => token.joint !== 'comma');
  const moves: Move[] = [];
  let position = start;
  for (let index = 0, ordinal = 1; !isWon(position.home); ordinal++) {
    const [source, next, third] = tokens.slice(index, index + 3);
    if (!source) break;
    const board = visible(position);
    const isParted = next && (next.joint === 'then' || (next.joint === 'comma' && commasPart));
    const startsAnother =
      next &&
      (isParted
        ? next.kind === 'card' || next.kind === 'number'
        : standsAlone(position, rules, source, next, third));
    const target = startsAnother ? undefined : next;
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

/** Whether `source` is a whole move although `next` follows it closely. */
function standsAlone(
  position: Position,
  rules: Rules,
  source: Token,
  next: Token,
  third?: Token,
): boolean {
  if (source.kind !== 'card' || next.kind !== 'card' || next.joint === 'onto') return false;
  const board = visible(position);
  if (typeof aim(board, source.card, next, rules) !== 'string') return false;
  if (next.joint === 'comma' || isHome(board.home, source.card)) return true;
  // Two cards are otherwise one move, so that a slip is refused and not played as two. The
  // exception is a card that can only go home, before another such card or a whole move.
  const [only, other] = movesOf(board, source.card, rules);
  if (only?.to !== 'home' || other) return false;
  const after = visible(applyMove(position, only));
  if (third && third.joint !== 'comma' && third.joint !== 'then') return true;
  return isHome(after.home, next.card) || !violation(after, { card: next.card, to: 'home' }, rules);
}

/** The move, or the reason why there is none. */
function resolve(
  board: Board,
  source: Token,
  target: Token | undefined,
  rules: Rules,
): Move | string {
  if (source.kind === 'card') {
    if (target) return aim(board, source.card, target, rules);
    return (
      single(board, movesOf(board, source.card, rules)) ?? explainNoMove(board, source.card, rules)
    );
  }
  if (source.kind !== 'number' || !target)
    return 'Name the card first, then where it goes, as in 7h 8s.';
  // "3 on 4" may mean columns or ranks. It is played only if that comes to one move.
  const fitting = choices(board, rules).filter((move) => {
    const landing = targetOf(board, move);
    const reaches = (): boolean => {
      const aimed = aim(board, move.card, target, rules);
      return typeof aimed !== 'string' && sameMove(aimed, move);
    };
    if (columnOf(board, move.card) === source.number - 1 && reaches()) return true;
    if (rankOf(move.card) !== source.number) return false;
    return target.kind === 'number'
      ? landing !== undefined && rankOf(landing) === target.number
      : reaches();
  });
  return (
    single(board, fitting) ?? 'No move fits that. Name the cards with their suits, as in 7h 8s.'
  );
}

function aim(board: Board, card: Card, target: Token, rules: Rules): Move | string {
  if (columnOf(board, card) < 0) return explainAbsence(board, card);
  let to: Move['to'] = 'home';
  if (target.kind === 'number') {
    to = target.number - 1;
    if (!board.columns[to]) return `The columns are numbered 1 to ${COLUMN_COUNT}.`;
  }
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
