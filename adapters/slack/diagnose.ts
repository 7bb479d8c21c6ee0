import { WebClient } from '@slack/web-api';
import { type Finding, SettingError } from '../common/adapter.ts';
import { BAD_TOKEN, clientOptions, refusalCode } from './api.ts';
import { SCOPES } from './manifest.ts';
import {
  CLIENT_ID_SHAPE,
  type Credential,
  type OAuthSettings,
  type Settings,
  type SocketSettings,
  SOURCES,
} from './settings.ts';

interface Identity {
  readonly space?: string;
  readonly name: string;
  /** Undefined if Slack did not say which scopes the token has. */
  readonly missingScopes?: readonly string[];
}

/** Asks Slack whose bot token this is. Rejects with a `SettingError`. */
export async function identify(apiUrl: string, botToken: string): Promise<Identity> {
  const patience = { retryConfig: { retries: 3, minTimeout: 200 }, rejectRateLimitedCalls: false };
  const client = new WebClient(botToken, { ...clientOptions(apiUrl), ...patience });
  const answer = await client.auth.test().catch((error: unknown) => {
    throw explain('SLACK_BOT_TOKEN', error);
  });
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

export async function diagnose(settings: Settings): Promise<Finding[]> {
  if (settings.mode === 'oauth') return [await checkClient(settings)];
  const findings = await checkBotToken(settings.apiUrl, settings.botToken);
  return settings.mode === 'socket' ? [...findings, await checkAppToken(settings)] : findings;
}

async function checkBotToken(apiUrl: string, botToken: string): Promise<Finding[]> {
  const subject = 'SLACK_BOT_TOKEN';
  try {
    const { name, missingScopes } = await identify(apiUrl, botToken);
    const token = { subject, ok: true, detail: `Installed in ${name}.` };
    if (!missingScopes) return [token];
    const ok = missingScopes.length === 0;
    const detail = ok ? 'All are granted.' : scopeRemedy(missingScopes);
    return [token, { subject: 'Slack scopes', ok, detail }];
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    return [{ subject, ok: false, detail: error.message }];
  }
}

async function checkAppToken({ apiUrl, appToken }: SocketSettings): Promise<Finding> {
  const subject = 'SLACK_APP_TOKEN';
  try {
    await new WebClient(appToken, clientOptions(apiUrl)).apps.connections.open();
    return { subject, ok: true, detail: 'It can open a Socket Mode connection.' };
  } catch (error) {
    return { subject, ok: false, detail: explain(subject, error).message };
  }
}

/** Slack has no call that tests a client, but it says which part of an exchange is at fault. */
async function checkClient({ apiUrl, clientId, clientSecret }: OAuthSettings): Promise<Finding> {
  const subject = 'Slack client';
  if (!CLIENT_ID_SHAPE.test(clientId)) {
    const detail = `SLACK_CLIENT_ID should be two numbers joined by a dot: copy ${SOURCES.SLACK_CLIENT_ID}.`;
    return { subject, ok: false, detail };
  }
  try {
    await new WebClient(undefined, clientOptions(apiUrl)).oauth.v2.access({
      client_id: clientId,
      client_secret: clientSecret,
      code: 'none',
    });
  } catch (error) {
    const code = refusalCode(error);
    const name = code === 'bad_client_secret' ? 'SLACK_CLIENT_SECRET' : 'SLACK_CLIENT_ID';
    if (code !== 'invalid_code')
      return { subject, ok: false, detail: explain(name, error).message };
  }
  return { subject, ok: true, detail: 'Slack found no fault with its id or secret.' };
}
