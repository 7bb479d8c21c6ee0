import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Solver } from './contract.ts';
import { PuzzleStock } from './puzzles/stock.ts';
import { type Input, type JobName, merging, type Output } from './runner.ts';
import { createSolver } from './solver.ts';
import { Stock } from './stock.ts';
import { Turns } from './turns.ts';

const MAX_THREADS = 4;
/** Jobs are bounded in nodes, so this is meant for a hung worker. */
const DEADLINE_MS = 20_000;
/** A thread holds about 30 MB, so it ends after this long without a job. */
const IDLE_MS = 30_000;
const STOCK_SIZE = 48;
/** With more askers than this waiting for a thread, a deal is shared rather than searched for. */
const RUSH = 8;
/** Stocking waits this long, to leave the processor to a bot that is starting. */
const STOCK_DELAY_MS = 3000;

interface Log {
  warn(fields: object, message: string): void;
}

interface PoolOptions {
  readonly log: Log;
  /** Called for each job that is turned away for lack of room. */
  readonly onShed?: (job: JobName) => void;
  readonly threads?: number;
  /** How many deals to find ahead of time. With 0, every order is searched from its own number. */
  readonly stockSize?: number;
  /** Another module for the workers to load, such as one that crashes. */
  readonly workerFile?: string;
}

export function createSolverPool({
  log,
  onShed,
  threads = Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
  stockSize = STOCK_SIZE,
  workerFile = createRequire(import.meta.url).resolve('#solver-worker'),
}: PoolOptions): Solver {
  // Each job names the module. Named here, a failure to load it would leave jobs queued for ever.
  const workers = new Piscina({
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 6 },
  });
  let closed = false;
  workers.on('error', (err: unknown) => {
    // Piscina reports an answer that arrives after closing as an error.
    if (!closed) log.warn({ err }, 'A solver worker failed');
  });

  async function work(name: JobName, input: unknown): Promise<unknown> {
    if (closed) return undefined;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    try {
      return await workers.run(input, { filename: workerFile, name, signal: deadline.signal });
    } catch (err) {
      if (!(closed as boolean)) log.warn({ err, job: name }, 'The solver gave no answer');
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  const turns = new Turns(threads, restock);
  function run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    asker?: string,
  ): Promise<Output<Name> | undefined> {
    return new Promise((resolve) => {
      const job = async (): Promise<void> => resolve((await work(name, input)) as Output<Name>);
      if (turns.add(job, asker)) return;
      onShed?.(name);
      resolve(undefined);
    });
  }

  const stock = new Stock(stockSize);
  let puzzles: PuzzleStock | undefined;
  /** Like the rarer kinds of deal, puzzles are stocked once somebody has asked for one. */
  const puzzleStock = (): PuzzleStock | undefined =>
    stockSize > 0 ? (puzzles ??= new PuzzleStock(run)) : undefined;
  let mayRestock = false;
  /** One deal at a time, and only while nobody is waiting. */
  function restock(): void {
    if (!mayRestock || closed || !turns.isIdle) return;
    mayRestock = false;
    void Promise.all([stock.refill((order) => run('findDeal', order)), puzzles?.refill()]).then(
      (added) => {
        mayRestock = true;
        if (added.includes(true)) restock();
      },
    );
  }
  const opening = setTimeout(() => {
    mayRestock = true;
    restock();
  }, STOCK_DELAY_MS).unref();

  const solver = createSolver(merging(run), () => {
    closed = true;
    clearTimeout(opening);
    return workers.destroy();
  });
  return {
    ...solver,
    findDeal(order, asker) {
      const stocked =
        stock.take(order, asker) ?? (turns.waiting > RUSH && stock.share(order, asker));
      if (!stocked) return solver.findDeal(order, asker);
      setImmediate(restock);
      return Promise.resolve(stocked);
    },
    findPuzzle: (order, asker) =>
      puzzleStock()?.takeNear(order.rating, asker).finally(restock) ??
      solver.findPuzzle(order, asker),
    findPuzzles: (order, asker) =>
      puzzleStock()?.takeSet(order, asker).finally(restock) ?? solver.findPuzzles(order, asker),
  };
}
