import type { ResponseLike } from 'discord.js';
import type { Log } from '../../src/app/contract/app.ts';
import { DiscordFailure } from './failure.ts';

const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 10 * 60_000;
/** Discord's global rate limit lasts a second, so a wait this long is something else. */
const LONGEST_GLOBAL_LIMIT_MS = 10_000;

export const ADDRESS_BLOCKED =
  "Discord has blocked this machine's IP address for now. Leave the bot running: it waits, and resumes by itself. On a shared host another customer may be the cause, so if this recurs, move to an address of your own.";

/**
 * One pause for every call, while Discord blocks this address. Each request made during a block
 * can lengthen it, and discord.js would retry a 429 that has no `Retry-After` at once, for ever.
 */
export class AddressBlock {
  readonly #now: () => number;
  readonly #log?: Log;
  #pauses = 0;
  #pausedUntil = 0;

  constructor(now: () => number, log?: Log) {
    this.#now = now;
    this.#log = log;
  }

  get isBlocked(): boolean {
    return this.#pauses > 0;
  }

  /** Sends a request, or rejects with a 429 if the address is blocked. */
  async guard(send: () => Promise<ResponseLike>): Promise<ResponseLike> {
    const isProbe = this.isBlocked;
    if (isProbe) {
      if (this.#now() < this.#pausedUntil) throw blocked();
      // The next pause starts now, so that only this one request finds out if the block is over.
      this.#pauseAgain();
    }
    const response = await send();
    const waitMs = Number(response.headers.get('retry-after')) * 1000 || 0;
    if (!isBlock(response, waitMs)) {
      if (isProbe) this.#lift();
      return response;
    }
    const isNews = !this.isBlocked;
    if (isNews) this.#pauseAgain();
    this.#pausedUntil = Math.max(this.#pausedUntil, this.#now() + waitMs);
    if (isNews || isProbe) {
      this.#log?.error({ retryInMs: this.#pausedUntil - this.#now() }, ADDRESS_BLOCKED);
    }
    // An unread body would hold its connection.
    response.text().catch(() => undefined);
    throw blocked();
  }

  #pauseAgain(): void {
    this.#pausedUntil =
      this.#now() + Math.min(FIRST_PAUSE_MS * 2 ** this.#pauses, LONGEST_PAUSE_MS);
    this.#pauses += 1;
  }

  #lift(): void {
    this.#pauses = 0;
    this.#log?.info({}, 'Discord no longer blocks this address');
  }
}

/** A rate limit always says how long to wait, and a long one says that it is for one route. */
function isBlock({ status, headers }: ResponseLike, waitMs: number): boolean {
  if (status !== 429) return false;
  const scope = headers.get('x-ratelimit-scope');
  const isForOneRoute = headers.has('x-ratelimit-bucket') || scope === 'user' || scope === 'shared';
  return waitMs <= 0 || (waitMs > LONGEST_GLOBAL_LIMIT_MS && !isForOneRoute);
}

function blocked(): DiscordFailure {
  return new DiscordFailure("Discord has blocked this machine's IP address", 429);
}
