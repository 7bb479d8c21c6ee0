import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';

export function addStartCommand(program: Command): void {
  program
    .command('start')
    .description('run every configured platform; with none, the playground')
    .action(async () => {
      saveMemory();
      const { run } = await import('../bot/run.ts');
      await run();
    });
}

/** Call it before the bot's modules load, which is when the heap first grows. */
function saveMemory(): void {
  // The space for new objects would grow to 32 MB, and make clicks only a little cheaper.
  const keepItSmall = (): void => setFlagsFromString('--semi-space-growth-factor=1');
  keepItSmall();
  // V8 resets this flag whenever a thread starts.
  process.on('worker', (worker) => worker.once('online', keepItSmall));
  // Clearing so small a space is quicker than waking other threads to help.
  setFlagsFromString('--no-parallel-scavenge');
  // Left to itself, V8 keeps a heap this small so tight that under load it sweeps it every second.
  setFlagsFromString('--heap-growing-percent=50');
  // The only WebAssembly is undici's HTTP parser, and optimising it takes 25 MB for a moment.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
}
