import { type Board, type Move, sameMove } from '../engine/board.ts';
import { legalMoves } from '../engine/moves.ts';
import type { Rules } from '../engine/rules.ts';
import type { Advice, Reason } from './contract.ts';
import { consider, type Opinion } from './opinion.ts';
import { compare, purposeOf } from './reasons.ts';

/** Where the other move spoils nothing that can be named, a smaller gap is not worth a sentence. */
const TELLING_GAP = 0.05;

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

/** The coach's `move`, set against the best other step that could be played at once. */
export function explain(opinion: Opinion, move: Move): Reason {
  const purpose = purposeOf(opinion, move);
  const others = opinion.isAutomatic ? [] : opinion.options.slice(1);
  const runnerUp = others.find(({ swaps }) => swaps === 0);
  // A hint that planned a move and then faulted it would seem to contradict itself.
  if (!runnerUp || purpose.followUp?.moves.some((later) => sameMove(later, runnerUp.move))) {
    return purpose;
  }
  const comparison = compare(opinion, runnerUp.move);
  const teaches = comparison.flaw ?? comparison.chance - comparison.over.chance >= TELLING_GAP;
  return teaches ? { ...purpose, ...comparison } : purpose;
}
