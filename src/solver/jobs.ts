// The work that can be asked of a worker thread. Each answer depends on its input alone.
import { appraise as appraiseMoves, correct } from '../coach/appraisal.ts';
import type { Appraisal, Choice } from '../coach/contract.ts';
import { consider } from '../coach/opinion.ts';
import { type History, moments, present, seek } from '../engine/history.ts';
import { type Position, visible } from '../engine/position.ts';
import { RULES, type RulesName } from '../engine/rules.ts';
import type { Slip, Verdict } from './contract.ts';
import { type Answer, prove, SHORTENING_NODES, VERDICT_NODES } from './prove.ts';

export { causeOf } from './cause.ts';
export { findDeal, rateDeal } from './deals.ts';
export { hint } from './hint.ts';
export { playOut } from './play-out.ts';
export { puzzlesIn } from './puzzles/compose.ts';

interface Question {
  readonly position: Position;
  readonly rules: RulesName;
}

export function solve({ position, rules }: Question): Verdict {
  return prove(position, RULES[rules], VERDICT_NODES, SHORTENING_NODES).verdict;
}

export function probe({ position, rules, nodes }: Question & { readonly nodes: number }): Answer {
  return prove(position, RULES[rules], nodes);
}

export function appraise(history: History): Appraisal {
  const all = moments(history);
  const boards = all.map(({ position }) => visible(position));
  const moves = all.flatMap(({ last }) => last?.moves.slice(0, 1) ?? []);
  return appraiseMoves(boards, moves, RULES[history.rules]);
}

export function explainSlips(game: { history: History; slips: readonly Choice[] }): Slip[] {
  const { history, slips } = game;
  return slips.map((slip) => {
    const board = visible(present(seek(history, slip.index)).position);
    const opinion = consider(board, RULES[history.rules]);
    return { kind: 'slip', ...slip, ...correct(opinion, slip.played, slip.better) };
  });
}
