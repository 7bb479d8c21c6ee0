import { createHash } from 'node:crypto';
import type { Store } from './store.ts';

// A backup is JSON Lines: a header, a `{ key, value }` line for each record, and a trailer with
// the count and the SHA-256 of all the lines before it.
const FORMAT = 'yukon-backup';
const VERSION = 1;
const WRITES_AT_ONCE = 50;

/** Each record's value as JSON, by key. */
export type Backup = ReadonlyMap<string, string>;

/** `onRead` comes before the last line, so if it throws, what was written is not a valid backup. */
export async function* backupLines(
  store: Store,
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
  for await (const [key, value] of store.scan('')) {
    records++;
    yield hashed({ key, value });
  }
  onRead(records);
  yield JSON.stringify({ records, sha256: hash.digest('hex') });
}

export function startsBackup(line: string): boolean {
  return fieldsOf(line).format === FORMAT;
}

/** Reads and checks a whole backup. Line endings, blank lines and outer spaces do not count. */
export async function readBackup(
  lines: AsyncIterable<string> | Iterable<string>,
): Promise<Backup | { readonly refused: string }> {
  const backup = new Map<string, string>();
  const hash = createHash('sha256');
  let stage: 'header' | 'records' | 'done' = 'header';
  let number = 0;
  for await (const untrimmed of lines) {
    number++;
    const line = untrimmed.trim();
    if (line === '') continue;
    const { version, key, value, records, sha256 } = fieldsOf(line);
    if (stage === 'header') {
      if (!startsBackup(line)) return { refused: 'That is not a backup made by yukon export.' };
      if (version !== VERSION) return { refused: 'That backup needs a newer release of Yukon.' };
      stage = 'records';
    } else if (stage === 'done') {
      return { refused: `The backup is damaged: line ${number} comes after its end.` };
    } else if (typeof key === 'string' && value !== undefined) {
      backup.set(key, JSON.stringify(value));
    } else if (sha256 === undefined) {
      return { refused: `The backup is damaged or cut short at line ${number}.` };
    } else if (records !== backup.size || sha256 !== hash.copy().digest('hex')) {
      return { refused: 'The backup is damaged: its checksum does not match.' };
    } else {
      stage = 'done';
    }
    hash.update(`${line}\n`);
  }
  if (stage === 'done') return backup;
  return { refused: `The backup is ${stage === 'header' ? 'empty' : 'cut short'}.` };
}

/** Whether restoring would lose anything. What an interrupted restore left behind does not count. */
export async function holdsOtherData(store: Store, backup: Backup): Promise<boolean> {
  for await (const [key, value] of store.scan('')) {
    if (backup.get(key) !== JSON.stringify(value)) return true;
  }
  return false;
}

/** Makes the store hold the backup and nothing else. Safe to repeat. */
export async function restore(store: Store, backup: Backup): Promise<void> {
  const entries = [...backup];
  for (let start = 0; start < entries.length; start += WRITES_AT_ONCE) {
    await Promise.all(
      entries
        .slice(start, start + WRITES_AT_ONCE)
        .map(([key, json]) => store.update(key, () => ({ save: JSON.parse(json), result: key }))),
    );
  }
  for await (const [key] of store.scan('')) {
    if (!backup.has(key)) await store.update(key, () => ({ remove: true, result: key }));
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
