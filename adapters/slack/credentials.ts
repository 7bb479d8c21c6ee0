import { WebAPIRequestError, WebClient } from '@slack/web-api';
import { SettingError } from '../common/adapter.ts';
import { BAD_TOKEN, clientOptions, isLasting, refusalCode } from './api.ts';
import { SCOPES } from './manifest.ts';
import { type Credential, SLACK_ITSELF, SOURCES } from './settings.ts';

interface Identity {
  readonly space?: string;
  readonly name: string;
  /** Undefined if Slack did not say which scopes the token has. */
  readonly missingScopes?: readonly string[];
}

/** Asks Slack whose bot token this is. */
export async function identify(apiUrl: string, botToken: string): Promise<Identity> {
  const patience = { retryConfig: { retries: 3, minTimeout: 200 }, rejectRateLimitedCalls: false };
  const client = new WebClient(botToken, { ...clientOptions(apiUrl), ...patience });
  const answer = await client.auth.test();
  const granted = answer.response_metadata?.scopes;
  return {
    space: answer.is_enterprise_install ? answer.enterprise_id : answer.team_id,
    name: answer.team ?? 'a workspace',
    missingScopes:
      granted &&
      Object.entries(SCOPES)
        .filter(([scope]) => !granted.includes(scope))
        .map(([scope, use]) => `${scope} (for ${use})`),
  };
}

/** Whether a failure of `identify` points to the token or the address, and not to an outage. */
export function blamesSetting(error: unknown, apiUrl: string): boolean {
  if (!(error instanceof WebAPIRequestError)) return isLasting(error);
  const { code } = (error.original.cause ?? {}) as { code?: string };
  return apiUrl !== SLACK_ITSELF && (code === 'ECONNREFUSED' || code === 'ENOTFOUND');
}

export function scopeRemedy(missing: readonly string[]): string {
  return `The bot lacks ${missing.join(', ')}. Add each under OAuth & Permissions, then reinstall the app.`;
}

const BAD_CREDENTIAL = [...BAD_TOKEN, 'missing_scope', 'invalid_client_id', 'bad_client_secret'];

export function isBadCredential(code: string | undefined): boolean {
  return BAD_CREDENTIAL.includes(code ?? '');
}

/** Why checking a credential failed, in one line. */
export function explain(name: Credential, error: unknown, code = refusalCode(error)): SettingError {
  if (code && isBadCredential(code)) {
    return new SettingError(`Slack turned down ${name} (${code}): copy ${SOURCES[name]}.`);
  }
  const cause = (error instanceof Error ? error.message : '').replace(/\s+/g, ' ').slice(0, 100);
  return new SettingError(
    `Slack could not be asked about ${name} (${cause}): check the network and SLACK_API_URL, then try again.`,
  );
}
