import { setTimeout as sleep } from 'node:timers/promises';
import { deal } from '../../src/engine/deal.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createSolverPool } from '../../src/solver/pool.ts';
import { cpuMs, type Figure, percentile, type Suite } from '../report.ts';
import { atMost } from '../support/figures.ts';

const CROWD = 300;

export const run: Suite = async () => [await besideHints(), ...(await rush())];

async function besideHints(): Promise<Figure> {
  const alone = await medianWait(() => {});
  // The solver cannot decide deal 137, so a search of it takes the whole budget.
  const beside = await medianWait(
    (solver) => void solver.hint({ position: deal(137n), rules: 'yukon' }, 'keen'),
  );
  return atMost('Median wait for a deal, beside 8 hints a second', beside / alone, 1.5, '× usual');
}

/** Some deals take far longer than others, so each call orders the same ones from a new pool. */
async function medianWait(press: (solver: Solver) => void): Promise<number> {
  const solver = createSolverPool({ log: console, threads: 1, stockSize: 0 });
  await dealInTurn(solver, 1_000_000n);
  const pressing = setInterval(press, 125, solver);
  const wait = await dealInTurn(solver, 2_000_000n);
  clearInterval(pressing);
  await solver.close();
  return wait;
}

async function dealInTurn(solver: Solver, first: bigint): Promise<number> {
  const waits: number[] = [];
  for (let from = first; waits.length < 80; from += 1000n) {
    const start = performance.now();
    const found = await solver.findDeal({ rules: 'yukon', from }, 'other');
    waits.push(found ? performance.now() - start : Infinity);
  }
  return percentile(waits, 0.5);
}

async function rush(): Promise<Figure[]> {
  const solver = createSolverPool({ log: console, threads: 1 });
  const opened = cpuMs();
  await sleep(3000);
  // The stock is full once the process falls quiet.
  for (let before = -Infinity; cpuMs() - before > 30; await sleep(1000)) before = cpuMs();
  const filling = (cpuMs() - opened) / 1000;

  const start = performance.now();
  const found = await Promise.all(
    Array.from({ length: CROWD }, (_, player) =>
      solver.findDeal({ rules: 'yukon', from: BigInt(player + 1) * 1000n }, `${player}`),
    ),
  );
  const ms = performance.now() - start;
  await solver.close();
  return [
    { name: 'CPU to fill the stock of deals', value: `${filling.toFixed(1)} s` },
    atMost(`${CROWD} deals at once, unproved`, found.filter((one) => !one).length, 0, 'deals'),
    atMost(`${CROWD} deals at once, until the last`, ms, 3000, 'ms'),
  ];
}
