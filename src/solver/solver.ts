import type { Solver } from './contract.ts';
import { diagnose } from './diagnose.ts';
import { hintFromPlan } from './hint.ts';
import { findPuzzle, findPuzzles } from './puzzles/orders.ts';
import { accuracyOf, review } from './review.ts';
import type { Run } from './runner.ts';

/** A game with fewer says too little of its player to count in their stats. */
const LEAST_CHOICES = 5;

/** Reviews and diagnoses are made of several jobs, so that other players get turns in between. */
export function createSolver(run: Run, close: () => Promise<void>): Solver {
  return {
    solve: async (position, rules, asker) =>
      (await run('solve', { position, rules }, asker)) ?? { verdict: 'unknown' },
    findDeal: (order, asker) => run('findDeal', order, asker),
    rateDeal: (number, rules, asker) => run('rateDeal', { number, rules }, asker),
    hint: async (request, asker) => (await run('hint', request, asker)) ?? hintFromPlan(request),
    review: (request, asker) => review(request, run, asker),
    async accuracy(history, asker, helped = []) {
      const appraisal = await run('appraise', history, asker);
      const choices = appraisal?.choices.filter(({ index }) => !helped.includes(index)) ?? [];
      return choices.length >= LEAST_CHOICES ? accuracyOf(choices) : undefined;
    },
    playOut: (position, rules, asker) => run('playOut', { position, rules }, asker),
    diagnose: (positions, rules, asker) =>
      diagnose(positions, (position, nodes) => run('probe', { position, rules, nodes }, asker)),
    findPuzzle: (order, asker) => findPuzzle(order, run, asker),
    findPuzzles: (order, asker) => findPuzzles(order, run, asker),
    close,
  };
}
