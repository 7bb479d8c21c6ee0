// One crowd, in a process of its own so that its heap can be capped. Prints the outcome as JSON.
import { MINUTE } from '../../src/app/time.ts';
import { createSolverPool } from '../../src/solver/pool.ts';
import { openStore } from '../../src/store/open.ts';
import { cpuMs } from '../report.ts';
import { MIDNIGHT, quietBot, say, timed } from './channel.ts';

const [address = '', channel = '', text = '', size = '', wanted = ''] = process.argv.slice(2);
const store = await openStore(address);
const silent = { debug() {}, info() {}, warn() {}, error() {} };
const solver = createSolverPool({ log: silent, stockSize: 0 });
await solver.rateDeal(1n, 'yukon');
const { app } = await quietBot(store, solver, { now: MIDNIGHT + MINUTE });

let answered = 0;
const cpuBefore = cpuMs();
const elapsed = await timed(() =>
  Promise.all(
    Array.from({ length: Number(size) }, async (_, index) => {
      const answer = await say(app, { space: 's', channel }, `old${index}`, text);
      if (JSON.stringify(answer?.lines).includes(wanted)) answered++;
    }),
  ),
);
console.log(JSON.stringify({ answered, elapsed, cpu: cpuMs() - cpuBefore }));
await Promise.all([solver.close(), store.close()]);
