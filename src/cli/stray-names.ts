import { closest, distance } from 'fastest-levenshtein';
import { SettingError, type Env } from '../../adapters/common/adapter.ts';
import { SETTING_NAMES } from './settings.ts';
import { isFile, type StoreSetting } from './store-setting.ts';

/** What other programs and hosting services call the same things. */
const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  DISCORD_TOKEN: /^(BOT_|DISCORD_?(BOT_|APP_|API_)?)?TOKEN$|^(BOT_)?TOKEN_DISCORD$/,
  DISCORD_PUBLIC_KEY: /^PUBLIC_KEY$/,
  DISCORD_SHARD_COUNT: /^(SHARD_COUNT|TOTAL_SHARDS)$/,
  SLACK_BOT_TOKEN: /^SLACK_(API_|ACCESS_|OAUTH_|BOT_USER_(OAUTH_)?)?TOKEN$/,
  SLACK_APP_TOKEN: /^SLACK_(APP_LEVEL|SOCKET(_MODE)?)_TOKEN$/,
  SLACK_SIGNING_SECRET: /^(SIGNING|SLACK)_SECRET$/,
  STORE_URL:
    /^(REDIS(CLOUD|_TLS|_PRIVATE)?|VALKEY|KEYV|KV|SQLITE|DATABASE|DB|STORE|STORAGE)_?(UR[LI]|PATH|FILE|HOST)$/,
  PUBLIC_URL: /^(BASE|APP|EXTERNAL)_URL$/,
  YUKON_SECRET: /^(APP_SECRET|SECRET(_KEY)?)$/,
  HTTPS_PROXY: /^(HTTP|ALL)_PROXY$/,
};

export interface Stray {
  readonly problem: string;
  /** The setting that it resembles. */
  readonly meant: string | undefined;
}

/** The names in .env that nothing reads, which are most likely mistyped. */
export function strayNames(namesInFile: readonly string[]): Stray[] {
  return namesInFile
    .filter((name) => !isSetting(name) && !name.startsWith('COMPOSE_'))
    .map((name) => {
      const meant = meantBy(name, (setting) => setting.length / 3);
      const advice = meant ? `Did you mean ${meant}?` : 'Remove it, or see .env.example.';
      return { problem: `${name} in .env is not a setting of Yukon. ${advice}`, meant };
    });
}

/**
 * The environment is shared with other programs, so a name there is questioned only if it is very
 * like a setting that has no value.
 */
export function straysInEnvironment(env: Env, namesInFile: readonly string[]): Stray[] {
  return Object.entries(env).flatMap(([name, value = '']) => {
    // Kubernetes sets YUKON_PORT=tcp://… for a service named yukon.
    if (isSetting(name) || namesInFile.includes(name) || value.startsWith('tcp://')) return [];
    const meant = meantBy(name.toUpperCase(), (setting) => (setting.length > 8 ? 2 : 0));
    if (!meant || env[meant]) return [];
    const problem =
      `${name} in the environment is not a setting of Yukon, and is not used. ` +
      `Did you mean ${meant}? If it is for another program, set ${name}= for Yukon.`;
    return [{ problem, meant }];
  });
}

/** Refuses to make the default store when a mistaken name may have been meant to choose another. */
export function refuseUnmeantStore(
  strays: readonly Stray[],
  env: Env,
  { file }: StoreSetting,
): void {
  const stray = strays.find(({ meant }) => meant === 'STORE_URL');
  if (stray && !env.STORE_URL && !isFile(file))
    throw new SettingError(`No store was made yet. ${stray.problem}`);
}

function isSetting(name: string): boolean {
  return SETTING_NAMES.includes(name.replace(/_FILE$/, ''));
}

function meantBy(name: string, typosAllowed: (setting: string) => number): string | undefined {
  const forms = [name, name.replace(/^YUKON_|_FILE$/g, '')];
  const known = Object.entries(OTHER_NAMES).find(([, others]) =>
    forms.some((form) => others.test(form)),
  );
  const near = (form: string): string[] => {
    const nearest = closest(form, SETTING_NAMES);
    return distance(form, nearest) <= typosAllowed(nearest) ? [nearest] : [];
  };
  return known?.[0] ?? forms.flatMap(near)[0];
}
