import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { SettingError, type Env } from '../../adapters/common/adapter.ts';
import type { Risk, Store } from '../store/store.ts';
import { reasonOf } from './errors.ts';
import { isUnexpanded, UNEXPANDED } from './unexpanded.ts';

export interface StoreSetting {
  readonly url: string;
  /** Names the store without its password. */
  readonly label: string;
  /** The full path of an SQLite file. */
  readonly file?: string;
  /** What is wrong with the address. It is used all the same if a store is already there. */
  readonly flaw?: string;
}

const DEFAULT_URL = 'sqlite://data/yukon.sqlite';

const PATH_FLAWS: readonly (readonly [RegExp, string])[] = [
  [/\?|;\w+=/, 'has options after the name of the file, and Yukon takes none'],
  [/[^/\\][/\\]+$/, 'names a folder, not a file'],
  [/^(file|sqlite3?):/i, 'has a second scheme before the name of the file'],
];

/** As other programs write them: with a scheme of their own, or with a list of servers. */
const CLUSTER_OR_SENTINEL =
  /^[\w+-]*(cluster|sentinel)[\w+-]*:|^rediss?:\/\/(.*@)?[^@/?#]*[,;][^@]*$/i;

export const DAMAGE_REMEDY =
  'Stop the bot, and restore a backup with yukon import --replace. ' +
  'yukon export --salvage makes one of what can still be read';

const ONE_SERVER = 'Use the address of one ordinary Redis server, the primary';

const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [
    /CROSSSLOT|CLUSTERDOWN|\bMOVED\b|cluster mode/,
    `That is a Redis Cluster, which Yukon does not support. ${ONE_SERVER}`,
  ],
  [
    /unknown command .(MGET|SELECT)/i,
    `That is a Redis Sentinel, which holds no data. ${ONE_SERVER}`,
  ],
  [/NOAUTH|WRONGPASS|\bAUTH\b/, 'Check the password, as in redis://:PASSWORD@HOST:6379'],
  [/DB index/, 'End the address with a lower database number, or none'],
  [/NOPERM/, 'Let this Redis user read, write and run scripts on the keys yukon:*'],
  [/\bOOM\b/, 'Raise maxmemory in Redis'],
  [/READONLY/, 'Use the primary Redis server, not a replica'],
  [/MISCONF|disk is full|no space|disk I\/O/i, 'Check that the disk has free space'],
  [
    /not a database/,
    'Choose another file, or restore a backup in its place with yukon import --replace',
  ],
  [/malformed/, DAMAGE_REMEDY],
  [/locked/, 'Close the other program that is writing to it'],
  [/Socket closed/, 'Check the port, and use rediss:// if the server needs TLS'],
  [
    /certificate/,
    'In the environment, not .env, set NODE_EXTRA_CA_CERTS to the file of the authority that signed it',
  ],
];

export const RISK_ADVICE: Readonly<Record<Risk, string>> = {
  eviction: 'Redis will delete games when its memory is full. Set maxmemory-policy noeviction.',
  'no-append-only-file':
    'If Redis crashes, all since its last snapshot is lost. Set appendonly yes to prevent that.',
};

export function readStoreSetting(env: Env, withComments: Env = {}): StoreSetting {
  const commented = sqliteSetting(withComments.STORE_URL ?? '');
  if (commented && isFile(commented.file)) return { ...commented, flaw: 'has a # comment in it' };
  const url = env.STORE_URL ?? DEFAULT_URL;
  const setting = sqliteSetting(url) ?? redisSetting(url);
  if (!setting.file || isFile(setting.file)) return setting;
  if (setting.flaw) throw flawRefusal(setting);
  const earlier = findOddlyNamedFile(setting.file);
  if (!earlier) return setting;
  throw new SettingError(
    `STORE_URL: ${setting.file} would be a new store, and "${earlier}" may hold your games. ` +
      'Give that file and any -wal file beside it the plain name, or move them away.',
  );
}

