import type { RequestListener, ServerResponse } from 'node:http';
import type { Route } from './bot-routes.ts';
import { ApiError } from './errors.ts';
import { inflict, type Fault, type Faults } from './faults.ts';
import { readRequest, respond, type ApiRequest } from './http.ts';
import { TOKEN, type World } from './world.ts';

const GLOBAL_LIMIT_PER_SECOND = 50;

/** Serves the REST API: faults first, then the token and the rate limit, then the route. */
export function serveApi(
  world: World,
  faults: Faults,
  routes: { readonly bot: readonly Route[]; readonly interaction: readonly Route[] },
): RequestListener {
  const sockets = new WeakSet<object>();
  let second = { endsAt: 0, requests: 0 };

  function overLimit(): Fault | undefined {
    const now = performance.now();
    if (now >= second.endsAt) second = { endsAt: now + 1000, requests: 0 };
    second.requests += 1;
    if (second.requests <= GLOBAL_LIMIT_PER_SECOND) return undefined;
    return { status: 429, retryAfterMs: Math.ceil(second.endsAt - now) };
  }

  async function serve(request: ApiRequest, response: ServerResponse): Promise<void> {
    world.traffic.requests += 1;
    if (!sockets.has(request.socket)) world.traffic.connections += 1;
    sockets.add(request.socket);
    const { addressBlock } = world.behaviour;
    if (addressBlock) return refuseAddress(response, addressBlock.retryAfterS);
    const needsToken = !/^\w+ \/(interactions|webhooks)\//.test(request.route);
    const fault = faults.take(request) ?? (needsToken ? overLimit() : undefined);
    if (fault && !fault.afterEffect) return inflict(fault, response);
    const isKnown = request.authorization === `Bot ${TOKEN}` && !world.behaviour.tokenRevoked;
    if (needsToken && !isKnown) throw new ApiError('unauthorized');
    for (const [pattern, handle] of needsToken ? routes.bot : routes.interaction) {
      const match = pattern.exec(request.route);
      if (!match) continue;
      const answer = handle({ ...request, isAnswerLost: fault !== undefined }, ...match.slice(1));
      return fault ? inflict(fault, response) : respond(response, 200, await answer);
    }
    throw new ApiError('noRoute', `No such route: ${request.route}`);
  }

  return async (incoming, response) => {
    try {
      await serve(await readRequest(incoming, world.behaviour.strict), response);
    } catch (thrown) {
      // The bot hung up, or was killed, in mid-request.
      if (!incoming.complete) return;
      const error = thrown instanceof ApiError ? thrown : new ApiError('invalidBody', `${thrown}`);
      if (error.violation) world.violations.push(error.violation);
      respond(response, error.status, error);
    }
  };
}

function refuseAddress(response: ServerResponse, retryAfterS?: number): void {
  const message = 'You are being blocked from accessing our API temporarily.';
  const headers = retryAfterS === undefined ? undefined : { 'retry-after': String(retryAfterS) };
  respond(response, 429, { code: 0, message }, headers);
}
