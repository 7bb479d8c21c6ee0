import type { DealOrder, Solver, WinnableDeal } from './contract.ts';
import { diagnose } from './diagnose.ts';
import type { Answer, Question } from './jobs.ts';

/** Somewhere to run the functions of jobs.ts. A job that could not be run gives undefined. */
interface Runner {
  solve(question: Question): Promise<Answer | undefined>;
  findDeal(order: DealOrder): Promise<WinnableDeal | undefined>;
  close(): Promise<void>;
}

export function createSolver(runner: Runner): Solver {
  return {
    solve: async (position, rules) =>
      (await runner.solve({ position, rules }))?.verdict ?? { verdict: 'unknown' },
    findDeal: (order) => runner.findDeal(order),
    // A job for each position, so that other players' jobs get their turn in between.
    diagnose: (positions, rules) =>
      diagnose(positions, (position) => runner.solve({ position, rules })),
    close: () => runner.close(),
  };
}
