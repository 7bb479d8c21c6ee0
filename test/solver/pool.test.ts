import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { settle } from '../../src/engine/automatic.ts';
import { deal } from '../../src/engine/deal.ts';
import { RULES } from '../../src/engine/rules.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { planOf } from '../../src/solver/plan.ts';
import { createSolverPool } from '../../src/solver/pool.ts';
import { aimlessGame } from '../coach/positions.ts';

const LOST = deal(6955n);
const UNKNOWN = { verdict: 'unknown' };

/** Identical jobs are merged, so each call gives another lost position. */
let lostCount = 0;
const anotherLost = () => ({ ...LOST, count: lostCount++ });

function openPool(worker?: string, stockSize = 0) {
  const warn = vi.fn();
  const onShed = vi.fn();
  const workerFile = worker && fileURLToPath(new URL(worker, import.meta.url));
  const pool = createSolverPool({ log: { warn }, onShed, threads: 1, stockSize, workerFile });
  onTestFinished(() => pool.close());
  return { pool, warn, onShed };
}

test('answers repeat, and are the same as on the main thread', async () => {
  const { pool, warn } = openPool();
  const ask = (solver: typeof pool) =>
    Promise.all([
      solver.solve(deal(1n), 'yukon'),
      solver.findDeal({ rules: 'russian', difficulty: 'medium', from: 10n ** 30n }),
      solver.diagnose([deal(2n)], 'alaska'),
      solver.rateDeal(3n, 'yukon'),
      solver.hint({ position: deal(1n), rules: 'alaska' }),
      solver.hint({ position: deal(1n), rules: 'yukon' }),
      solver.review({ history: aimlessGame(1, RULES.yukon, 10), peek: true }),
    ]);
  const answers = await ask(pool);
  expect(answers.slice(0, 3)).toMatchObject([{ verdict: 'won' }, { difficulty: 'medium' }, {}]);
  expect(await ask(pool)).toEqual(answers);
  expect(await ask(createLocalSolver())).toEqual(answers);
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ['exits', 1n],
  ['throws', 2n],
  ['runs out of memory', 3n],
])('a worker that %s costs one answer, and the jobs behind it still run', async (_, from) => {
  const { pool, warn } = openPool('faulty-worker.js');
  for (let round = 1; round <= 2; round++) {
    const answers = [pool.findDeal({ rules: 'yukon', from }), pool.solve(anotherLost(), 'yukon')];
    expect(await Promise.all(answers)).toEqual([undefined, { verdict: 'lost' }]);
    expect(warn).toHaveBeenCalledTimes(round);
  }
});

test('a worker that hangs is replaced', async () => {
  const { pool } = openPool('faulty-worker.js');
  await pool.solve(LOST, 'yukon');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const hung = pool.findDeal({ rules: 'yukon', from: 4n });
  vi.runAllTimers().useRealTimers();
  expect(await hung).toBeUndefined();
  expect(await pool.solve(anotherLost(), 'yukon')).toEqual({ verdict: 'lost' });
});

test('a worker that cannot load gives no answers, and no crash', async () => {
  const { pool, warn } = openPool('missing.js');
  expect(await pool.solve(LOST, 'yukon')).toEqual(UNKNOWN);
  expect(await pool.findDeal({ rules: 'yukon', from: 1n })).toBeUndefined();
  expect(await pool.diagnose([LOST], 'yukon')).toEqual({});
  expect(
    await pool.review({ history: aimlessGame(1, RULES.yukon, 1), peek: true }),
  ).toBeUndefined();
  expect(warn).toHaveBeenCalled();
});

test('a game that is on its plan gets a hint with no worker at all', async () => {
  const { pool } = openPool('missing.js');
  const { number, clicks } = (await createLocalSolver().findDeal({ rules: 'yukon', from: 1n }))!;
  const position = settle(deal(number), RULES.yukon).position;
  const hint = await pool.hint({ position, rules: 'yukon', plan: planOf(position, clicks) });
  expect(hint).toMatchObject({ verdict: 'won', move: clicks[0] });
});

test('an idle pool stocks up, and then deals without a worker', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { pool } = openPool('faulty-worker.js', 1);
  vi.advanceTimersToNextTimer().useRealTimers();
  // This waits behind the job that fills the stock. Searching from deal 1 would crash the worker.
  await pool.solve(LOST, 'yukon');
  const found = (await pool.findDeal({ rules: 'yukon', from: 1n }))!;
  expect(found).toEqual(await createLocalSolver().rateDeal(found.number, 'yukon'));
});

test('a rush that empties the stock shares its deals, and is not turned away', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { pool, onShed } = openPool(undefined, 1);
  vi.advanceTimersToNextTimer().useRealTimers();
  await pool.solve(LOST, 'yukon');
  const found = await Promise.all(
    Array.from({ length: 100 }, (_, player) =>
      pool.findDeal({ rules: 'yukon', from: BigInt(player + 1) * 1000n }, `${player}`),
    ),
  );
  expect(found).not.toContain(undefined);
  expect(new Set(found).size).toBeGreaterThan(5);
  expect(onShed).not.toHaveBeenCalled();
});

test('a flood is turned away once the queue is full, and the pool recovers', async () => {
  const { pool, warn, onShed } = openPool();
  const answers = await Promise.all(
    Array.from({ length: 200 }, (_, player) => pool.solve(anotherLost(), 'yukon', `${player}`)),
  );
  expect(onShed).toHaveBeenCalledTimes(136);
  expect(warn).not.toHaveBeenCalled();
  expect(answers.slice(0, 64)).toEqual(Array(64).fill({ verdict: 'lost' }));
  expect(answers.slice(64)).toEqual(Array(136).fill(UNKNOWN));
  expect(await pool.solve(LOST, 'yukon')).toEqual({ verdict: 'lost' });
});

test('jobs are answered in the order in which they came', async () => {
  const { pool } = openPool();
  const asked = [...Array(10).keys()];
  const answered: number[] = [];
  await Promise.all(
    asked.map((job) => pool.solve(anotherLost(), 'yukon').then(() => answered.push(job))),
  );
  expect(answered).toEqual(asked);
});

test("another player's job does not wait for a whole diagnosis", async () => {
  const { pool } = openPool();
  const finished: string[] = [];
  await Promise.all([
    pool
      .diagnose(Array.from({ length: 1000 }, anotherLost), 'yukon', 'ann')
      .then(() => finished.push('diagnosis')),
    pool.solve(LOST, 'yukon', 'bob').then(() => finished.push('hint')),
  ]);
  expect(finished).toEqual(['hint', 'diagnosis']);
});

test('closing answers the jobs in hand, and any that come later', async () => {
  const { pool } = openPool();
  const pending = [1n, 2n].map((number) => pool.solve(deal(number), 'yukon'));
  await pool.close();
  expect(await Promise.all(pending)).toEqual([UNKNOWN, UNKNOWN]);
  expect(await pool.solve(LOST, 'yukon')).toEqual(UNKNOWN);
});
