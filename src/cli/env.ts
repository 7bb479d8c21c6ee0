import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { SettingError, type Env } from '../../adapters/common/adapter.ts';
import { reasonOf } from './errors.ts';
import { readLines } from './lines.ts';
import { SETTING_NAMES } from './settings.ts';

const ASSIGNMENT = /^(?:(?:export|set)\s+|\$env:)?([a-z_][\w-]{0,39})\s*(?:=|:(?=\s|$))(.*)$/i;
const QUOTED = /^(?:["“”„«](.*?)["“”»]|['‘’](.*?)['‘’]|`(.*?)`)[;,]?(?:\s*#.*)?$/;
const OPENING_QUOTE = /^["“”„«'‘’`]/;
/** Zero-width spaces and direction marks, which copying from a web page or a chat can add. */
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const COMMENT = /\s#.*|^#(\s.*)?$/s;

export interface LoadedEnv {
  readonly env: Env;
  readonly namesInFile: readonly string[];
  /** The variables that had a comment, with it left in. Earlier releases read them that way. */
  readonly withComments: Env;
}

/** The environment over `.env` in the working folder. */
export async function loadEnv(): Promise<LoadedEnv> {
  const found = existsSync('.env');
  if (!found && existsSync('.env.txt')) {
    throw new SettingError('The settings file was saved as .env.txt. Rename it to .env.');
  }
  const file = found ? await parseEnvFile(readLines('.env')) : {};
  return {
    env: await readNamedFiles(mergeEnv(file, process.env)),
    namesInFile: Object.keys(file),
    withComments: commentedIn(process.env),
  };
}

/** An empty variable in the environment switches off the file's. */
export function mergeEnv(file: Env, environment: Env): Env {
  // Other programs read these two in either case, and the small letters first.
  const { HTTPS_PROXY, NO_PROXY, https_proxy: proxy, no_proxy: except } = environment;
  const proxies = {
    HTTPS_PROXY: HTTPS_PROXY === '' ? '' : (proxy ?? HTTPS_PROXY),
    NO_PROXY: except ?? NO_PROXY,
  };
  // `docker run --env-file` passes quotes and comments through, so the environment is tidied too.
  const tidied = Object.entries<string | undefined>({ ...environment, ...proxies }).flatMap(
    ([name, value]) => {
      if (value === undefined) return [];
      const bare = name === 'YUKON_OLD_SECRET' ? value : value.replace(COMMENT, '');
      return [[name, unquote(tidy(value)) ?? tidy(bare)] as const];
    },
  );
  const merged = Object.entries({ ...file, ...Object.fromEntries(tidied) });
  return Object.fromEntries(merged.filter(([, value]) => value));
}

function commentedIn(environment: Env): Env {
  return Object.fromEntries(
    Object.entries(environment).flatMap(([name, value = '']) =>
      COMMENT.test(value) && unquote(tidy(value)) === undefined ? [[name, tidy(value)]] : [],
    ),
  );
}

/** `NAME_FILE` names a file that holds the value, as Docker, systemd and Kubernetes give secrets. */
async function readNamedFiles(env: Env): Promise<Env> {
  const values = { ...env };
  for (const name of SETTING_NAMES) {
    const file = env[`${name}_FILE`];
    if (file === undefined) continue;
    if (env[name]) throw new SettingError(`${name} and ${name}_FILE are both set. Remove one.`);
    values[name] = await onlyLineOf(file, `${name}_FILE`);
  }
  return values;
}

/** Its errors never quote `file`, which may be the secret itself. */
async function onlyLineOf(file: string, setting: string): Promise<string> {
  const lines: string[] = [];
  try {
    for await (const line of readLines(resolve(file))) {
      if (tidy(line) && lines.push(tidy(line)) > 1) break;
    }
  } catch (error) {
    const reason = reasonOf((error as Error).cause).replaceAll(resolve(file), '…');
    throw new SettingError(`${setting} cannot be read (${reason}). Give the path of a file.`);
  }
  const [line, ...others] = lines;
  const value = line && (unquote(line) ?? line);
  if (value && others.length === 0) return value;
  throw new SettingError(`${setting} must name a file that holds the value alone, on one line.`);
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
    // Tokens may be encrypted with a secret that is all comment, so that one is kept, and refused.
    const comment = /^YUKON_(OLD_)?SECRET$/.test(name) ? /\s#.*/ : COMMENT;
    const value = quoted ?? rest.replace(comment, '').trim();
    // The last one wins, except that a blank left over from .env.example hides nothing.
    if (value) values.set(name, value);
  }
  return Object.fromEntries(values);
}

/** The name that a line of .env sets, if it sets one. */
export function settingOn(line: string): string | undefined {
  return ASSIGNMENT.exec(tidy(line))?.[1]?.toUpperCase();
}

function tidy(text: string): string {
  return text.replace(INVISIBLE, '').trim();
}

function unquote(text: string): string | undefined {
  return QUOTED.exec(text)?.slice(1).join('').trim();
}
