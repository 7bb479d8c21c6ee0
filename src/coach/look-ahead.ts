import type { Chance } from './contract.ts';
import { Features } from './features.ts';
import { CODES, columnToTurn, createLayout, type Fits, type Layout } from './layout.ts';
import { Network } from './network.ts';
import { type Step, StepFinder } from './steps.ts';

const { BASE, NEXT } = CODES;

/** How many further steps are tried, if no card turns on the way. */
const DEPTH = 3;
/** After the first of them, only the best two are followed, and only if they are this close. */
const CLOSE = 0.05;
const ARRANGEMENTS = 8;
const REMEMBERED = 2 ** 13;

/** Judges layouts. Each answer depends on the layout alone. */
export class LookAhead {
  private readonly fits: Fits;
  private readonly features: Features;
  private readonly network: Network;
  private readonly levels: readonly { finder: StepFinder; after: Layout }[];
  /** Pairs of a key and its chance. Steps in different orders often lead to the same layout. */
  private readonly memory = new Float64Array(2 * REMEMBERED);

  constructor(fits: Fits, weights: Float32Array) {
    this.fits = fits;
    this.features = new Features(fits);
    this.network = new Network(weights);
    this.levels = Array.from({ length: DEPTH }, () => ({
      finder: new StepFinder(fits),
      after: createLayout(),
    }));
  }

  /** The network's own answer. It is 0 only for a certain loss. */
  glance(layout: Layout): Chance {
    const key = keyOf(layout);
    const at = 2 * (key & (REMEMBERED - 1));
    if (this.memory[at] !== key) {
      this.memory[at] = key;
      this.memory[at + 1] = this.evaluate(layout);
    }
    return this.memory[at + 1] as number;
  }

  /** The chance after the best few steps, or as far as the first that turns a card. */
  study(layout: Layout): Chance {
    return this.afterBestStep(layout, DEPTH);
  }

  private evaluate(layout: Layout): Chance {
    if (isWon(layout)) return 1;
    return this.features.describe(layout) ? this.network.chance(this.features.slots) : 0;
  }

  private afterBestStep(layout: Layout, depth: number): Chance {
    const level = this.levels[depth - 1];
    if (!level || isWon(layout) || columnToTurn(layout) >= 0) return this.glance(layout);
    const { finder, after } = level;
    finder.find(layout, ARRANGEMENTS);
    if (finder.stepCount === 0) return finder.complete ? 0 : this.glance(layout);

    let first: Step | undefined;
    let second: Step | undefined;
    let firstChance = 0;
    let secondChance = 0;
    for (let index = 0; index < finder.stepCount; index++) {
      const step = finder.steps[index] as Step;
      finder.play(step, after);
      const chance = this.glance(after);
      if (chance > firstChance) {
        second = first;
        secondChance = firstChance;
        first = step;
        firstChance = chance;
      } else if (chance > secondChance) {
        second = step;
        secondChance = chance;
      }
    }
    if (depth === 1 || !first) return firstChance;
    const follow = (step: Step, glance: Chance): Chance => {
      finder.play(step, after);
      return columnToTurn(after) >= 0 ? glance : this.afterBestStep(after, depth - 1);
    };
    const best = follow(first, firstChance);
    if (!second || secondChance < firstChance - CLOSE) return best;
    return Math.max(best, follow(second, secondChance));
  }
}

function isWon(layout: Layout): boolean {
  for (let suit = 0; suit < 4; suit++) if ((layout[NEXT + suit] as number) < BASE) return false;
  return true;
}

/** A hash of 53 bits. */
function keyOf(layout: Layout): number {
  let low = 1;
  let high = 1;
  for (let index = 0; index < NEXT; index++) {
    const cell = layout[index] as number;
    low = Math.imul(low ^ (low >>> 15) ^ cell, 0x2c1b3c6d);
    high = Math.imul((high ^ (high >>> 13)) + cell, 0x297a2d39);
  }
  return (high >>> 11) * 2 ** 32 + ((low ^ (low >>> 15)) >>> 0);
}
