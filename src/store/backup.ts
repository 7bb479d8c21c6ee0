import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { storeError } from './backend.ts';
import type { Scratch } from './scratch.ts';
import type { Store } from './store.ts';

// A backup is JSON Lines: a header, a `{ key, value }` line for each record, and a trailer with
// the count and the SHA-256 of all the lines before it.
const FORMAT = 'yukon-backup';
const VERSION = 1;
const WRITES_AT_ONCE = 50;
/** What export says when it ends, which a terminal or `2>&1` mixes into its output. */
const CLOSING_MESSAGE = /^(Exported [\d,]+ records? from|Left out) /;

/** Each record's value as JSON, by key. It must be closed. */
export type Backup = Scratch;

type Lines = AsyncIterable<string> | Iterable<string>;
type Entry = readonly [key: string, value: unknown];

/** `onRead` comes before the last line, so if it throws, what was written is not a valid backup. */
export async function* backupLines(
  entries: AsyncIterable<Entry> | Iterable<Entry>,
  now: Date,
  onRead: (records: number) => void,
): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const hashed = (fields: object): string => {
    const line = asciiJson(fields);
    hash.update(`${line}\n`);
    return line;
  };
  let records = 0;
  yield hashed({ format: FORMAT, version: VERSION, created: now.toISOString() });
  for await (const [key, value] of entries) {
    records++;
    yield hashed({ key, value });
  }
  onRead(records);
  yield JSON.stringify({ records, sha256: hash.digest('hex') });
}

export function startsBackup(line: string): boolean {
  return fieldsOf(line).format === FORMAT;
}

/** Reads and checks a whole backup, of any size. Blank lines and outer spaces do not count. */
export async function readBackup(
  lines: Lines,
  onRecord?: (records: number) => void,
): Promise<Backup | { readonly refused: string }> {
  const backup = (await import('./scratch.ts')).openScratch();
  const refused = await fill(backup, lines, onRecord).catch((error: unknown) => {
    backup.close();
    throw error;
  });
  if (refused === undefined) return backup;
  backup.close();
  return { refused };
}

/** Returns why the lines are no sound backup, if they are not. */
async function fill(
  backup: Backup,
  lines: Lines,
  onRecord?: (records: number) => void,
): Promise<string | undefined> {
  const hash = createHash('sha256');
  let stage: 'header' | 'records' | 'done' = 'header';
  let number = 0;
  for await (const untrimmed of lines) {
    number++;
    const line = stripVTControlCharacters(untrimmed).trim();
    if (line === '' || CLOSING_MESSAGE.test(line)) continue;
    const { version, key, value, records, sha256 } = fieldsOf(line);
    if (stage === 'header') {
      if (!startsBackup(line)) return 'That is not a backup made by yukon export.';
      if (version !== VERSION) return 'That backup needs a newer release of Yukon.';
      stage = 'records';
    } else if (stage === 'done') {
      return `The backup is damaged: line ${number} comes after its end.`;
    } else if (typeof key === 'string' && value !== undefined) {
      try {
        backup.add(key, JSON.stringify(value));
      } catch (error) {
        const reason = storeError(error).message;
        return `The backup cannot be held (${reason}). Set TMPDIR to a folder with room for it.`;
      }
      onRecord?.(backup.size);
    } else if (sha256 === undefined) {
      return `The backup is damaged or cut short at line ${number}.`;
    } else if (records !== backup.size || sha256 !== hash.copy().digest('hex')) {
      return 'The backup is damaged: its checksum does not match.';
    } else {
      stage = 'done';
    }
    hash.update(`${line}\n`);
  }
  if (stage === 'done') return undefined;
  return `The backup is ${stage === 'header' ? 'empty' : 'cut short'}.`;
}

/** Whether restoring would lose anything. What an interrupted restore left behind does not count. */
export async function holdsOtherData(store: Store, backup: Backup): Promise<boolean> {
  for await (const [key, value] of store.scan('')) {
    if (backup.get(key) !== JSON.stringify(value)) return true;
  }
  return false;
}

/** Makes the store hold the backup and nothing else. Safe to repeat. */
export async function restore(
  store: Store,
  backup: Backup,
  onWritten?: (records: number) => void,
): Promise<void> {
  let writes: Promise<string>[] = [];
  let written = 0;
  for (const [key, json] of backup) {
    writes.push(store.update(key, () => ({ save: JSON.parse(json), result: key })));
    if (++written % WRITES_AT_ONCE > 0) continue;
    await Promise.all(writes);
    writes = [];
    onWritten?.(written);
    // SQLite answers at once, and would otherwise keep every timer waiting.
    await setImmediate();
  }
  await Promise.all(writes);
  for await (const [key] of store.scan('')) {
    if (backup.get(key) === undefined)
      await store.update(key, () => ({ remove: true, result: key }));
  }
}

/** Plain ASCII survives a shell that re-encodes what it redirects, as PowerShell does. */
function asciiJson(fields: object): string {
  return JSON.stringify(fields).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function fieldsOf(line: string): Partial<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(line) as object) };
  } catch {
    return {};
  }
}
