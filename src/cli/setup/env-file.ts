import { existsSync } from 'node:fs';
import { chown, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { EOL } from 'node:os';
import { settingOn } from '../env.ts';
import { reasonOf, UsageError } from '../errors.ts';
import { readLines } from '../lines.ts';

const OWNER_ONLY = 0o600;
const TRAILING_COMMENT = /(?:^#[ \t]|[ \t]+#).*/;

/**
 * Gives settings new values, which are ASCII, and leaves every other line as it is. The file is
 * handled as Latin-1, which has one character for each byte, so its comments survive in whichever
 * encoding they were saved.
 */
export async function saveSettings(
  file: string,
  values: Readonly<Record<string, string>>,
): Promise<void> {
  try {
    const text = Object.entries(values).reduce(
      (partial, [name, value]) => withSetting(partial, name, value),
      existsSync(file) ? await readBytes(file) : '',
    );
    await replaceFile(file, Buffer.from(text, 'latin1'));
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${reasonOf(error)}. It is as it was.`);
  }
}

/** UTF-16, as PowerShell saves it, cannot take ASCII bytes, and so becomes UTF-8. */
async function readBytes(file: string): Promise<string> {
  const bytes = await readFile(file, 'latin1');
  if (!bytes.includes('\0')) return bytes;
  const ending = lineEndingOf(bytes.replaceAll('\0', ''));
  let text = '';
  for await (const line of readLines(file)) text += line + ending;
  return Buffer.from(text).toString('latin1');
}

function lineEndingOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? EOL;
}

/** Every line that sets `name` is changed, so that no old token stays behind. */
function withSetting(text: string, name: string, value: string): string {
  const setsIt = (line: string): boolean =>
    settingOn(Buffer.from(line, 'latin1').toString()) === name;
  const parts = text.split(/(\r\n|\r|\n)/);
  if (parts.some(setsIt)) {
    return parts.map((part) => (setsIt(part) ? withValue(part, value) : part)).join('');
  }
  const ending = lineEndingOf(text);
  return `${text}${parts.at(-1) === '' ? '' : ending}${name}=${value}${ending}`;
}

function withValue(line: string, value: string): string {
  const [, name = '', rest = ''] = /^((?:.*?\$env:)?[^=:]*)[=:](.*)$/i.exec(line) ?? [];
  const comment = TRAILING_COMMENT.exec(rest)?.[0].replace(/^#/, ' #') ?? '';
  return `${name}=${value}${comment}`;
}

/** A crash or a full disk leaves the old file whole. A link stays a link, and the owner stays. */
async function replaceFile(file: string, bytes: Buffer): Promise<void> {
  const old = existsSync(file) ? await stat(file) : undefined;
  const target = old ? await realpath(file) : file;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    await writeFile(temporary, bytes, { mode: OWNER_ONLY, flag: 'wx', flush: true });
    if (old && process.getuid?.() === 0) await chown(temporary, old.uid, old.gid);
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}
