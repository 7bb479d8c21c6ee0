import {
  DefaultRestOptions,
  REST,
  RequestMethod,
  type RESTOptions,
  type RouteLike,
} from 'discord.js';
import type { Image } from '../../render/index.ts';
import { within } from '../../src/common/timeout.ts';
import { sharedDispatcher } from '../common/proxy.ts';
import type { AddressBlock } from './address-block.ts';
import { DiscordFailure, isPassing } from './failure.ts';
import type { Settings } from './settings.ts';
import { TIMING, type Timing } from './timing.ts';

export interface Payload {
  readonly body?: object;
  readonly file?: Image;
  readonly query?: URLSearchParams;
}

/** Rejects with a `DiscordFailure`. */
export type Call = (
  method: keyof typeof RequestMethod,
  route: RouteLike,
  payload?: Payload,
) => Promise<unknown>;

/** The three ways to call Discord. Their limits differ, so each has a REST client of its own. */
export interface Api {
  /** With the bot's token, within the global rate limit. Retries. */
  readonly bot: Call;
  /** With an interaction's token, which that limit exempts. Retries. */
  readonly webhook: Call;
  /** An interaction's first answer. Gives up early, to leave time for another try. */
  readonly callback: (route: RouteLike, payload: Payload) => Promise<unknown>;
  /** For the gateway's `Client`, so that its calls share the connections and the address block. */
  readonly restOptions: Partial<RESTOptions>;
  close(): void;
}

const RETRY_PAUSES_MS = [50, 250, 1000];
const TIMEOUT_MS = 10_000;
/** A longer rate limit fails the call, so that one channel cannot hold up the others. */
const MAX_RATE_LIMIT_WAIT_MS = 10_000;
const INTERACTION_DEADLINE_MS = 3000;

export function createApi(settings: Settings, block: AddressBlock, timing: Timing = TIMING): Api {
  const restOptions: Partial<RESTOptions> = {
    api: settings.apiUrl ?? DefaultRestOptions.api,
    makeRequest: (...request) => block.guard(() => makeRequest(...request)),
    // The library's retries come with no pause, and leave out a connection that the far end closed.
    retries: 0,
    timeout: TIMEOUT_MS,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > MAX_RATE_LIMIT_WAIT_MS,
    // It keeps a queue for each channel and each interaction token, by default for an hour.
    handlerSweepInterval: 30_000,
  };
  const bot = new REST(restOptions);
  const webhook = new REST({ ...restOptions, globalRequestsPerSecond: Infinity });
  const callback = new REST({
    ...restOptions,
    timeout: timing.callbackMs,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > INTERACTION_DEADLINE_MS,
    // An abort is not noticed until the connection is open, which can take ten seconds.
    async makeRequest(...request) {
      const sending = block.guard(() => makeRequest(...request));
      const response = await within(timing.callbackMs + 1, sending);
      if (!response) throw new Error('No answer came in time');
      return response;
    },
  });
  const retrying =
    (call: Call): Call =>
    (...request) =>
      withRetries(timing, () => call(...request));
  return {
    bot: retrying(caller(bot, settings.token)),
    webhook: retrying(caller(webhook)),
    callback: (route, payload) => caller(callback)('Post', route, payload),
    restOptions,
    close() {
      for (const rest of [bot, webhook, callback]) {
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
    // The library throws its token away at any 401.
    if (token) rest.setToken(token);
    try {
      return await rest.request({
        method: RequestMethod[method],
        fullRoute,
        auth: token !== undefined,
        query,
        body,
        files: file && [{ name: file.name, data: file.bytes, contentType: file.type }],
      });
    } catch (error) {
      throw error instanceof DiscordFailure ? error : new DiscordFailure(error);
    }
  };
}

/** The library's own request, over the connections that this process keeps open. */
const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  // discord.js is typed for undici 6. The dispatcher is from undici 7, which serves it too.
  const request = { ...init, dispatcher: await sharedDispatcher() } as unknown as typeof init;
  if (init.body instanceof FormData) {
    // undici 7 sends no FormData but its own.
    const form = new Response(init.body);
    request.headers = { ...(init.headers as object), ...Object.fromEntries(form.headers) };
    request.body = await form.arrayBuffer();
  }
  return DefaultRestOptions.makeRequest(url, request);
};
