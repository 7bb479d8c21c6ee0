import type { IncomingMessage } from 'node:http';
import type { OAuth } from './oauth.ts';
import type { RateLimits } from './rate-limits.ts';
import type { ResponseUrls } from './response-urls.ts';
import { BOT_METHODS, type Context, receiveUpload } from './web-api.ts';
import { APP, Refused } from './world.ts';

export interface Answer {
  status: number;
  body?: object;
  headers?: Record<string, string>;
}

/** One thing that the bot can call. `target` names it for faults and in the list of calls. */
export interface Endpoint {
  target: string;
  run(body: Buffer): Promise<Answer>;
  refuse(refusal: Refused): Answer;
}

export interface Services extends Context {
  oauth: OAuth;
  responseUrls: ResponseUrls;
  rateLimits?: RateLimits;
}

export function tooMany(seconds: number): Answer {
  const body = { ok: false, error: 'ratelimited' };
  return { status: 429, body, headers: { 'retry-after': String(seconds) } };
}

const refusingWith = (status: number) => (refusal: Refused) => ({
  status,
  body: { ok: false, error: refusal.message, ...refusal.details },
});
const ok = (fields: object = {}): Answer => ({ status: 200, body: { ok: true, ...fields } });

export function endpointFor(services: Services, request: IncomingMessage): Endpoint | undefined {
  const [, area, name = ''] = /^\/(\w+)\/([\w.]+)$/.exec(request.url ?? '') ?? [];
  if (request.method !== 'POST') return undefined;
  switch (area) {
    case 'api':
      return {
        target: name,
        run: (body) => callMethod(services, name, request, body),
        refuse: refusingWith(200),
      };
    case 'respond':
      return {
        target: 'response_url',
        run: (body) => services.responseUrls.use(name, JSON.parse(String(body))).then(() => ok()),
        refuse: refusingWith(404),
      };
    case 'upload':
      return {
        target: 'upload',
        async run(body) {
          const headers = { 'content-type': request.headers['content-type']! };
          const form = await new Response(body, { headers }).formData();
          await receiveUpload(services.world, name, form);
          return ok();
        },
        refuse: refusingWith(400),
      };
    default:
      return undefined;
  }
}

async function callMethod(
  services: Services,
  name: string,
  request: IncomingMessage,
  body: Buffer,
): Promise<Answer> {
  const { world, url, oauth, rateLimits } = services;
  const args = Object.fromEntries(new URLSearchParams(String(body)));
  const token = request.headers.authorization?.replace('Bearer ', '');
  if (name === 'oauth.v2.access') return ok(oauth.exchange(args));
  if (!token) throw new Refused('not_authed');
  if (name === 'apps.connections.open') {
    if (token !== APP.appToken) throw new Refused('invalid_auth');
    return ok({ url: `${url.replace('http', 'ws')}/socket` });
  }

  const method = BOT_METHODS[name];
  if (!method) throw world.violate('unknown_method', name);
  const team = [...world.teams.values()].find((candidate) => candidate.token === token);
  if (!team) throw new Refused('invalid_auth');
  const wait = rateLimits?.take(team.id, name, args.channel, world.now());
  if (wait) {
    world.overruns.push(name);
    return tooMany(wait);
  }
  const answer = ok(await method(services, team, args));
  return { ...answer, headers: { 'x-oauth-scopes': team.scopes.join(',') } };
}
