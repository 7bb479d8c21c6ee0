import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Finding } from '../../adapters/common/adapter.ts';
import { isReadable } from '../app/index.ts';
import type { RecordType } from '../store/record-type.ts';
import type { Store } from '../store/store.ts';
import { reasonOf, UsageError } from './errors.ts';
import { fileStamp, listSome, plural } from './output.ts';
import { PLATFORMS } from './platforms.ts';

/** Each adapter's formats, by the first part of its keys. They load its library, so only on demand. */
const ADAPTERS = new Map<string, () => Promise<readonly RecordType[]>>([
  ...PLATFORMS.map(({ name, loadFormats }) => [name.toLowerCase(), loadFormats] as const),
  ['playground', async () => (await import('../../adapters/playground/formats.ts')).FORMATS],
]);
const loaded = new Map<string, readonly RecordType[]>();

/** A kind of record that this release does not know is not judged. */
async function isSound(key: string, value: unknown): Promise<boolean> {
  const [owner = '', kind = ''] = key.split(':');
  const load = ADAPTERS.get(owner);
  if (!load) return isReadable(key, value);
  const formats = loaded.get(owner) ?? (await load());
  loaded.set(owner, formats);
  const type = formats.find(({ name }) => name === `${owner}:${kind}`);
  return !type || type.schema.safeParse(value).success;
}

/** Reads every record, and names those that this release cannot use. */
export async function examineRecords(store: Store, setAside: boolean): Promise<Finding> {
  const subject = 'Records';
  const keys: string[] = [];
  let total = 0;
  for await (const [key, value] of store.scan('')) {
    total++;
    if (!(await isSound(key, value))) keys.push(key);
  }
  if (keys.length === 0)
    return { subject, ok: true, detail: `${plural(total, 'record')}, none unreadable.` };
  const found = `${plural(keys.length, 'record')} of ${total.toLocaleString('en')} cannot be read: ${listSome(keys)}.`;
  if (setAside) {
    return { subject, ok: true, detail: `${found} Set aside in ${await moveToFile(store, keys)}.` };
  }
  const remedy =
    'If a newer release has used this store, run that release. Otherwise restore a backup, or ' +
    'run yukon doctor --set-aside, which moves only those to a file so that they start afresh.';
  return { subject, ok: false, detail: `${found} ${remedy}` };
}

/** A record is removed only once its copy is on the disk, and only if it is still the same. */
async function moveToFile(store: Store, keys: readonly string[]): Promise<string> {
  const lines = new Map<string, string>();
  const lineOf = (key: string, value: unknown): string => `${JSON.stringify({ key, value })}\n`;
  for (const key of keys) {
    const value = await store.get(key);
    if (value !== undefined && !(await isSound(key, value))) lines.set(key, lineOf(key, value));
  }
  const file = resolve(`set-aside-${fileStamp(new Date())}.jsonl`);
  await writeFile(file, lines.values(), { flag: 'wx', mode: 0o600, flush: true }).catch(
    (error: unknown) => {
      throw new UsageError(`Cannot write ${file}: ${reasonOf(error)}. Nothing was set aside.`);
    },
  );
  for (const [key, line] of lines) {
    await store.update(key, (value) => ({
      remove: lineOf(key, value) === line,
      result: undefined,
    }));
  }
  return file;
}
