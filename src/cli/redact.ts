import { unescape } from 'node:querystring';
import type { Env } from '../../adapters/common/adapter.ts';
import { SETTING_NAMES } from './settings.ts';

const HIDDEN = '[hidden]';
const MAX_DEPTH = 6;
const MAX_TEXT = 4000;
const SECRET_SETTINGS = SETTING_NAMES.filter((name) => /(TOKEN|SECRET)$/.test(name));
const SECRET_FIELD = /token|secret|password|authorization|cookie|response_?url/i;

/** Secrets that are in no setting: other workspaces' tokens, and addresses that act as tokens. */
const SECRET_SHAPES = new RegExp(
  [
    /\b(?:xox[a-z]|xapp)[-.][\w.-]{8,}/,
    /(?<![\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/,
    /aW50ZXJhY3Rpb246[\w-]+/, // "interaction:" in base 64, the start of an interaction's token
    /(?<=\/(?:interactions|webhooks)\/\d+\/)[^\s/?"']+/,
    /(?<=\/(?:actions|commands|services)\/T\w+\/)[^\s"']+/,
    /(?<=hooks\.slack\.com\/)[^\s"']+/,
    /(?<=[?&](?:ticket|token|code|client_secret)=)[^\s&"']+/,
    /(?<=\/play#)[\w.-]+/,
    /(?<=\bBearer )[\w.~+/=-]+/,
    /(?<=:\/\/[^\s/:@]*:)[^\s/]+(?=@)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export type Redact = (text: string) => string;

export function redactor(env: Env): Redact {
  const passwords = [env.STORE_URL, env.HTTPS_PROXY].map(
    (url = '') => URL.parse(url)?.password ?? '',
  );
  const secrets = SECRET_SETTINGS.map((name) => (env[name] ?? '').replace(/^(Bot|Bearer)\s+/i, ''))
    .concat(passwords.flatMap((password) => [password, unescape(password)]))
    // Hiding every "1" would garble the text, and show what the secret is.
    .filter((secret) => secret.length >= 6);
  return (text) =>
    secrets
      .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
      .replace(SECRET_SHAPES, HIDDEN);
}

/** A copy that is safe to log. Of an error it keeps only what says what went wrong, and where. */
export function redactFields(value: unknown, redact: Redact, depth = 0): unknown {
  if (typeof value === 'string') return redact(value).slice(0, MAX_TEXT);
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (ArrayBuffer.isView(value)) return `[${value.byteLength} bytes]`;
  if (depth >= MAX_DEPTH) return '[too deep]';
  const inner = (item: unknown): unknown => redactFields(item, redact, depth + 1);
  if (Array.isArray(value)) return value.slice(0, 50).map(inner);
  const fields = Object.entries(value instanceof Error ? essentialsOf(value) : value);
  return Object.fromEntries(
    fields.map(([name, item]) => [name, SECRET_FIELD.test(name) ? HIDDEN : inner(item)]),
  );
}

/** Libraries hang whole requests on their errors: addresses, headers and uploaded files. */
function essentialsOf(error: Error & { code?: unknown; status?: unknown }): object {
  const { name, message, code, status, stack, cause } = error;
  const errors: unknown = error instanceof AggregateError ? error.errors : undefined;
  return { type: name, message, code, status, stack, cause, errors };
}
