import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { SCOPES } from '../../../adapters/slack/manifest.ts';
import { UNPROCESSED } from './content.ts';
import { Delivery } from './delivery.ts';
import { type Answer, type Endpoint, endpointFor, type Services, tooMany } from './endpoints.ts';
import { type Fault, Faults } from './faults.ts';
import { OAuth } from './oauth.ts';
import { Payloads } from './payloads.ts';
import { RateLimits } from './rate-limits.ts';
import { ResponseUrls } from './response-urls.ts';
import { APP, HOME, Refused, World } from './world.ts';

export type Mode = 'socket' | 'http' | 'oauth';
export type StandIn = Awaited<ReturnType<typeof startStandIn>>;

/**
 * Slack on loopback, for a bot in this process or in others. Give the bot `env(mode)`, and unless
 * the mode is `socket`, put its `/slack/events` in `delivery.requestUrls`. Then act with
 * `delivery.send(payloads.command(…))`, and check that `world.violations` stays empty.
 */
export async function startStandIn({ rateLimits = true } = {}) {
  const world = new World();
  const botToken = world.install(world.addTeam(HOME.team), Object.keys(SCOPES));
  world.addUser(HOME.ann, 'Ann', { admin: true });
  world.addUser(HOME.bob, 'Bob');
  world.addChannel(HOME.channel);

  // Like Slack, it keeps an idle connection open and does not say for how long.
  const server = createServer({ keepAliveTimeout: 0 });
  /** The client's port for each call, in the order of `calls`. */
  const ports: (number | undefined)[] = [];
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const context = { world, faults: new Faults(), url };
  const services: Services = {
    ...context,
    oauth: new OAuth(world),
    responseUrls: new ResponseUrls(context),
    rateLimits: rateLimits ? new RateLimits() : undefined,
  };
  const delivery = new Delivery(world, server);
  /** The target of every call that has arrived, in order. */
  const calls: string[] = [];

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const endpoint = endpointFor(services, request);
    if (!endpoint) return void response.writeHead(404).end();
    // A process that is killed while it sends has made no call.
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    calls.push(endpoint.target);
    ports.push(request.socket.remotePort);
    const fault = context.faults.take(endpoint.target);
    if (fault === 'hang') return;
    if (fault === 'drop') return void request.socket.destroy();
    const answer = await carryOut(endpoint, body, fault === 'drop-after' ? undefined : fault);
    if (JSON.stringify(answer).includes(UNPROCESSED)) world.tooEarly.push(endpoint.target);
    if (fault === 'drop-after') return void request.socket.destroy();
    response.writeHead(answer.status, { 'content-type': 'application/json', ...answer.headers });
    response.end(JSON.stringify(answer.body));
  }

  server.on('request', (request, response) => {
    serve(request, response).catch((error) => {
      world.violations.push(`An unreadable call to ${request.url}: ${error}`);
      response.writeHead(400).end();
    });
  });

  const credentials = {
    socket: { SLACK_BOT_TOKEN: botToken, SLACK_APP_TOKEN: APP.appToken },
    http: { SLACK_BOT_TOKEN: botToken, SLACK_SIGNING_SECRET: APP.signingSecret },
    oauth: {
      SLACK_CLIENT_ID: APP.clientId,
      SLACK_CLIENT_SECRET: APP.clientSecret,
      SLACK_SIGNING_SECRET: APP.signingSecret,
    },
  };

  return {
    world,
    faults: context.faults,
    oauth: services.oauth,
    payloads: new Payloads(world, services.responseUrls),
    delivery,
    calls,
    ports,
    env: (mode: Mode): Record<string, string> => ({
      SLACK_API_URL: `${url}/api`,
      ...credentials[mode],
    }),
    async close(): Promise<void> {
      delivery.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function carryOut(
  endpoint: Endpoint,
  body: Buffer,
  fault: Exclude<Fault, string> | undefined,
): Promise<Answer> {
  if (fault && 'error' in fault) return endpoint.refuse(new Refused(fault.error, fault));
  if (fault && 'status' in fault) {
    return fault.status === 429 ? tooMany(fault.retryAfter ?? 1) : { status: fault.status };
  }
  await fault?.until;
  try {
    return await endpoint.run(body);
  } catch (error) {
    if (error instanceof Refused) return endpoint.refuse(error);
    throw error;
  }
}
