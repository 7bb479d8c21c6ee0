import type { Command } from 'commander';
import { StoreError } from '../../store/backend.ts';
import { holdsOtherData, readBackup, restore } from '../../store/backup.ts';
import { loadEnv } from '../env.ts';
import { reasonOf, UsageError } from '../errors.ts';
import { readLines } from '../lines.ts';
import { plural } from '../output.ts';
import { connectStore, readStoreSetting } from '../store-setting.ts';

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('restore a backup into the store')
    .argument('[file]', 'a backup made by export (default: standard input)')
    .option('--replace', 'discard whatever the store holds now')
    .action(importBackup);
}

async function importBackup(
  file: string | undefined,
  { replace }: { replace?: boolean },
): Promise<void> {
  const setting = readStoreSetting((await loadEnv()).env);
  const backup = await readBackup(readLines(file));
  if ('refused' in backup) throw new UsageError(`${backup.refused} Nothing was imported.`);
  const store = await connectStore(setting);
  try {
    if (!replace && (await holdsOtherData(store, backup))) {
      throw new UsageError(
        `${setting.label} already holds other data, so nothing was imported. ` +
          'Point STORE_URL at an empty store, or add --replace to discard that data.',
      );
    }
    await restore(store, backup);
    console.error(`Imported ${plural(backup.size, 'record')} into ${setting.label}.`);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new UsageError(`The store failed: ${reasonOf(error)}. Run this again to finish.`);
  } finally {
    await store.close();
  }
}
