import { createWriteStream, existsSync } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { SettingError } from '../../../adapters/common/adapter.ts';
import { StoreError } from '../../store/backend.ts';
import { backupLines, startsBackup } from '../../store/backup.ts';
import { loadEnv } from '../env.ts';
import { reasonOf, UsageError } from '../errors.ts';
import { readLines } from '../lines.ts';
import { plural, print } from '../output.ts';
import { connectStore, readStoreSetting } from '../store-setting.ts';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('back up the whole store')
    .argument('[file]', 'where to save the backup (default: standard output)')
    .action(exportStore);
}

async function exportStore(file: string | undefined): Promise<void> {
  const setting = readStoreSetting((await loadEnv()).env);
  // Opening would create the file, and a job run from the wrong folder would back up nothing.
  if (setting.file && !existsSync(setting.file)) {
    throw new SettingError(
      `There is no store at ${setting.file}. Run this in the bot's folder, or set STORE_URL.`,
    );
  }
  const store = await connectStore(setting);
  try {
    let records = 0;
    const lines = backupLines(store, new Date(), (count) => {
      // A wrong database number, or a Redis that lost its data, must not cost the last good backup.
      if (count === 0) {
        throw new UsageError(
          `${setting.label} is empty, so nothing was exported. Check STORE_URL.`,
        );
      }
      records = count;
    });
    if (file === undefined || file === '-') for await (const line of lines) await print(line);
    else await save(lines, file);
    console.error(`Exported ${plural(records, 'record')} from ${setting.label}.`);
  } finally {
    await store.close();
  }
}

/** An earlier backup is replaced only once the new one is whole and on the disk. */
async function save(lines: AsyncIterable<string>, file: string): Promise<void> {
  if (!(await mayReplace(file))) {
    throw new UsageError(`${file} exists and is not a Yukon backup. Choose another name.`);
  }
  const target = await realpath(file).catch(() => file);
  const draft = `${target}.${process.pid}.partial`;
  try {
    await pipeline(
      async function* () {
        for await (const line of lines) yield `${line}\n`;
      },
      createWriteStream(draft, { mode: 0o600, flush: true }),
    );
    await rename(draft, target);
  } catch (error) {
    await rm(draft).catch(() => undefined);
    if (error instanceof StoreError || error instanceof UsageError) throw error;
    throw new UsageError(`Cannot write ${file}: ${reasonOf(error)}.`);
  }
}

async function mayReplace(file: string): Promise<boolean> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing) return true;
  if (!existing.isFile()) return false;
  for await (const line of readLines(file)) return startsBackup(line);
  return true;
}
