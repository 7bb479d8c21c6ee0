import { WebClient } from '@slack/web-api';
import type { Finding } from '../common/adapter.ts';
import { clientOptions, refusalCode } from './api.ts';
import { explain, identify, scopeRemedy } from './credentials.ts';
import {
  CLIENT_ID_SHAPE,
  type OAuthSettings,
  type Settings,
  type SocketSettings,
  SOURCES,
} from './settings.ts';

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
    return [{ subject, ok: false, detail: explain(subject, error).message }];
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
    if (code !== 'invalid_code') {
      return { subject, ok: false, detail: explain(name, error).message };
    }
  }
  return { subject, ok: true, detail: 'Slack found no fault with its id or secret.' };
}
