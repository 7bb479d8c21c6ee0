import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { readLine } from '../../src/engine/notation.ts';
import { applyMove, type Position } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import type { Verdict } from '../../src/solver/contract.ts';
import { diagnose } from '../../src/solver/diagnose.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { trap } from '../support/fixtures.ts';
import { expectWin } from './helpers.ts';

const solver = createLocalSolver();

/** Diagnoses a made-up game. As in a real one, an undecided position is the dear one. */
async function diagnoseScript(length: number, verdictAt: (index: number) => Verdict['verdict']) {
  const positions = Array.from({ length }, () => ({}) as Position);
  const asked: number[] = [];
  const found = await diagnose(positions, async (position, limit) => {
    const index = positions.indexOf(position);
    asked.push(index);
    const verdict = verdictAt(index);
    return verdict === 'won'
      ? { verdict: { verdict, clicks: [] }, nodes: 500 }
      : { verdict: { verdict }, nodes: verdict === 'lost' ? 100 : limit };
  });
  return { won: found.lastWinnable?.index ?? -1, lost: found.firstLost ?? length, asked };
}

test('finds the move that lost deal 21', async () => {
  const { line, losingMove } = trap('21');
  const positions = [deal(21n)];
  for (const move of readLine([...line, losingMove].join(' '))) {
    positions.push(applyMove(positions.at(-1)!, move));
  }
  const { lastWinnable, firstLost } = await solver.diagnose(positions, 'yukon');
  expect([lastWinnable?.index, firstLost]).toEqual([line.length, line.length + 1]);
  expectWin(positions[line.length], lastWinnable!.clicks, RULES.yukon);
});

test('a game may be lost from the start, still winnable, or empty', async () => {
  expect(await solver.diagnose([deal(6955n)], 'yukon')).toEqual({ firstLost: 0 });
  expect(await solver.diagnose([deal(1n)], 'yukon')).toEqual({
    lastWinnable: { index: 0, clicks: expect.any(Array) },
  });
  expect(await solver.diagnose([], 'yukon')).toEqual({});
});

test('pins the turning point of up to 1,000 positions in 11 looks', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 1000 }), fc.nat(), async (length, pick) => {
      const turn = pick % (length + 1);
      const found = await diagnoseScript(length, (index) => (index < turn ? 'won' : 'lost'));
      expect([found.won, found.lost]).toEqual([turn - 1, turn]);
      expect(found.asked.length).toBeLessThanOrEqual(11);
    }),
  );
});

test('claims only what was proved, whichever positions are undecided', async () => {
  const games = fc.tuple(fc.array(fc.boolean(), { maxLength: 200, size: 'max' }), fc.nat(200));
  await fc.assert(
    fc.asyncProperty(games, async ([undecided, turn]) => {
      const verdictAt = (index: number) =>
        undecided[index] ? 'unknown' : index < turn ? 'won' : 'lost';
      const { won, lost, asked } = await diagnoseScript(undecided.length, verdictAt);
      expect(won).toBe(Math.max(-1, ...asked.filter((index) => verdictAt(index) === 'won')));
      expect(lost).toBe(
        Math.min(undecided.length, ...asked.filter((index) => verdictAt(index) === 'lost')),
      );
      expect(new Set(asked).size).toBe(asked.length);
    }),
  );
});

test('closes in on both ends of an undecided stretch', async () => {
  const found = await diagnoseScript(60, (at) => (at < 28 ? 'won' : at > 30 ? 'lost' : 'unknown'));
  expect([found.won, found.lost]).toEqual([27, 31]);
});

test('gives up after a few looks when nothing can be decided', async () => {
  const { won, lost, asked } = await diagnoseScript(1000, () => 'unknown');
  expect([won, lost]).toEqual([-1, 1000]);
  expect(asked.length).toBeLessThanOrEqual(7);
});

test('looks at the start of a game before giving up on it', async () => {
  const found = await diagnoseScript(1000, (index) => (index === 0 ? 'won' : 'unknown'));
  expect(found.won).toBe(0);
});
