#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { SettingError } from '../../adapters/common/adapter.ts';
import { StoreError } from '../store/backend.ts';
import { addCoachCommand } from './commands/coach.ts';
import { addDealCommand } from './commands/deal.ts';
import { addDoctorCommand } from './commands/doctor.ts';
import { addExportCommand } from './commands/export.ts';
import { addImportCommand } from './commands/import.ts';
import { addManifestCommand } from './commands/manifest.ts';
import { addMovesCommand } from './commands/moves.ts';
import { addPuzzleCommand } from './commands/puzzle.ts';
import { addRenderCommand } from './commands/render.ts';
import { addSetupCommand } from './commands/setup.ts';
import { addSolveCommand } from './commands/solve.ts';
import { addStartCommand } from './commands/start.ts';
import { reasonOf, UsageError } from './errors.ts';
import { watchOutput } from './output.ts';

// Each command imports its heavy modules when it runs, so that the others start quickly.
const { description, version } = createRequire(import.meta.url)('#package') as {
  description: string;
  version: string;
};
const program = new Command('yukon')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.');
addSetupCommand(program);
addStartCommand(program);
addDoctorCommand(program);
addManifestCommand(program);
addExportCommand(program);
addImportCommand(program);
addDealCommand(program);
addMovesCommand(program);
addRenderCommand(program);
addSolveCommand(program);
addCoachCommand(program);
addPuzzleCommand(program);

watchOutput();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError || error instanceof SettingError) console.error(error.message);
  else if (error instanceof StoreError) console.error(`The store failed: ${reasonOf(error)}.`);
  else throw error;
  process.exitCode = 1;
}
