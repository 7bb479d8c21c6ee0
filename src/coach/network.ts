import { FEATURE_COUNT, SLOT_COUNT } from './features.ts';

/** Hidden units. */
const WIDTH = 32;
/** A hidden unit's slope below zero. */
const LEAK = 1 / 8;
/** Weights come in rows of `WIDTH`: one for each feature, then one from the units to the output. */
const OUTPUT_ROW = FEATURE_COUNT * WIDTH;
export const SHAPE = { WIDTH, LEAK, OUTPUT_ROW, WEIGHT_COUNT: OUTPUT_ROW + WIDTH } as const;

/**
 * Turns features into a chance of winning. It keeps its sums from one board to the next, and adds
 * only the difference. Stored weights are short binary fractions, so those sums are exact, and an
 * answer does not depend on what was asked before.
 */
export class Network {
  readonly sums = new Float64Array(WIDTH);
  private readonly current = new Int16Array(SLOT_COUNT);
  /** Pairs of rows: one to add and one to take away. */
  private readonly changes = new Int32Array(2 * SLOT_COUNT);
  private readonly weights: Float32Array;

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  /** Call this after changing the weights. */
  reset(): void {
    this.sums.fill(0);
    this.current.fill(0);
  }

  chance(slots: Int16Array): number {
    const { current, changes, sums, weights } = this;
    let count = 0;
    for (let slot = 0; slot < current.length; slot++) {
      const feature = slots[slot] as number;
      if (feature === current[slot]) continue;
      changes[count++] = feature * WIDTH;
      changes[count++] = (current[slot] as number) * WIDTH;
      current[slot] = feature;
    }
    for (let unit = 0; unit < WIDTH; unit += 4) this.applyChanges(unit, count);
    let total = 0;
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = sums[unit] as number;
      // The leaky rectifier, written without a branch that the processor would keep guessing wrong.
      const output = ((1 + LEAK) * sum + (1 - LEAK) * Math.abs(sum)) / 2;
      total += output * (weights[OUTPUT_ROW + unit] as number);
    }
    return 1 / (1 + Math.exp(-total));
  }

  /** Four units at a time, so that their sums stay in registers. */
  private applyChanges(unit: number, count: number): void {
    const { changes, sums, weights } = this;
    let a = sums[unit] as number;
    let b = sums[unit + 1] as number;
    let c = sums[unit + 2] as number;
    let d = sums[unit + 3] as number;
    for (let index = 0; index < count; index += 2) {
      const plus = ((changes[index] as number) + unit) & 0xffffff;
      const minus = ((changes[index + 1] as number) + unit) & 0xffffff;
      a += (weights[plus] as number) - (weights[minus] as number);
      b += (weights[plus + 1] as number) - (weights[minus + 1] as number);
      c += (weights[plus + 2] as number) - (weights[minus + 2] as number);
      d += (weights[plus + 3] as number) - (weights[minus + 3] as number);
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
  }
}
