import { SettingError, type Env } from '../common/adapter.ts';
import { hasCode, hasStatus } from './failure.ts';

export interface Sharding {
  readonly count: number;
  /** The shards that this process runs. */
  readonly ids: readonly number[];
}

export interface Settings {
  readonly token: string;
  /** Absent for Discord itself. */
  readonly apiUrl?: string;
  /** Selects the HTTP endpoint in place of the gateway. */
  readonly publicKey?: string;
  /** Absent to run as many shards as Discord recommends. */
  readonly sharding?: Sharding;
}

const MAX_SHARDS = 4096;
const NEED_A_TOKEN = ['DISCORD_PUBLIC_KEY', 'DISCORD_SHARD_COUNT', 'DISCORD_SHARDS'];
const HEX_KEY = /^[\da-f]{64}$/i;

const TOKEN_REMEDY =
  'At https://discord.com/developers/applications, open your app, choose Bot, then Reset Token, and copy the new token.';
const KEY_REMEDY = "Copy the Public Key from your app's General Information page.";
export const TOKEN_REFUSED = `Discord refused DISCORD_TOKEN. ${TOKEN_REMEDY}`;
export const KEY_REFUSED = `DISCORD_PUBLIC_KEY does not belong to the app of DISCORD_TOKEN. ${KEY_REMEDY}`;

export function readSettings(env: Env): Settings | undefined {
  if (env.DISCORD_TOKEN === undefined) {
    const orphan = NEED_A_TOKEN.find((name) => env[name] !== undefined);
    if (orphan) throw new SettingError(`${orphan} needs DISCORD_TOKEN too. ${TOKEN_REMEDY}`);
    return undefined;
  }
  const settings = {
    token: readToken(env.DISCORD_TOKEN),
    apiUrl: env.DISCORD_API_URL && readApiUrl(env.DISCORD_API_URL),
    publicKey: env.DISCORD_PUBLIC_KEY?.toLowerCase(),
    sharding: readSharding(env.DISCORD_SHARD_COUNT, env.DISCORD_SHARDS),
  };
  if (settings.publicKey && !HEX_KEY.test(settings.publicKey)) {
    throw new SettingError(`DISCORD_PUBLIC_KEY must be 64 hexadecimal digits. ${KEY_REMEDY}`);
  }
  if (settings.publicKey && settings.sharding) {
    throw new SettingError(
      'DISCORD_PUBLIC_KEY selects the HTTP endpoint, which has no shards. Remove either it, or DISCORD_SHARD_COUNT and DISCORD_SHARDS.',
    );
  }
  return settings;
}

/** What people paste in place of the token. */
const MISTAKES: readonly (readonly [RegExp, string])[] = [
  [/^\d{17,20}$/, 'holds the Application ID, not the token'],
  [HEX_KEY, 'holds the Public Key, not the token'],
  [/^x(ox.|app)-/, 'holds a Slack token'],
  [/[^!-~]/, 'has a space or an unusual character in it'],
];

function readToken(value: string): string {
  const token = value.replace(/^Bot\s+/i, '');
  const mistake = MISTAKES.find(([pattern]) => pattern.test(token));
  if (mistake) throw new SettingError(`DISCORD_TOKEN ${mistake[1]}. ${TOKEN_REMEDY}`);
  return token;
}

function readApiUrl(value: string): string {
  if (!/^https?:$/.test(URL.parse(value)?.protocol ?? '')) {
    throw new SettingError(
      'DISCORD_API_URL must be an address such as http://127.0.0.1:9000/api. Remove it to use Discord itself.',
    );
  }
  // The client adds the version.
  return value.replace(/(\/v\d+)?\/*$/, '');
}

function readSharding(total: string | undefined, list: string | undefined): Sharding | undefined {
  if (total === undefined) {
    if (list === undefined) return undefined;
    throw new SettingError(
      'DISCORD_SHARDS needs DISCORD_SHARD_COUNT too. Set it to the number of shards across all processes.',
    );
  }
  const count = Number(total);
  if (!/^\d+$/.test(total) || count < 1 || count > MAX_SHARDS) {
    throw new SettingError(`DISCORD_SHARD_COUNT must be a whole number from 1 to ${MAX_SHARDS}.`);
  }
  const ids = (list ?? `0-${count - 1}`).split(',').flatMap((range) => readRange(range, count));
  return { count, ids: [...new Set(ids)] };
}

function readRange(range: string, count: number): number[] {
  const match = /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(range);
  const first = Number(match?.[1]);
  const last = Number(match?.[2] ?? first);
  if (!match || first > last || last >= count) {
    throw new SettingError(
      `DISCORD_SHARDS must list shards from 0 to ${count - 1}, written like 0,1 or 0-3.`,
    );
  }
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The setting that a failed first contact with Discord points to, if any. */
export function blameSetting(error: unknown, settings: Settings): SettingError | undefined {
  if (error instanceof SettingError) return error;
  if (hasStatus(error, 401)) return new SettingError(TOKEN_REFUSED);
  if (settings.apiUrl && (hasStatus(error, 404) || hasCode(error, 'ECONNREFUSED', 'ENOTFOUND'))) {
    return new SettingError(
      "Discord's API does not answer at DISCORD_API_URL. Correct it (it usually ends in /api), or remove it to use Discord itself.",
    );
  }
  return undefined;
}
