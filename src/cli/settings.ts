import { isIP } from 'node:net';
import { SettingError, type Env, type SharedSettings } from '../../adapters/common/adapter.ts';
import { PLATFORM_SETTINGS } from './platforms.ts';
import { isUnexpanded, UNEXPANDED } from './unexpanded.ts';

/** Every setting, as in .env.example. */
export const SETTING_NAMES: readonly string[] = [
  ...PLATFORM_SETTINGS,
  'STORE_URL',
  'PORT',
  'HOST',
  'PUBLIC_URL',
  'YUKON_SECRET',
  'YUKON_OLD_SECRET',
  'HTTPS_PROXY',
  'NO_PROXY',
  'LOG_LEVEL',
  'METRICS_TOKEN',
];

/** Data may already be kept under whatever these hold, so each has rules of its own. */
const TAKEN_AS_WRITTEN = ['STORE_URL', 'YUKON_SECRET', 'YUKON_OLD_SECRET'];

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
export function readSettings(
  given: Env,
  withComments: Env = {},
): { settings: Settings; problems: string[] } {
  const unfilled = SETTING_NAMES.filter(
    (name) => !TAKEN_AS_WRITTEN.includes(name) && isUnexpanded(given[name] ?? ''),
  );
  const problems = unfilled.map((name) => `${name} ${UNEXPANDED}. Write the value itself.`);
  const env = Object.fromEntries(
    Object.entries(given).filter(([name]) => !unfilled.includes(name)),
  );
  const read = <T>(reader: (env: Env, withComments: Env) => T): T => {
    try {
      return reader(env, withComments);
    } catch (error) {
      problems.push((error as SettingError).message);
      return reader({}, {});
    }
  };
  const settings = {
    host: read(readHost),
    port: read(readPort),
    publicUrl: read(readPublicUrl),
    secret: read(readSecret),
    oldSecret: read(readOldSecret),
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

function readSecret({ YUKON_SECRET }: Env, withComments: Env): string | undefined {
  const flaw =
    withComments.YUKON_SECRET || YUKON_SECRET?.startsWith('# ')
      ? 'has a # comment in its value'
      : isUnexpanded(YUKON_SECRET ?? '') && UNEXPANDED;
  if (flaw) {
    throw new SettingError(
      `YUKON_SECRET ${flaw}. Run openssl rand -hex 32, and paste only its output. If the bot has ` +
        'run with the present value and Add to Slack, keep that line too, renamed YUKON_OLD_SECRET, to keep its tokens.',
    );
  }
  if (YUKON_SECRET === undefined || YUKON_SECRET.length >= MIN_SECRET_LENGTH) return YUKON_SECRET;
  throw new SettingError(
    `YUKON_SECRET is too short. Use ${MIN_SECRET_LENGTH} random characters or more, ` +
      'such as the output of: openssl rand -hex 32',
  );
}

function readOldSecret({ YUKON_OLD_SECRET, YUKON_SECRET }: Env): string | undefined {
  if (YUKON_OLD_SECRET === undefined || YUKON_SECRET) return YUKON_OLD_SECRET;
  throw new SettingError(
    'YUKON_OLD_SECRET needs a new YUKON_SECRET beside it. Make one with: openssl rand -hex 32',
  );
}

function readLogLevel({ LOG_LEVEL = 'info' }: Env): string {
  const level = LOG_LEVEL.toLowerCase().replace('warning', 'warn');
  if (LOG_LEVELS.includes(level)) return level;
  throw new SettingError('LOG_LEVEL is not a level. Use debug, info, warn, error or silent.');
}
