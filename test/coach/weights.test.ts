import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { train } from '../../bench/training/course.ts';
import { type Lesson, playAndLearn } from '../../bench/training/self-play.ts';
import { decodeWeights, encodeWeights, readWeights, weightsFile } from '../../src/coach/weights.ts';
import { RULES_NAMES } from '../../src/engine/rules.ts';

test('the weights total under 300 KB', () => {
  const sizes = RULES_NAMES.map((rules) => statSync(weightsFile(rules)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});

test('weights survive being written, and a file of another shape is refused', () => {
  const weights = readWeights('russian');
  const bytes = encodeWeights(weights);
  expect(decodeWeights(bytes).every((weight, index) => weight === weights[index])).toBe(true);
  expect(() => decodeWeights(bytes.subarray(0, 5000))).toThrow('npm run train');
});

test('training gives the same weights from the same seed, and others from another', async () => {
  const run = async (lesson: Lesson) => playAndLearn(structuredClone(lesson));
  const trained = async (seed: number) => {
    const weights = await train(
      { rules: 'yukon', seed, rounds: 2, games: 2, rows: 500 },
      run,
      () => {},
    );
    return Buffer.from(weights.buffer);
  };
  const first = await trained(1);
  expect(first.equals(await trained(1))).toBe(true);
  expect(first.equals(await trained(2))).toBe(false);
});
