import { hkdfSync } from 'node:crypto';
import { type Env, SettingError, type SharedSettings } from '../common/adapter.ts';

interface Common {
  /** Ends in a slash. */
  readonly apiUrl: string;
  readonly publicUrl?: string;
  /** What every key is derived from. */
  readonly secret: string;
}

export interface SocketSettings extends Common {
  readonly mode: 'socket';
  readonly botToken: string;
  readonly appToken: string;
}

interface HttpSettings extends Common {
  readonly mode: 'http';
  readonly botToken: string;
  readonly signingSecret: string;
}

export interface OAuthSettings extends Common {
  readonly mode: 'oauth';
  readonly publicUrl: string;
  readonly signingSecret: string;
  readonly clientId: string;
  readonly clientSecret: string;
  readonly oldSecret?: string;
}

export type Settings = SocketSettings | HttpSettings | OAuthSettings;

/** What to copy into each setting, from the app's pages at api.slack.com/apps. */
export const SOURCES = {
  SLACK_BOT_TOKEN: 'the Bot User OAuth Token (xoxb-…) from OAuth & Permissions',
  SLACK_APP_TOKEN: 'an App-Level Token (xapp-…) with connections:write from Basic Information',
  SLACK_SIGNING_SECRET: 'the Signing Secret from Basic Information',
  SLACK_CLIENT_ID: 'the Client ID from Basic Information',
  SLACK_CLIENT_SECRET: 'the Client Secret from Basic Information',
} as const;

export type Credential = keyof typeof SOURCES;

export const SLACK_ITSELF = 'https://slack.com/api/';

export const CLIENT_ID_SHAPE = /^\d+\.\d+$/;

export function readSettings(env: Env, shared: SharedSettings): Settings | undefined {
  if (Object.keys(SOURCES).every((name) => env[name] === undefined)) return undefined;
  checkShapes(env);
  const common = { apiUrl: readApiUrl(env), publicUrl: shared.publicUrl };
  if (env.SLACK_CLIENT_ID ?? env.SLACK_CLIENT_SECRET) {
    return { ...common, ...readOAuth(env, shared), oldSecret: shared.oldSecret };
  }

  const botToken = required(env, 'SLACK_BOT_TOKEN');
  const { SLACK_APP_TOKEN: appToken, SLACK_SIGNING_SECRET: signingSecret } = env;
  const single = { ...common, botToken, secret: shared.secret ?? signingSecret ?? botToken };
  if (appToken) return { ...single, mode: 'socket', appToken };
  if (signingSecret) return { ...single, mode: 'http', signingSecret };
  throw new SettingError(
    `SLACK_APP_TOKEN is missing: copy ${SOURCES.SLACK_APP_TOKEN}, or set SLACK_SIGNING_SECRET for HTTP mode.`,
  );
}

/** A separate key for each purpose, so that no use of the secret can weaken another. */
export function deriveKey(secret: string, purpose: 'pictures' | 'tokens' | 'state'): Buffer {
  return Buffer.from(hkdfSync('sha256', secret, 'yukon-slack', purpose, 32));
}

function readOAuth(env: Env, { publicUrl, secret }: SharedSettings): Omit<OAuthSettings, 'apiUrl'> {
  const rival = ['SLACK_BOT_TOKEN', 'SLACK_APP_TOKEN'].find((name) => env[name]);
  if (rival) {
    throw new SettingError(
      `${rival} cannot be used with SLACK_CLIENT_ID or SLACK_CLIENT_SECRET: keep the tokens for one workspace, or the client settings for "Add to Slack".`,
    );
  }
  const clientId = required(env, 'SLACK_CLIENT_ID');
  const clientSecret = required(env, 'SLACK_CLIENT_SECRET');
  const signingSecret = required(env, 'SLACK_SIGNING_SECRET');
  if (!publicUrl) {
    throw new SettingError(
      'PUBLIC_URL is missing: "Add to Slack" needs the https address at which Slack reaches this bot.',
    );
  }
  if (!secret) {
    throw new SettingError(
      'YUKON_SECRET is missing: "Add to Slack" encrypts tokens with it. Make one with `openssl rand -hex 32`.',
    );
  }
  return { mode: 'oauth', clientId, clientSecret, signingSecret, publicUrl, secret };
}

function required(env: Env, name: Credential): string {
  const value = env[name];
  if (!value) throw new SettingError(`${name} is missing: copy ${SOURCES[name]}.`);
  return value;
}

function checkShapes(env: Env): void {
  const looks = (name: Credential, shape: RegExp): boolean => shape.test(env[name] ?? '');
  const swapped = (a: Credential, b: Credential): SettingError =>
    new SettingError(`${a} and ${b} are swapped: exchange their values.`);
  if (looks('SLACK_BOT_TOKEN', /^xapp-/) && looks('SLACK_APP_TOKEN', /^xoxb-/)) {
    throw swapped('SLACK_BOT_TOKEN', 'SLACK_APP_TOKEN');
  }
  if (looks('SLACK_CLIENT_SECRET', CLIENT_ID_SHAPE) && !looks('SLACK_CLIENT_ID', CLIENT_ID_SHAPE)) {
    throw swapped('SLACK_CLIENT_ID', 'SLACK_CLIENT_SECRET');
  }

  for (const name of Object.keys(SOURCES) as Credential[]) {
    const value = env[name];
    if (value === undefined) continue;
    const fault = faultIn(name, value);
    if (fault) throw new SettingError(`${name} ${fault}: copy ${SOURCES[name]}.`);
  }
}

const TOKEN_KINDS = [
  { shape: /^xoxb-/, kind: 'a bot token', home: 'SLACK_BOT_TOKEN' },
  { shape: /^xapp-/, kind: 'an app-level token', home: 'SLACK_APP_TOKEN' },
  { shape: /^xoxp-/, kind: 'a user token' },
  { shape: /^xoxe[.-]/, kind: 'a token that expires' },
];

function faultIn(name: Credential, value: string): string | undefined {
  if (/[^!-~]/.test(value)) return 'has a space or a stray character in it';
  const found = TOKEN_KINDS.find(({ shape }) => shape.test(value));
  if (found) return found.home === name ? undefined : `holds ${found.kind}`;
  return name.endsWith('_TOKEN') ? 'is not a Slack token' : undefined;
}

function readApiUrl(env: Env): string {
  const url = URL.parse(env.SLACK_API_URL ?? SLACK_ITSELF);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new SettingError(
      'SLACK_API_URL is not a plain web address: write it like http://127.0.0.1:9000/api, or remove it.',
    );
  }
  return url.origin + url.pathname.replace(/\/*$/, '/');
}
