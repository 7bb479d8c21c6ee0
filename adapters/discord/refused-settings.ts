import { SettingError } from '../common/adapter.ts';
import { hasCode, hasStatus } from './failure.ts';
import { KEY_REMEDY, TOKEN_REMEDY, type Settings } from './settings.ts';

export const TOKEN_REFUSED = `Discord refused DISCORD_TOKEN. ${TOKEN_REMEDY}`;
export const KEY_REFUSED = `DISCORD_PUBLIC_KEY does not belong to the app of DISCORD_TOKEN. ${KEY_REMEDY}`;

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
