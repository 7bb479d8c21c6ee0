import { type Board, type Move, sameMove } from '../engine/board.ts';
import { legalMoves } from '../engine/moves.ts';
import type { Rules } from '../engine/rules.ts';
import type { Advice, Reason } from './contract.ts';
import { consider, type Opinion } from './opinion.ts';
import { reasonFor } from './reasons.ts';

export function advise(board: Board, rules: Rules): Advice {
  const opinion = consider(board, rules);
  const { move } = opinion;
  const isBest = (other: Move): number => Number(move !== undefined && sameMove(move, other));
  const moves = legalMoves(board, rules)
    .map((legal) => ({ move: legal, chance: opinion.chanceOf(legal) }))
    .sort((a, b) => isBest(b.move) - isBest(a.move) || b.chance - a.chance);
  const chance = opinion.chance();
  return move
    ? { best: { move, reason: explain(opinion, move) }, chance, moves }
    : { chance, moves };
}

/** Why the coach's `move` beats the best of the other steps that could be played at once. */
export function explain(opinion: Opinion, move: Move): Reason {
  const others = opinion.isAutomatic ? [] : opinion.options.slice(1);
  return reasonFor(opinion, move, others.find(({ swaps }) => swaps === 0)?.move);
}
