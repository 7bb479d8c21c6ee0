import { EventEmitter, once } from 'node:events';
import type { Host } from '../../adapters/common/adapter.ts';
import { listen, type Route } from '../../adapters/common/http.ts';
import { InFlight } from '../../adapters/common/in-flight.ts';
import { openAdapter } from '../../adapters/slack/adapter.ts';
import { readSettings } from '../../adapters/slack/settings.ts';
import { realTimer, type Timer } from '../../adapters/slack/timer.ts';
import type { App } from '../../src/app/contract/app.ts';
import type { Mode, StandIn } from './stand-in/index.ts';
import type { Envelope } from './stand-in/payloads.ts';

export interface BotOptions {
  mode: Mode;
  /** Whether it has a `PUBLIC_URL`. */
  hosted: boolean;
  secret?: string;
  /** How many times faster than life the adapter's waits pass. */
  speed?: number;
}

export const SPEED = 50;

/** Pauses are shorter, but a call to the stand-in is given all the time that it needs. */
export function fastTimer(speed: number): Timer {
  return {
    now: () => performance.now() * speed,
    sleep: (ms, ...signals) => realTimer.sleep(ms / speed, ...signals),
    within: (_ms, call) => call,
  };
}

/** The real adapter in this process, started as the `yukon` command starts it. */
export async function startAdapter(
  slack: StandIn,
  host: Host,
  { mode, hosted, secret, speed = SPEED }: BotOptions,
  timer = fastTimer(speed),
) {
  // The routes depend on the server's address, so they are added once it has one.
  const routes: Route[] = [];
  const server = await listen(routes, { host: '127.0.0.1', port: 0 }, host.log);
  const handling = new InFlight();
  const arrivals = new EventEmitter().setMaxListeners(0);
  const app: App = Object.create(host.app);
  app.handle = (request, conversation) => {
    const handled = handling.track(host.app.handle(request, conversation));
    arrivals.emit('request');
    return handled;
  };
  let awaited = 0;
  arrivals.on('request', () => (awaited = Math.max(0, awaited - 1)));

  const shared = { publicUrl: hosted ? server.url : undefined, secret };
  const adapter = openAdapter(readSettings(slack.env(mode), shared)!, { ...host, app }, timer);
  host.app.attach(adapter);
  routes.push(...adapter.routes);
  if (mode !== 'socket') slack.delivery.requestUrls = [`${server.url}/slack/events`];
  await adapter.start();

  /** Delivers a command or a click, and waits until the app has answered it. */
  async function answered(envelope: Envelope): Promise<void> {
    awaited++;
    await slack.delivery.send(envelope);
    while (awaited > 0) await once(arrivals, 'request');
    await handling.drained();
  }

  let closing: Promise<void> | undefined;
  return {
    adapter,
    url: server.url,
    answered,
    /** The same, and waits for all that follows, such as the picture. */
    act: (envelope: Envelope) => answered(envelope).then(adapter.idle),
    close: () => (closing ??= adapter.stop().then(() => server.close())),
  };
}
