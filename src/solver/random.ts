import { mersenneTwister } from '../engine/mersenne.ts';

/** Numbers from 0 up to 1: always the same ones, so that the solver's answers repeat. */
export function repeatableRandom(): () => number {
  const next = mersenneTwister([1]);
  return () => next() / 2 ** 32;
}
