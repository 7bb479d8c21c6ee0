import {
  WebAPIHTTPError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebClient,
  type WebClientOptions,
} from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import { fetch, FormData, type Response } from 'undici';
import { sharedDispatcher } from '../common/proxy.ts';
import { Reasons } from '../common/reasons.ts';
import { libraryLogger } from './logger.ts';
import type { Timer } from './timer.ts';

export const TIMEOUT_MS = 5000;

/** Node's own `fetch` would drop an idle connection after 4 s. */
export async function slackFetch(url: string | URL, init?: object): Promise<Response> {
  return fetch(url, { ...init, dispatcher: await sharedDispatcher() });
}

/** The library's own retries are off, since a retried old board could land after a newer one. */
export function clientOptions(apiUrl: string): WebClientOptions {
  return {
    slackApiUrl: apiUrl,
    fetch: slackFetch,
    timeout: TIMEOUT_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    maxRequestConcurrency: 1000,
    logger: libraryLogger(),
  };
}

export class NotInstalledError extends Error {
  override readonly name = 'NotInstalledError';
}

/** Slack's name for a refusal, such as `not_in_channel`. Undefined for any other failure. */
export function refusalCode(error: unknown): string | undefined {
  if (error instanceof NotInstalledError) return 'not_authed';
  return error instanceof WebAPIPlatformError ? error.data.error : undefined;
}

const PASSING_REFUSALS = [
  'external_channel_migrating',
  'fatal_error',
  'internal_error',
  'org_login_required',
  'rate_limited',
  'ratelimited',
  'request_timeout',
  'service_unavailable',
  'team_added_to_org',
  'update_failed',
];

/** Whether the same call would fail again: it was refused, or a proxy does not offer it. */
export function isLasting(error: unknown): boolean {
  if (error instanceof WebAPIHTTPError) return error.statusCode < 500 || error.statusCode === 501;
  const code = refusalCode(error);
  return code !== undefined && !PASSING_REFUSALS.includes(code);
}

/** Whether Slack may have carried out a call that failed, as when only its answer was lost. */
export function mayHaveWorked(error: unknown): boolean {
  const isRateLimit =
    error instanceof WebAPIRateLimitedError || /^rate_?limited$/.test(refusalCode(error) ?? '');
  return !isRateLimit && !isLasting(error);
}

/** A message was refused because Slack is still processing its file. */
export function isUnprocessed(error: unknown): boolean {
  return (
    error instanceof WebAPIPlatformError && /invalid slack file/i.test(JSON.stringify(error.data))
  );
}

/** The refusals that mean a token is no good. */
export const BAD_TOKEN: readonly string[] = [
  'not_authed',
  'invalid_auth',
  'account_inactive',
  'token_revoked',
  'token_expired',
  'not_allowed_token_type',
];

export function isBadToken(error: unknown): boolean {
  return BAD_TOKEN.includes(refusalCode(error) ?? '');
}

/** The Web API, called with each workspace's own token and within its rate limits. */
export class Api {
  /** Told of each workspace whose token Slack turns down. */
  onBadToken?: (space: string) => void;
  readonly reasons = new Reasons();
  readonly #client: WebClient;
  readonly #tokenFor: (space: string) => Promise<string>;
  readonly #timer: Timer;
  readonly #limitedUntil = new LRUCache<string, number>({ max: 10_000 });

  constructor(apiUrl: string, tokenFor: (space: string) => Promise<string>, timer: Timer) {
    this.#timer = timer;
    this.#client = new WebClient(undefined, clientOptions(apiUrl));
    this.#tokenFor = tokenFor;
  }

  /** After a 429, the same call fails at once until Slack's `Retry-After` has passed. */
  async call(
    space: string,
    method: string,
    args: Readonly<Record<string, unknown>>,
  ): Promise<unknown> {
    // Posts are limited by the channel, and all else by the workspace.
    const bucket = method === 'chat.postMessage' ? String(args.channel) : method;
    const waitMs = this.limitedFor(space, bucket);
    if (waitMs > 0) throw new WebAPIRateLimitedError(Math.ceil(waitMs / 1000));
    try {
      return await this.#client.apiCall(method, { ...args, token: await this.#tokenFor(space) });
    } catch (error) {
      if (error instanceof WebAPIRateLimitedError && error.retryAfter > 0) {
        this.#limitedUntil.set(`${space} ${bucket}`, this.#timer.now() + error.retryAfter * 1000);
      }
      if (isBadToken(error)) this.onBadToken?.(space);
      if (!isUnprocessed(error)) this.reasons.note(space, `${method}: ${codeOf(error)}`);
      throw withWholeReason(error);
    }
  }

  /** Sends a file's bytes to the address that `files.getUploadURLExternal` gave. */
  async sendBytes(space: string, url: string, bytes: Uint8Array, name: string): Promise<void> {
    const body = new FormData();
    body.append('body', new Blob([bytes]), name);
    const headers = { authorization: `Bearer ${await this.#tokenFor(space)}` };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await slackFetch(url, {
      method: 'POST',
      headers,
      body,
      signal,
      redirect: 'error',
    }).catch((error: unknown) => {
      this.reasons.note(space, 'upload: no answer');
      throw error;
    });
    const answer = await response.text();
    if (response.ok) return;
    this.reasons.note(space, `upload: HTTP ${response.status}`);
    throw withWholeReason(new WebAPIHTTPError(response.status, response.statusText, {}, answer));
  }

  /** How many more milliseconds Slack has asked the bot to wait with this method or channel. */
  limitedFor(space: string, bucket: string): number {
    return Math.max(0, (this.#limitedUntil.get(`${space} ${bucket}`) ?? 0) - this.#timer.now());
  }
}

function codeOf(error: unknown): string {
  if (error instanceof WebAPIHTTPError) return `HTTP ${error.statusCode}`;
  if (error instanceof WebAPIRateLimitedError) return 'HTTP 429';
  return refusalCode(error) ?? 'no answer';
}

/** The log keeps only an error's message, and the library's leaves out which field was wrong. */
function withWholeReason(error: unknown): unknown {
  if (error instanceof WebAPIPlatformError) error.message += ` ${JSON.stringify(error.data)}`;
  if (error instanceof WebAPIHTTPError) error.message += ` ${JSON.stringify(error.body ?? '')}`;
  return error;
}
