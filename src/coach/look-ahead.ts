import type { Chance } from './contract.ts';
import { Features } from './features.ts';
import { CODES, columnToTurn, createLayout, type Fits, type Layout, turn } from './layout.ts';
import { Network } from './network.ts';
import { type Step, StepFinder } from './steps.ts';

const { BASE, FACE_DOWN, NEXT } = CODES;

/** How many further steps are tried, if no card turns on the way. */
const DEPTH = 3;
/** After the first of them, only the best two are followed, and only if they are this close. */
const CLOSE = 0.05;
const ARRANGEMENTS = 8;

/** Judges layouts. Each answer depends on the layout alone. */
export class LookAhead {
  private readonly fits: Fits;
  private readonly features: Features;
  private readonly network: Network;
  private readonly levels: readonly { finder: StepFinder; after: Layout }[];
  private readonly turned = createLayout();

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
    if (isWon(layout)) return 1;
    return this.features.describe(layout) ? this.network.chance(this.features.slots) : 0;
  }

  /** Plays on, or if a card is about to turn, takes the mean over every card that it could be. */
  study(layout: Layout): Chance {
    const column = columnToTurn(layout);
    if (column < 0) return this.afterBestStep(layout, DEPTH);
    let total = 0;
    let count = 0;
    for (let card = 0; card < BASE; card++) {
      if (layout[card] !== FACE_DOWN) continue;
      this.turned.set(layout);
      turn(this.turned, this.fits, column, card);
      total += this.afterBestStep(this.turned, 1);
      count++;
    }
    return total / count;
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
