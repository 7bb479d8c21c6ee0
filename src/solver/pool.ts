import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Solver } from './contract.ts';
import { createSolver } from './solver.ts';

const MAX_THREADS = 4;
/** A second or two of work. Beyond that, a quick "couldn't tell" serves a player better. */
const QUEUE_PER_THREAD = 64;

export interface PoolOptions {
  readonly log: { warn(fields: object, message: string): void };
  readonly threads?: number;
  /** Another module for the workers to load, such as one that crashes. */
  readonly workerFile?: string;
}

export function createSolverPool({
  log,
  threads = Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
  workerFile = createRequire(import.meta.url).resolve('#solver-worker'),
}: PoolOptions): Solver {
  const pool = new Piscina({
    filename: workerFile,
    minThreads: threads,
    maxThreads: threads,
    maxQueue: threads * QUEUE_PER_THREAD,
    resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 16 },
  });
  pool.on('error', (err: unknown) => log.warn({ err }, 'A solver worker failed'));
  let closed = false;

  async function run<Result>(name: string, input: object): Promise<Result | undefined> {
    if (closed) return undefined;
    try {
      return (await pool.run(input, { name })) as Result;
    } catch (err) {
      log.warn({ err, job: name }, 'The solver gave no answer');
      return undefined;
    }
  }

  return createSolver({
    solve: (question) => run('solve', question),
    findDeal: (order) => run('findDeal', order),
    close: () => {
      closed = true;
      return pool.destroy();
    },
  });
}
