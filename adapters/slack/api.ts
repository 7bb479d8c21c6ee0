import {
  WebAPIHTTPError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebClient,
  type WebClientOptions,
} from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import { libraryLogger } from './logger.ts';
import type { Timer } from './timer.ts';

export const TIMEOUT_MS = 5000;

/** The library's own retries are off, since a retried old board could land after a newer one. */
export function clientOptions(apiUrl: string): WebClientOptions {
  return {
    slackApiUrl: apiUrl,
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
  'internal_error',
  'fatal_error',
  'service_unavailable',
  'request_timeout',
  'ratelimited',
];

/** Whether the same call would fail again: it was refused, or a proxy does not offer it. */
export function isLasting(error: unknown): boolean {
  if (error instanceof WebAPIHTTPError) return error.statusCode < 500 || error.statusCode === 501;
  const code = refusalCode(error);
  return code !== undefined && !PASSING_REFUSALS.includes(code);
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
      throw error;
    }
  }

  /** How many more milliseconds Slack has asked the bot to wait with this method or channel. */
  limitedFor(space: string, bucket: string): number {
    return Math.max(0, (this.#limitedUntil.get(`${space} ${bucket}`) ?? 0) - this.#timer.now());
  }
}
