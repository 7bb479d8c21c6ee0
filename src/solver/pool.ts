import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Solver } from './contract.ts';
import { createSolver } from './solver.ts';

const MAX_THREADS = 4;
/** A second or two of work. Beyond that, a quick "couldn't tell" serves a player better. */
const JOBS_PER_THREAD = 64;
/** It counts time in the queue too. Jobs are bounded in nodes, so it is meant for a hung worker. */
const DEADLINE_MS = 20_000;

interface PoolOptions {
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
  // Each job names the module. Named here, a failure to load it would leave jobs queued for ever.
  const pool = new Piscina({
    minThreads: threads,
    maxThreads: threads,
    stricterFIFO: true,
    resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 16 },
  });
  pool.on('error', (err: unknown) => log.warn({ err }, 'A solver worker failed'));
  let closed = false;
  // Counted here, because Piscina's `maxQueue` overlooks jobs that have a deadline.
  let jobs = 0;

  async function run<Result>(name: string, input: object): Promise<Result | undefined> {
    if (closed) return undefined;
    if (jobs >= threads * JOBS_PER_THREAD) {
      log.warn({ job: name }, 'The solver is overloaded');
      return undefined;
    }
    jobs++;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    try {
      const options = { filename: workerFile, name, signal: deadline.signal };
      return (await pool.run(input, options)) as Result;
    } catch (err) {
      log.warn({ err, job: name }, 'The solver gave no answer');
      return undefined;
    } finally {
      clearTimeout(timer);
      jobs--;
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
