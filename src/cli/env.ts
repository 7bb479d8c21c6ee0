import { existsSync } from 'node:fs';
import { SettingError, type Env } from '../../adapters/common/adapter.ts';
import { readLines } from './lines.ts';

const ASSIGNMENT = /^(?:(?:export|set)\s+|\$env:)?([a-z_][\w-]{0,39})\s*(?:=|:(?=\s|$))(.*)$/i;
const QUOTED = /^(?:["“”„«](.*?)["“”»]|['‘’](.*?)['‘’]|`(.*?)`)[;,]?(?:\s*#.*)?$/;
const OPENING_QUOTE = /^["“”„«'‘’`]/;
/** Zero-width spaces and direction marks, which copying from a web page or a chat can add. */
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;

/** The environment over `.env` in the working folder, and the names that the file sets. */
export async function loadEnv(): Promise<{ env: Env; namesInFile: string[] }> {
  const found = existsSync('.env');
  if (!found && existsSync('.env.txt')) {
    throw new SettingError('The settings file was saved as .env.txt. Rename it to .env.');
  }
  const file = found ? await parseEnvFile(readLines('.env')) : {};
  return { env: mergeEnv(file, process.env), namesInFile: Object.keys(file) };
}

/** An empty variable in the environment switches off the file's. */
export function mergeEnv(file: Env, environment: Env): Env {
  // `docker run --env-file` passes quotes through, so the environment is tidied too.
  const tidied = Object.entries(environment).map(([name, value = '']) => {
    const text = tidy(value);
    return [name, unquote(text) ?? text] as const;
  });
  const merged = Object.entries({ ...file, ...Object.fromEntries(tidied) });
  return Object.fromEntries(merged.filter(([, value]) => value));
}

/**
 * Unlike the usual parsers, this one never skips a line that it cannot read, and keeps a `#` inside
 * a password. Its errors never quote a line, which may hold a token.
 */
export async function parseEnvFile(lines: AsyncIterable<string> | Iterable<string>): Promise<Env> {
  const values = new Map<string, string>();
  let number = 0;
  for await (const untidy of lines) {
    number++;
    const line = tidy(untidy);
    if (line === '' || line.startsWith('#')) continue;
    const [, typedName, rest = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!typedName) {
      throw new SettingError(
        `Line ${number} of .env is not a setting. Write NAME=value on one line, or start it with #.`,
      );
    }
    const name = typedName.toUpperCase();
    const quoted = unquote(rest.trim());
    if (quoted === undefined && OPENING_QUOTE.test(rest.trim())) {
      throw new SettingError(`${name} on line ${number} of .env has a stray quote. Remove it.`);
    }
    const value = quoted ?? rest.replace(/\s#.*/, '').trim();
    // The last one wins, except that a blank left over from .env.example hides nothing.
    if (value) values.set(name, value);
  }
  return Object.fromEntries(values);
}

function tidy(text: string): string {
  return text.replace(INVISIBLE, '').trim();
}

function unquote(text: string): string | undefined {
  return QUOTED.exec(text)?.slice(1).join('').trim();
}