/** The file that this address made while it still ended in options or a comment. */
function findOddlyNamedFile(file: string): string | undefined {
  const folder = dirname(file);
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
      .find((path) => path.startsWith(file) && /^(\?|;\w+=|\s+#)/.test(path.slice(file.length)));
  } catch {
    return undefined;
  }
}

export function isFile(path: string | undefined): boolean {
  try {
    return path !== undefined && statSync(path).isFile();
  } catch {
    return false;
  }
}

function sqliteSetting(url: string): StoreSetting | undefined {
  const path = /^sqlite:\/\/(.+)/i.exec(url)?.[1];
  if (!path) return undefined;
  if (path === ':memory:') return { url, label: 'SQLite in memory' };
  const file = resolve(path.replace(/^~(?=[/\\])/, homedir));
  const flaw = isUnexpanded(path)
    ? UNEXPANDED
    : PATH_FLAWS.find(([shape]) => shape.test(path))?.[1];
  return { url: `sqlite://${file}`, label: file, file, flaw };
}

function redisSetting(url: string): StoreSetting {
  const unexpanded = isUnexpanded(url) ? UNEXPANDED : undefined;
  const refusal = (otherwise: string): SettingError =>
    new SettingError(unexpanded ? `STORE_URL ${unexpanded}. Write the address itself.` : otherwise);
  if (CLUSTER_OR_SENTINEL.test(url)) {
    throw refusal(
      `STORE_URL names a Redis Cluster or Sentinel, which Yukon does not support. ${ONE_SERVER}.`,
    );
  }
  if (!/^rediss?:\/\//i.test(url)) {
    throw refusal(
      'STORE_URL is not a store address. Use sqlite://PATH, redis://HOST:PORT or rediss://HOST:PORT.',
    );
  }
  const parsed = URL.parse(url);
  const strayPercent = /%(?![\da-f]{2})/i.test(url);
  if (
    !parsed?.hostname ||
    !/^\/?\d*$/.test(parsed.pathname) ||
    /[#?].*@/.test(url) ||
    strayPercent
  ) {
    throw refusal(
      'STORE_URL is not a valid Redis address. Use redis://:PASSWORD@HOST:PORT/DATABASE, ' +
        'and percent-encode any # / ? or % in the password.',
    );
  }
  const options = parsed.search || parsed.hash ? 'has options, and Yukon reads none' : undefined;
  const label = `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  return { url, label, flaw: unexpanded ?? options };
}

function flawRefusal({ flaw = '', file }: StoreSetting): SettingError {
  const form = file ? DEFAULT_URL : 'redis://:PASSWORD@HOST:PORT/DATABASE, or rediss:// for TLS';
  return new SettingError(`STORE_URL ${flaw}. Write it like ${form}.`);
}

/** For a store that is in use although its address is flawed. */
export function flawWarning({ flaw, file, label, url }: StoreSetting): string | undefined {
  if (!flaw) return undefined;
  if (file) {
    return (
      `STORE_URL ${flaw}. Your games are in the file "${file}", so that is still used. ` +
      'Stop the bot, give that file and any -wal file beside it a plain name, and set STORE_URL to match.'
    );
  }
  const database = new URL(url).pathname.slice(1) || '0';
  return (
    `STORE_URL ${flaw}. Your games are in database ${database} of ${label}, so that is still used. ` +
    `Write it like redis://:PASSWORD@HOST:PORT/${database}, or move them with yukon export and import.`
  );
}

/** Opens the store and proves that it answers. */
export async function connectStore(setting: StoreSetting): Promise<Store> {
  const { openStore } = await import('../store/open.ts');
  let store: Store | undefined;
  try {
    store = await openStore(setting.url);
    await ping(store);
    if (!setting.flaw || setting.file || !(await isEmpty(store))) return store;
  } catch (error) {
    await store?.close();
    throw storeProblem(setting, error);
  }
  await store.close();
  throw flawRefusal(setting);
}

async function isEmpty(store: Store): Promise<boolean> {
  return (await store.scan('')[Symbol.asyncIterator]().next()).done === true;
}

/** Reads two keys at once, as a move does. A Redis Cluster refuses that, and so does a Sentinel. */
export async function ping(store: Store): Promise<void> {
  await store.getMany(['ping', 'pong']);
}

/** What a host can do about a failure of the store, if it is one that we know. */
export function remedyFor(error: unknown): string | undefined {
  return REMEDIES.find(([symptom]) => symptom.test(reasonOf(error)))?.[1];
}

export function storeProblem({ label, file, flaw }: StoreSetting, error: unknown): SettingError {
  const remedy =
    remedyFor(error) ??
    (file ? 'Choose a file that this user may write to' : 'Check that Redis is running there');
  const hint = flaw ? ` The address ${flaw}.` : '';
  return new SettingError(`STORE_URL: cannot use ${label} (${reasonOf(error)}).${hint} ${remedy}.`);
}
