// Loaded into each bot before its own code. Answers each line of input with what it has used.
import { createInterface } from 'node:readline';
import { isMainThread } from 'node:worker_threads';

export const input = isMainThread ? createInterface(process.stdin) : undefined;
/** More figures to report, from another preloaded file. */
export const extras = {};

input?.on('line', (line) => {
  // Twice, because the buffers that one collection finds are not counted as free until the next.
  if (line === 'collect') for (let pass = 0; pass < 2; pass++) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  const usage = {
    cpuMs: (user + system) / 1000,
    resident: rss,
    peakResident: process.resourceUsage().maxRSS * 1024,
    heap: heapUsed + external,
    objects: heapUsed,
    timers: extras.timers?.(),
  };
  console.log(JSON.stringify(usage));
});
