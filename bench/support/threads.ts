import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

/** Threads that run one exported function of a TypeScript module, on each input that they get. */
export function startThreads<Input, Output>(
  module: URL,
  name: string,
  count = availableParallelism(),
) {
  const pool = new Piscina({
    filename: new URL('thread.js', import.meta.url).href,
    workerData: { module: module.href, name },
    minThreads: count,
    maxThreads: count,
  });
  return {
    run: (input: Input): Promise<Output> => pool.run(input),
    close: (): Promise<void> => pool.destroy(),
  };
}
