import { settle } from '../engine/automatic.ts';
import { blind } from '../engine/blind.ts';
import { type Board, isWon, type Move, turnedColumn } from '../engine/board.ts';
import type { Card } from '../engine/cards.ts';
import { violation } from '../engine/moves.ts';
import { applyMove, type Position, visible } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { FollowUp, Merit } from './contract.ts';
import { meritOf } from './merits.ts';
import { consider } from './opinion.ts';

/** A line stops after this many moves, even with no payoff. */
const MAX_LINE = 10;
/** A sentence names no more moves than this. */
const MAX_NAMED = 6;
/** These will do as a payoff where no card turns soon. */
const LESSER_PAYOFFS: readonly Merit['code'][] = ['frees-for-home', 'makes-room', 'empties'];

interface Played {
  readonly move: Move;
  readonly isAutomatic: boolean;
  readonly after: Position;
}

/** `first`, and then the coach's moves until a card turns or the game is won. */
export function lineFrom(board: Board, first: Move, rules: Rules): Move[] {
  return untilPayoff(board, rules, (now, index) => (index ? consider(now, rules).move : first));
}

/** Plays the moves that `next` gives, with automatic moves on, until a card turns or none is left. */
export function untilPayoff(
  board: Board,
  rules: Rules,
  next: (now: Board, index: number) => Move | undefined,
): Move[] {
  const line: Move[] = [];
  for (let now = board; line.length < MAX_LINE && turnedColumn(board, now) === undefined;) {
    const move = next(now, line.length);
    if (!move) break;
    line.push(move);
    now = visible(settle(applyMove(blind(now), move), rules).position);
  }
  return line;
}

/** What a line's first move leads up to. Undefined if that move is the payoff, or none is near. */
export function followUpOf(
  board: Board,
  line: readonly Move[],
  rules: Rules,
): FollowUp | undefined {
  const played = withAutomaticMoves(board, line, rules);
  const upTo = (last: number, payoff: Merit): FollowUp | undefined => {
    const moves = neededMoves(board, played.slice(0, last + 1), rules);
    return moves.length > MAX_NAMED ? undefined : { moves: moves.slice(1), payoff };
  };
  const merits = played.map(({ move, after }, index): Merit => {
    const column = turnedColumn(board, visible(after));
    if (column !== undefined) return { code: 'turns-card', column };
    const before = played[index - 1]?.after;
    const order = (): Card[] => played.slice(index + 1).map((later) => later.move.card);
    return meritOf(before ? visible(before) : board, move, rules, { aim: undefined, order });
  });
  const firstOf = (codes: readonly Merit['code'][]): FollowUp | undefined => {
    const index = merits.findIndex(({ code }) => codes.includes(code));
    return merits[index] && upTo(index, merits[index]);
  };
  const followUp = firstOf(['turns-card', 'finishes']) ?? firstOf(LESSER_PAYOFFS);
  return followUp?.moves.length ? followUp : undefined;
}

/** It leaves out the automatic moves that end a game. */
function withAutomaticMoves(board: Board, line: readonly Move[], rules: Rules): Played[] {
  const played: Played[] = [];
  let after = blind(board);
  for (const move of line) {
    after = applyMove(after, move);
    played.push({ move, isAutomatic: false, after });
    const settled = settle(after, rules);
    if (isWon(settled.position.home)) break;
    for (const automatic of settled.moves) {
      after = applyMove(after, automatic);
      played.push({ move: automatic, isAutomatic: true, after });
    }
  }
  return played;
}

/** An automatic move is worth naming only if the moves after it could not be made without it. */
function neededMoves(board: Board, played: readonly Played[], rules: Rules): Move[] {
  let kept = played;
  for (const candidate of played.slice(0, -1).reverse()) {
    const without = kept.filter((one) => one !== candidate);
    if (candidate.isAutomatic && isPlayable(board, without, rules)) kept = without;
  }
  return kept.map(({ move }) => move);
}

function isPlayable(board: Board, played: readonly Played[], rules: Rules): boolean {
  let position = blind(board);
  for (const { move } of played) {
    if (violation(position, move, rules)) return false;
    position = applyMove(position, move);
  }
  return true;
}
