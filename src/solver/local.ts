import type { Solver } from './contract.ts';
import { findDeal, solve } from './jobs.ts';
import { createSolver } from './solver.ts';

/** Gives the pool's answers, but works on the calling thread. For tests and benchmarks. */
export function createLocalSolver(): Solver {
  return createSolver({
    solve: (question) => Promise.resolve(solve(question)),
    findDeal: (order) => Promise.resolve(findDeal(order)),
    close: () => Promise.resolve(),
  });
}
