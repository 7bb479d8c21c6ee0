import type { ServerResponse } from 'node:http';
import { respond, type ApiRequest } from './http.ts';

export type Fault = (
  | { readonly status: number; readonly code?: number; readonly retryAfterMs?: number }
  /** An HTML page with this status, from something between the bot and Discord. */
  | { readonly page: number }
  | { readonly socket: 'drop' | 'hang' }
  /** A success with this body in place of the true one. */
  | { readonly body: object }
) & {
  /** The request takes effect, and only its answer is lost. */
  readonly afterEffect?: boolean;
};

export class Faults {
  /** Asked about each request that no `next` fault claims. For faults at random. */
  choose?: (request: ApiRequest) => Fault | undefined;
  readonly #queued: { route: RegExp; fault: Fault; times: number }[] = [];

  /** Fails the next requests whose route, such as `POST /channels/1/messages`, matches. */
  next(route: RegExp, fault: Fault, times = 1): void {
    this.#queued.push({ route, fault, times });
  }

  clear(): void {
    this.#queued.length = 0;
    this.choose = undefined;
  }

  take(request: ApiRequest): Fault | undefined {
    const queued = this.#queued.find(({ route, times }) => times > 0 && route.test(request.route));
    if (!queued) return this.choose?.(request);
    queued.times -= 1;
    return queued.fault;
  }
}

export function inflict(fault: Fault, response: ServerResponse): void {
  if ('socket' in fault) {
    if (fault.socket === 'drop') response.destroy();
    return;
  }
  if ('page' in fault) {
    response.writeHead(fault.page, { 'content-type': 'text/html' }).end('<h1>Access denied</h1>');
    return;
  }
  if ('body' in fault) return respond(response, 200, fault.body);
  const { status, code = 0, retryAfterMs = 50 } = fault;
  if (status !== 429) return respond(response, status, { code, message: `Error ${status}` });
  const seconds = retryAfterMs / 1000;
  const body = { code, message: 'You are being rate limited.', retry_after: seconds };
  respond(response, 429, body, { 'retry-after': String(seconds), 'x-ratelimit-scope': 'user' });
}
