import { FEATURE_COUNT } from '../../src/coach/features.ts';
import { SHAPE } from '../../src/coach/network.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import type { RulesName } from '../../src/engine/rules.ts';
import type { Knowledge } from './learner.ts';
import type { Learned, Lesson } from './self-play.ts';

const { OUTPUT_ROW, WEIGHT_COUNT, WIDTH } = SHAPE;

/** In each round, this many copies of the network play apart, and then pool what they learned. */
const COPIES = 4;
/** More than a plain mean, because the copies' errors cancel out and what they agree on does not. */
const SHARE_OF_EACH = 0.4;

export interface Course {
  readonly rules: RulesName;
  readonly seed: number;
  readonly rounds: number;
  /** For each copy in each round. */
  readonly games: number;
  /** How many features keep their weights. The rarest lose them. */
  readonly rows: number;
}

/** The weights depend on the course alone, wherever and in whatever order the lessons are run. */
export async function train(
  { rules, seed, rounds, games, rows }: Course,
  run: (lesson: Lesson) => Promise<Learned>,
  report: (round: number, shareWon: number) => void,
): Promise<Float32Array> {
  let known = knowNothing(seed);
  for (let round = 1; round <= rounds; round++) {
    // Full speed for two thirds of the course, then slowing to a stop.
    const pace = Math.min(1, (3 * (rounds - round + 0.5)) / rounds);
    const copies = await Promise.all(
      Array.from({ length: COPIES }, (_, copy) =>
        run({ ...known, rules, games, pace, seed: [seed, round, copy] }),
      ),
    );
    known = pool(known, copies);
    report(round, copies.reduce((sum, { wins }) => sum + wins, 0) / (COPIES * games));
  }
  return keepCommonest(known, rows);
}

function knowNothing(seed: number): Knowledge {
  const next = mersenneTwister([seed]);
  const weights = Float32Array.from({ length: WEIGHT_COUNT }, (_, index) => {
    if (index >= OUTPUT_ROW) return index % 2 ? 0.25 : -0.25;
    return index < WIDTH ? 0 : (next() / 2 ** 32 - 0.5) / 10;
  });
  return { weights, met: new Float64Array(FEATURE_COUNT) };
}

function pool({ weights, met }: Knowledge, copies: readonly Knowledge[]): Knowledge {
  const change = (part: keyof Knowledge, index: number, before: number): number =>
    copies.reduce((sum, copy) => sum + (copy[part][index] as number) - before, 0);
  return {
    weights: weights.map((weight, at) => weight + SHARE_OF_EACH * change('weights', at, weight)),
    met: met.map((times, at) => times + change('met', at, times)),
  };
}

function keepCommonest({ weights, met }: Knowledge, rows: number): Float32Array {
  const rare = met.toSorted().at(-rows - 1) ?? 0;
  const isKept = (index: number): boolean =>
    index >= OUTPUT_ROW || (met[Math.floor(index / WIDTH)] as number) > rare;
  return weights.map((weight, index) => (isKept(index) ? weight : 0));
}
