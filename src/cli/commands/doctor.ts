import type { Command } from 'commander';
import { outliveOutput, plural } from '../output.ts';

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the settings, store, tokens and public address')
    .option('--set-aside', 'move the records that cannot be read from the store to a file')
    .action(async ({ setAside = false }: { setAside?: boolean }) => {
      // Stopping halfway, as `| head` would make it, could leave its test record in the store.
      outliveOutput();
      const { examine } = await import('../doctor.ts');
      let problems = 0;
      for await (const { subject, ok, detail } of examine({ setAside })) {
        if (!ok) problems++;
        console.log(`${ok ? 'ok  ' : 'FAIL'}  ${subject}: ${detail}`);
      }
      console.log(problems > 0 ? `\n${plural(problems, 'problem')} to fix.` : '\nAll is well.');
      if (problems > 0) process.exitCode = 1;
    });
}
