import { createWriteStream, existsSync } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { SettingError } from '../../../adapters/common/adapter.ts';
import { StoreError } from '../../store/backend.ts';
import { backupLines, startsBackup } from '../../store/backup.ts';
import { decode } from '../../store/format.ts';
import { loadEnv } from '../env.ts';
import { reasonOf, UsageError } from '../errors.ts';
import { readLines } from '../lines.ts';
import { listSome, plural, print } from '../output.ts';
import { connectStore, readStoreSetting, storeProblem } from '../store-setting.ts';

type Entries = Parameters<typeof backupLines>[0];

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('back up the whole store')
    .argument('[file]', 'where to save the backup (default: standard output)')
    .option('--salvage', 'take what can be read from a damaged store, and name what cannot')
    .action(exportStore);
}

async function exportStore(
  name: string | undefined,
  { salvage }: { salvage?: boolean },
): Promise<void> {
  const file = name === '-' ? undefined : name;
  const { env, withComments } = await loadEnv();
  const setting = readStoreSetting(env, withComments);
  // Opening would create the file, and a job run from the wrong folder would back up nothing.
  if (setting.file && !existsSync(setting.file)) {
    throw new SettingError(
      `There is no store at ${setting.file}. Run this in the bot's folder, or set STORE_URL.`,
    );
  }
  if (salvage && file && existsSync(file)) {
    throw new UsageError(`${file} exists, and may hold more than a salvage. Choose a new name.`);
  }
  if (salvage && setting.file) return salvageFile(setting.file, file);
  const store = await connectStore(setting);
  try {
    await write(store.scan(''), setting.label, file);
  } catch (error) {
    throw error instanceof StoreError ? storeProblem(setting, error) : error;
  } finally {
    await store.close();
  }
}

async function salvageFile(source: string, file: string | undefined): Promise<void> {
  const { salvage } = await import('../../store/damage.ts');
  const rows = (await import('../../store/scratch.ts')).openScratch();
  function* entries(): Generator<[string, unknown]> {
    for (const [key, text] of rows) yield [key, decode(text)];
  }
  try {
    const { keys, complete } = salvage(source, rows);
    if (rows.size === 0 && !(complete && keys.length === 0))
      throw new StoreError('no record is readable');
    await write(entries(), source, file);
    const names = keys.length > 0 ? `: ${listSome(keys, Infinity)}` : '';
    const doubt = complete ? '' : ' The list of keys is damaged too, so there may be others.';
    console.error(`Left out ${plural(keys.length, 'record')}${names}.${doubt}`);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new UsageError(
      `Nothing can be salvaged from ${source} (${reasonOf(error)}). ` +
        'Restore a backup with yukon import --replace, or try .recover in the sqlite3 program.',
    );
  } finally {
    rows.close();
  }
}

async function write(entries: Entries, source: string, file: string | undefined): Promise<void> {
  let records = 0;
  const lines = backupLines(entries, new Date(), (count) => {
    // A wrong database number, or a Redis that lost its data, must not cost the last good backup.
    if (count === 0) {
      throw new UsageError(`${source} is empty, so nothing was exported. Check STORE_URL.`);
    }
    records = count;
  });
  if (file === undefined) for await (const line of lines) await print(line);
  else await save(lines, file);
  console.error(`Exported ${plural(records, 'record')} from ${source}.`);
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
