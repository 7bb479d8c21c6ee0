import type { Command } from 'commander';

export function addStartCommand(program: Command): void {
  program
    .command('start')
    .description('run every configured platform; with none, the playground')
    .action(async () => {
      const { run } = await import('../bot/run.ts');
      await run();
    });
}
