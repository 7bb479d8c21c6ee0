import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { RulesName } from '../engine/rules.ts';
import { SHAPE } from './network.ts';

const { WEIGHT_COUNT, WIDTH } = SHAPE;

/*
 * A weights file holds the rows in order. A row of zeros is the one byte 0. Any other is a byte
 * `shift`, then a signed byte for each weight, which is to be divided by 2 to the power `shift`.
 */
const FINEST_SHIFT = 12;

export function weightsFile(rules: RulesName): string {
  const root = dirname(createRequire(import.meta.url).resolve('#package'));
  return join(root, 'src', 'coach', 'weights', `${rules}.bin`);
}

export function readWeights(rules: RulesName): Float32Array {
  return decodeWeights(new Int8Array(readFileSync(weightsFile(rules))));
}

export function decodeWeights(bytes: Int8Array): Float32Array {
  const weights = new Float32Array(WEIGHT_COUNT);
  let at = 0;
  for (let row = 0; row < WEIGHT_COUNT; row += WIDTH) {
    const shift = bytes[at++] ?? 0;
    if (shift === 0) continue;
    const step = 2 ** -shift;
    for (let unit = 0; unit < WIDTH; unit++) weights[row + unit] = (bytes[at++] ?? 0) * step;
  }
  if (at !== bytes.length) throw new Error('The weights do not fit the coach: run `npm run train`');
  return weights;
}

export function encodeWeights(weights: Float32Array): Int8Array {
  const bytes: number[] = [];
  for (let start = 0; start < WEIGHT_COUNT; start += WIDTH) {
    const row = [...weights.subarray(start, start + WIDTH)];
    const largest = Math.max(...row.map(Math.abs));
    if (largest === 0) {
      bytes.push(0);
      continue;
    }
    const shift = Math.min(FINEST_SHIFT, Math.floor(Math.log2(127 / largest)));
    bytes.push(shift, ...row.map((weight) => Math.round(weight * 2 ** shift)));
  }
  return Int8Array.from(bytes);
}
