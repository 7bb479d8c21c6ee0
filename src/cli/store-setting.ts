import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { SettingError, type Env } from '../../adapters/common/adapter.ts';
import type { Risk, Store } from '../store/store.ts';
import { reasonOf } from './errors.ts';

interface StoreSetting {
  readonly url: string;
  /** Names the store without its password. */
  readonly label: string;
  /** The full path of an SQLite file. */
  readonly file?: string;
}

const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/NOAUTH|WRONGPASS|\bAUTH\b/, 'Check the password, as in redis://:PASSWORD@HOST:6379'],
  [/DB index/, 'End the address with a lower database number, or none'],
  [/NOPERM/, 'Let this Redis user read, write and run scripts on the keys yukon:*'],
  [/\bOOM\b/, 'Raise maxmemory in Redis'],
  [/READONLY/, 'Use the primary Redis server, not a replica'],
  [/MISCONF|disk is full|no space|disk I\/O/i, 'Check that the disk has free space'],
  [/not a database|malformed/, 'Choose another file, or restore a backup into a new one'],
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

export function readStoreSetting(env: Env): StoreSetting {
  const url = env.STORE_URL ?? 'sqlite://data/yukon.sqlite';
  const path = /^sqlite:\/\/(.+)/i.exec(url)?.[1];
  if (path === ':memory:') return { url, label: 'SQLite in memory' };
  if (path) {
    const file = resolve(path.replace(/^~(?=[/\\])/, homedir));
    return { url: `sqlite://${file}`, label: file, file };
  }
  if (!/^rediss?:\/\//i.test(url)) {
    throw new SettingError(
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
    throw new SettingError(
      'STORE_URL is not a valid Redis address. Use redis://:PASSWORD@HOST:PORT/DATABASE, ' +
        'and percent-encode any # / ? or % in the password.',
    );
  }
  return { url, label: `${parsed.protocol}//${parsed.host}${parsed.pathname}` };
}

/** Opens the store and proves that it answers. */
export async function connectStore(setting: StoreSetting): Promise<Store> {
  const { openStore } = await import('../store/open.ts');
  let store: Store | undefined;
  try {
    store = await openStore(setting.url);
    await ping(store);
    return store;
  } catch (error) {
    await store?.close();
    throw storeProblem(setting, error);
  }
}

export async function ping(store: Store): Promise<void> {
  await store.get('ping');
}

export function storeProblem({ label, file }: StoreSetting, error: unknown): SettingError {
  const reason = reasonOf(error);
  const remedy =
    REMEDIES.find(([symptom]) => symptom.test(reason))?.[1] ??
    (file ? 'Choose a file that this user may write to' : 'Check that Redis is running there');
  return new SettingError(`STORE_URL: cannot use ${label} (${reason}). ${remedy}.`);
}
