import type { Command } from 'commander';
import { StoreError } from '../../store/backend.ts';
import { holdsOtherData, readBackup, restore, type Backup } from '../../store/backup.ts';
import { loadEnv } from '../env.ts';
import { reasonOf, UsageError } from '../errors.ts';
import { readLines } from '../lines.ts';
import { fileStamp, plural } from '../output.ts';
import { progressOn } from '../progress.ts';
import {
  connectStore,
  isFile,
  readStoreSetting,
  remedyFor,
  type StoreSetting,
} from '../store-setting.ts';

const progress = progressOn(process.stderr);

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
  { replace = false }: { replace?: boolean },
): Promise<void> {
  const { env, withComments } = await loadEnv();
  const setting = readStoreSetting(env, withComments);
  const backup = await check(file).finally(() => progress.clear());
  try {
    if (replace) await moveAwayIfDamaged(setting);
    await write(backup, setting, replace).finally(() => progress.clear());
    console.error(`Imported ${plural(backup.size, 'record')} into ${setting.label}.`);
  } finally {
    backup.close();
  }
}

async function check(file: string | undefined): Promise<Backup> {
  const backup = await readBackup(readLines(file), (records) =>
    progress.show(() => `Checking the backup: ${plural(records, 'record')}`),
  );
  if ('refused' in backup) throw new UsageError(`${backup.refused} Nothing was imported.`);
  return backup;
}

async function moveAwayIfDamaged({ file }: StoreSetting): Promise<void> {
  if (!file || !isFile(file)) return;
  const { findDamage, moveAway } = await import('../../store/damage.ts');
  if (!findDamage(file)) return;
  try {
    const keptAs = moveAway(file, `.damaged-${fileStamp(new Date())}`);
    console.error(`${file} is damaged. It is kept as ${keptAs}, and a new store takes its place.`);
  } catch (error) {
    throw new UsageError(`${file} is damaged, and cannot be moved away: ${reasonOf(error)}.`);
  }
}

async function write(backup: Backup, setting: StoreSetting, replace: boolean): Promise<void> {
  const store = await connectStore(setting);
  try {
    if (!replace && (await holdsOtherData(store, backup))) {
      throw new UsageError(
        `${setting.label} already holds other data, so nothing was imported. ` +
          'Point STORE_URL at an empty store, or add --replace to discard that data.',
      );
    }
    await restore(store, backup, (done) =>
      progress.show(
        () =>
          `Importing ${plural(backup.size, 'record')}: ${Math.floor((100 * done) / backup.size)}%`,
      ),
    );
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new UsageError(`The store failed: ${reasonOf(error)}. ${nextStep(error)}.`);
  } finally {
    await store.close();
  }
}

function nextStep(error: StoreError): string {
  if (/malformed/.test(error.message)) return 'Run this again with --replace';
  const remedy = remedyFor(error);
  return remedy ? `${remedy}, and run this again to finish` : 'Run this again to finish';
}
