import type { Solver } from './contract.ts';
import * as jobs from './jobs.ts';
import { type Input, type JobName, merging, type Output } from './runner.ts';
import { createSolver } from './solver.ts';

// Shared, because one test after another asks for the same deals.
const run = merging(<Name extends JobName>(name: Name, input: Input<Name>) => {
  const job = jobs[name] as (input: Input<Name>) => Output<Name>;
  return Promise.resolve(job(input));
});

/** Gives the pool's answers, but works on the calling thread. For tests and benchmarks. */
export function createLocalSolver(): Solver {
  return createSolver(run, () => Promise.resolve());
}
