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
const BYTES_AT_ONCE = 2 ** 20;
/** Far beyond any real record. More would overflow the stack, or a 256 MB heap. */
const MAX_DEPTH = 1000;
const MAX_PARTS = 500_000;
/** What export says when it ends, which a terminal or `2>&1` mixes into its output. */
const CLOSING_MESSAGE = /^(Exported [\d,]+ records? from|Left out) /;

const USE_ORIGINAL = 'Use the file exactly as export wrote it.';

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
    const line = withoutTerminalCodes(untrimmed).trim();
    if (line === '' || CLOSING_MESSAGE.test(line)) continue;
    const { format, version, key, value, records, sha256 } = fieldsOf(line);
    if (stage === 'header') {
      if (format !== FORMAT) return `That is not a backup made by yukon export. ${USE_ORIGINAL}`;
      if (Number.isInteger(version) && Number(version) > VERSION) {
        return 'That backup needs a newer release of Yukon.';
      }
      if (version !== VERSION) {
        return `The backup was changed: its version is not the number ${VERSION}. ${USE_ORIGINAL}`;
      }
      stage = 'records';
    } else if (stage === 'done') {
      return `The backup is damaged: line ${number} comes after its end.`;
    } else if (isKey(key) && value !== undefined) {
      const json = JSON.stringify(value);
      try {
        backup.add(key, json);
      } catch (error) {
        const reason = storeError(error).message;
        return `The backup cannot be held (${reason}). Set TMPDIR to a folder with room for it.`;
      }
      onRecord?.(backup.size);
    } else if (sha256 === undefined) {
      const excess = excessIn(line);
      if (excess)
        return `Line ${number} of the backup ${excess}, so it is not a record of Yukon's.`;
      return `The backup is damaged or cut short at line ${number}.`;
    } else if (records !== backup.size || sha256 !== hash.copy().digest('hex')) {
      return 'The backup was edited, reformatted or damaged: its checksum does not match.';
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
  const writer = batchWriter(store);
  // A write reads what it replaces. With those records gone first, the size of a batch is known.
  for await (const [key, value] of store.scan('')) {
    const json = JSON.stringify(value);
    if (backup.get(key) !== json) await writer.add(key, json.length, () => ({ remove: true }));
  }
  await writer.flush();
  let written = 0;
  for (const [key, json] of backup) {
    await writer.add(key, json.length, () => ({ save: JSON.parse(json) }));
    onWritten?.(++written);
  }
  await writer.flush();
}

interface BatchWriter {
  add(key: string, bytes: number, change: () => { save?: unknown; remove?: true }): Promise<void>;
  flush(): Promise<void>;
}

/** Makes many small writes at once, to save round trips, and large ones singly, to save memory. */
function batchWriter(store: Store): BatchWriter {
  let writes: (() => Promise<void>)[] = [];
  let size = 0;
  async function flush(): Promise<void> {
    await Promise.all(writes.map((write) => write()));
    [writes, size] = [[], 0];
    // SQLite answers at once, and would otherwise keep every timer waiting.
    await setImmediate();
  }
  return {
    flush,
    async add(key, bytes, change) {
      writes.push(() => store.update(key, () => ({ ...change(), result: undefined })));
      size += bytes;
      if (writes.length === WRITES_AT_ONCE || size >= BYTES_AT_ONCE) await flush();
    },
  };
}

/** Plain ASCII survives a shell that re-encodes what it redirects, as PowerShell does. */
function asciiJson(fields: object): string {
  return JSON.stringify(fields).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Node's pattern can overflow the stack on a very long line, so that is left as it is. */
function withoutTerminalCodes(line: string): string {
  return line.length < 100_000 ? stripVTControlCharacters(line) : line;
}

/** SQLite's driver would cut a key short at a zero byte. */
function isKey(key: unknown): key is string {
  return typeof key === 'string' && !key.includes('\0');
}

/** Empty unless the line is a JSON object that is safe to parse. */
function fieldsOf(line: string): Partial<Record<string, unknown>> {
  if (!line.trimStart().startsWith('{') || excessIn(line)) return {};
  try {
    return JSON.parse(line) as Record<string, unknown>;
  } catch {
    return {};
  }
}

/** Which limit a line of JSON exceeds, as the end of a sentence. `JSON.parse` takes no limits. */
function excessIn(line: string): string | undefined {
  let [depth, parts, isInString] = [0, 0, false];
  for (let at = 0; at < line.length; at++) {
    const character = line[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === '[' || character === '{') {
      depth++;
      parts++;
    } else if (character === ']' || character === '}') depth--;
    else if (character === ':') parts++;
    if (depth > MAX_DEPTH) return `is nested more than ${MAX_DEPTH.toLocaleString('en')} deep`;
  }
  if (parts <= MAX_PARTS) return undefined;
  return `has more than ${MAX_PARTS.toLocaleString('en')} lists, objects and fields`;
}
