import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';

/**
 * A failed call. It stands in for the errors of discord.js, which carry the request's address and
 * so would put an interaction's token in the log.
 */
export class DiscordFailure extends Error {
  override readonly name = 'DiscordFailure';
  /** Absent when no answer came. */
  readonly status?: number;
  /** Discord's number for the error, or the system's name for it. */
  readonly code?: number | string;

  constructor(error: unknown, status?: number) {
    super(error instanceof Error ? error.message || error.name : String(error));
    this.status = status;
    if (error instanceof RateLimitError) this.status = 429;
    if (error instanceof DiscordAPIError || error instanceof HTTPError) this.status = error.status;
    if (error instanceof Error) this.code = (error as { code?: number | string }).code;
  }
}

const BLOCKED_BY_CLOUDFLARE = 40333;

/** An outage, a time-out or a dropped connection. The call may have taken effect all the same. */
export function isPassing(error: unknown): boolean {
  if (!(error instanceof DiscordFailure)) return false;
  const { status, code } = error;
  // Discord gives each of its own refusals a number. A page without one came from a proxy.
  if (status === 403) return typeof code !== 'number' || code === BLOCKED_BY_CLOUDFLARE;
  return status === undefined || status === 408 || status >= 500;
}

/** The interaction has expired, or something else has answered it. */
export function isTooLate(error: unknown): boolean {
  const { UnknownInteraction, InteractionHasAlreadyBeenAcknowledged } = RESTJSONErrorCodes;
  return hasCode(error, UnknownInteraction, InteractionHasAlreadyBeenAcknowledged);
}

/** Only Discord's own refusals are quoted, since any other message may name a proxy. */
export function reasonFor(error: unknown): string {
  if (!(error instanceof DiscordFailure)) return error instanceof Error ? error.name : 'unknown';
  const { status, code, message } = error;
  if (status === undefined) return 'no answer';
  const [summary] = message.split('\n');
  return typeof code === 'number' ? `HTTP ${status}, ${code} ${summary}` : `HTTP ${status}`;
}

export function hasCode(error: unknown, ...codes: readonly (number | string)[]): boolean {
  return error instanceof DiscordFailure && codes.some((code) => code === error.code);
}

export function hasStatus(error: unknown, ...statuses: readonly number[]): boolean {
  return error instanceof DiscordFailure && statuses.some((status) => status === error.status);
}
