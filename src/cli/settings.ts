import { isIP } from 'node:net';
import { closest, distance } from 'fastest-levenshtein';
import { SettingError, type Env, type SharedSettings } from '../../adapters/common/adapter.ts';
import { PLATFORM_SETTINGS } from './platforms.ts';

/** Every setting, as in .env.example. */
export const SETTING_NAMES: readonly string[] = [
  ...PLATFORM_SETTINGS,
  'STORE_URL',
  'PORT',
  'HOST',
  'PUBLIC_URL',
  'YUKON_SECRET',
  'LOG_LEVEL',
  'METRICS_TOKEN',
];

/** What other bots call the same things. */
const USUAL_MISTAKES: Env = {
  TOKEN: 'DISCORD_TOKEN',
  BOT_TOKEN: 'DISCORD_TOKEN',
  DATABASE_URL: 'STORE_URL',
  REDIS_URL: 'STORE_URL',
};

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const MIN_SECRET_LENGTH = 16;

export interface Settings extends SharedSettings {
  readonly host: string;
  /** Undefined when the choice is left to the bot. */
  readonly port?: number;
  readonly logLevel: string;
  readonly metricsToken?: string;
}

/** A wrong setting adds a line to `problems`, and reads as if it were not set. */
export function readSettings(env: Env): { settings: Settings; problems: string[] } {
  const problems: string[] = [];
  const read = <T>(reader: (env: Env) => T): T => {
    try {
      return reader(env);
    } catch (error) {
      problems.push((error as SettingError).message);
      return reader({});
    }
  };
  const settings = {
    host: read(readHost),
    port: read(readPort),
    publicUrl: read(readPublicUrl),
    secret: read(readSecret),
    logLevel: read(readLogLevel),
    metricsToken: env.METRICS_TOKEN,
  };
  return { settings, problems };
}

export function readPublicUrl({ PUBLIC_URL }: Env): string | undefined {
  if (PUBLIC_URL === undefined) return undefined;
  const url = URL.parse(PUBLIC_URL);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search || url.hash) {
    throw new SettingError(
      'PUBLIC_URL is not a plain web address. Write it in full, like https://yukon.example.com.',
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

interface Stray {
  readonly problem: string;
  /** The setting that it resembles. */
  readonly meant: string | undefined;
}

/** The names in .env that nothing reads, which are most likely mistyped. */
export function strayNames(namesInFile: readonly string[]): Stray[] {
  return namesInFile
    .filter((name) => !SETTING_NAMES.includes(name))
    .map((name) => {
      const nearest = closest(name, SETTING_NAMES);
      const isNear = distance(name, nearest) <= nearest.length / 3;
      const meant = USUAL_MISTAKES[name] ?? (isNear ? nearest : undefined);
      const advice = meant ? `Did you mean ${meant}?` : 'Remove it, or see .env.example.';
      return { problem: `${name} in .env is not a setting of Yukon. ${advice}`, meant };
    });
}

function readHost({ HOST = '127.0.0.1' }: Env): string {
  const host = HOST.replace(/^\[(.*)\]$/, '$1');
  if (isIP(host) || /^[\w.-]+$/.test(host)) return host;
  throw new SettingError(
    'HOST is not an address to listen on. Use 127.0.0.1 or 0.0.0.0, with no scheme and no port.',
  );
}

function readPort({ PORT }: Env): number | undefined {
  if (PORT === undefined) return undefined;
  if (/^\d+$/.test(PORT) && Number(PORT) <= 65535) return Number(PORT);
  throw new SettingError('PORT is not a port. Use a number up to 65535, or 0 for any free port.');
}

function readSecret({ YUKON_SECRET }: Env): string | undefined {
  if (YUKON_SECRET === undefined || YUKON_SECRET.length >= MIN_SECRET_LENGTH) return YUKON_SECRET;
  throw new SettingError(
    `YUKON_SECRET is too short. Use ${MIN_SECRET_LENGTH} random characters or more, ` +
      'such as the output of: openssl rand -hex 32',
  );
}

function readLogLevel({ LOG_LEVEL = 'info' }: Env): string {
  const level = LOG_LEVEL.toLowerCase().replace('warning', 'warn');
  if (LOG_LEVELS.includes(level)) return level;
  throw new SettingError('LOG_LEVEL is not a level. Use debug, info, warn, error or silent.');
}
