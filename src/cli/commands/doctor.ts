import type { Command } from 'commander';
import type { Repairs } from '../doctor.ts';
import { outliveOutput, plural } from '../output.ts';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the settings, store, tokens and public address')
    .option('--set-aside', 'move the records that cannot be read from the store to a file')
    .option(
      '--accept-clock',
      "take this machine's clock as right, if the store has seen a later time",
    )
    .action(async (repairs: Repairs) => {
      // Stopping halfway, as `| head` would make it, could leave its test record in the store.
      outliveOutput();
      const { examine } = await import('../doctor.ts');
      let problems = 0;
      for await (const { subject, ok, detail } of examine(repairs)) {
        if (!ok) problems++;
        console.log(`${ok ? 'ok  ' : 'FAIL'}  ${subject}: ${detail}`);
      }
      console.log(problems > 0 ? `\n${plural(problems, 'problem')} to fix.` : '\nAll is well.');
      if (problems > 0) process.exitCode = 1;
    });
}
