import { SLOT_COUNT } from '../../src/coach/features.ts';
import { Network, SHAPE } from '../../src/coach/network.ts';

const { LEAK, OUTPUT_ROW, WIDTH } = SHAPE;

const RATE = 0.02;
/** A feature's step shrinks as it is met more often, so that rare ones catch up with common ones. */
const FAMILIAR = 8000;
const SLOWEST = 0.1;
const OUTPUT_RATE = 0.01;
export const MAX_STEPS = 104;

export interface Knowledge {
  readonly weights: Float32Array;
  /** How many boards have had each feature. */
  readonly met: Float64Array;
}

/** A board's features, and what the network made of them. */
export interface Judged {
  readonly slots: Int16Array;
  readonly sums: Float64Array;
  chance: number;
}

/** Changes the knowledge that it is given, by gradient descent on cross-entropy. */
export class Learner {
  readonly network: Network;
  private readonly weights: Float32Array;
  private readonly met: Float64Array;
  /** How many boards of this game have been learned, and their running total of changes to a row. */
  private boards = 0;
  private readonly change = new Float64Array((MAX_STEPS + 1) * WIDTH);
  /** The feature in each slot, and the board at which it came. */
  private readonly held = new Int16Array(SLOT_COUNT);
  private readonly heldSince = new Int16Array(SLOT_COUNT);

  constructor({ weights, met }: Knowledge) {
    this.weights = weights;
    this.met = met;
    this.network = new Network(weights);
  }

  /**
   * Moves the chance for a board towards `target`. `pace` scales the step. Boards of one game share
   * most features, so a feature's row is changed only once it leaves its slot, or at `endGame`.
   */
  learn({ slots, sums, chance }: Judged, target: number, pace: number): void {
    const { weights, held, change } = this;
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      if (slots[slot] !== held[slot]) this.replace(slot, slots[slot] as number);
    }
    const step = (target - chance) * RATE * pace;
    const before = this.boards++ * WIDTH;
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = sums[unit] as number;
      const slope = sum > 0 ? 1 : LEAK;
      const output = weights[OUTPUT_ROW + unit] as number;
      change[before + WIDTH + unit] = (change[before + unit] as number) + step * slope * output;
      weights[OUTPUT_ROW + unit] = output + step * OUTPUT_RATE * slope * sum;
    }
  }

  endGame(): void {
    for (let slot = 0; slot < SLOT_COUNT; slot++) this.replace(slot, 0);
    this.boards = 0;
    this.network.reset();
  }

  private replace(slot: number, next: number): void {
    const { weights, change, met } = this;
    const feature = this.held[slot] as number;
    const since = this.heldSince[slot] as number;
    this.held[slot] = next;
    this.heldSince[slot] = this.boards;
    if (feature === 0) return;
    const times = (met[feature] = (met[feature] as number) + this.boards - since);
    const share = Math.max(SLOWEST, Math.sqrt(FAMILIAR / (FAMILIAR + times)));
    const row = feature * WIDTH;
    const from = since * WIDTH;
    const to = this.boards * WIDTH;
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = (change[to + unit] as number) - (change[from + unit] as number);
      weights[row + unit] = (weights[row + unit] as number) + share * sum;
    }
  }
}
