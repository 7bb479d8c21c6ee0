import {
  DefaultRestOptions,
  REST,
  RequestMethod,
  type InternalRequest,
  type RESTOptions,
  type RouteLike,
} from 'discord.js';
import { sendCallback } from './callback.ts';
import { DiscordFailure, isPassing } from './failure.ts';
import { encode, type Payload } from './payload.ts';
import type { Settings } from './settings.ts';
import { TIMING, type Timing } from './timing.ts';

/** Rejects with a `DiscordFailure`. */
export type Call = (
  method: keyof typeof RequestMethod,
  route: RouteLike,
  payload?: Payload,
) => Promise<unknown>;

/** The three ways to call Discord, which differ in their limits. */
export interface Api {
  /** With the bot's token, within the global rate limit. Retries. */
  readonly bot: Call;
  /** With an interaction's token, which that limit exempts. Retries. */
  readonly webhook: Call;
  /** An interaction's first answer. Gives up early, to leave time for another try. */
  readonly callback: (route: RouteLike, payload: Payload) => Promise<unknown>;
  close(): void;
}

const RETRY_PAUSES_MS = [50, 250, 1000];
/** A longer rate limit fails the call, so that one channel cannot hold up the others. */
const MAX_RATE_LIMIT_WAIT_MS = 10_000;

export function createApi(settings: Settings, timing: Timing = TIMING): Api {
  const api = settings.apiUrl ?? DefaultRestOptions.api;
  const shared: Partial<RESTOptions> = {
    api,
    // Its own retries come with no pause, and leave out a connection that the far end closed.
    retries: 0,
    timeout: 10_000,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > MAX_RATE_LIMIT_WAIT_MS,
    // It keeps a queue for each channel and each interaction token, by default for an hour.
    handlerSweepInterval: 30_000,
  };
  const bot = new REST(shared);
  const webhook = new REST({ ...shared, globalRequestsPerSecond: Infinity });
  const retrying =
    (call: Call): Call =>
    (...request) =>
      withRetries(timing, () => call(...request));
  return {
    bot: retrying(caller(bot, settings.token)),
    webhook: retrying(caller(webhook)),
    callback: (route, payload) =>
      sendCallback(`${api}/v${DefaultRestOptions.version}${route}`, payload, timing),
    close() {
      for (const rest of [bot, webhook]) {
        rest.clearHashSweeper();
        rest.clearHandlerSweeper();
      }
    },
  };
}

export async function withRetries<Result>(
  { sleep }: Timing,
  attempt: () => Promise<Result>,
): Promise<Result> {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await sleep(pause);
    }
  }
  return attempt();
}

function caller(rest: REST, token?: string): Call {
  return async (method, fullRoute, { body, file, query } = {}) => {
    const content = file ? multipart({ body, file }) : { body };
    // The library throws its token away at any 401.
    if (token) rest.setToken(token);
    try {
      return await rest.request({
        method: RequestMethod[method],
        fullRoute,
        auth: token !== undefined,
        query,
        ...content,
      });
    } catch (error) {
      throw new DiscordFailure(error);
    }
  };
}

function multipart(payload: Payload): Partial<InternalRequest> {
  const { body, type } = encode(payload);
  return { body, passThroughBody: true, headers: { 'Content-Type': type } };
}
