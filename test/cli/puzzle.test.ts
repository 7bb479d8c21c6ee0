import { expect, test } from 'vitest';
import { canTurnWithin } from '../solver/turning.ts';
import { runYukon } from '../support/bot-process.ts';

test('prints different puzzles of the length asked for, the same ones for a seed', async () => {
  const print = async (seed: string) =>
    (await runYukon(['puzzle', '--moves', '4', '--count', '3', '--seed', seed])).stdout;
  const [first, again, other] = await Promise.all(['1', '1', '2'].map(print));
  expect(again).toBe(first);
  const puzzles = (first + other)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(new Set(puzzles.map(({ position }) => position)).size).toBe(6);
  for (const { position, moves, line, column } of puzzles) {
    expect([moves, line.length]).toEqual([4, 4]);
    expect([canTurnWithin(position, 3), canTurnWithin(position, 4)]).toEqual([false, true]);
    expect(position.split(' / ')[column - 1]).toMatch(/^\w[cdhs] /);
  }
});

test.each([
  ['--moves', '30', 'from 2 to 8. Longer puzzles are too rare'],
  ['--moves', '1', 'from 2 to 8.'],
  ['--count', '2.5', 'from 1 to 10000.'],
])('refuses %s %s', async (option, value, reason) => {
  const { code, stdout, stderr } = await runYukon(['puzzle', option, value]);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain(reason);
});
