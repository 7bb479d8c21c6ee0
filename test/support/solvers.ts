import type { Solver } from '../../src/solver/contract.ts';
import { hintFromPlan } from '../../src/solver/hint.ts';

/** Answers as the pool does when no worker is free. */
export const undecided: Solver = {
  solve: async () => ({ verdict: 'unknown' }),
  findDeal: async () => undefined,
  rateDeal: async () => undefined,
  hint: async (request) => hintFromPlan(request),
  review: async () => undefined,
  accuracy: async () => undefined,
  playOut: async () => undefined,
  diagnose: async () => ({}),
  findPuzzle: async () => undefined,
  findPuzzles: async () => undefined,
  close: async () => {},
};
