import { EventEmitter, once } from 'node:events';
import type { Host } from '../../adapters/common/adapter.ts';
import { listen, type Route } from '../../adapters/common/http.ts';
import { InFlight } from '../../adapters/common/in-flight.ts';
import { configureSlack } from '../../adapters/slack/index.ts';
import type { App } from '../../src/app/contract/app.ts';
import type { Mode, StandIn } from './stand-in/index.ts';
import type { Envelope } from './stand-in/payloads.ts';

export interface BotOptions {
  mode: Mode;
  /** Whether it has a `PUBLIC_URL`. */
  hosted: boolean;
  secret?: string;
}

/** The real adapter in this process, started as the `yukon` command starts it. */
export async function startAdapter(
  slack: StandIn,
  host: Host,
  { mode, hosted, secret }: BotOptions,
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
  const adapter = configureSlack(slack.env(mode), shared)!.open({ ...host, app });
  host.app.attach(adapter);
  routes.push(...adapter.routes);
  if (mode !== 'socket') slack.delivery.requestUrls = [`${server.url}/slack/events`];
  await adapter.start();

  let closing: Promise<void> | undefined;
  return {
    adapter,
    url: server.url,
    /** Delivers a command or a click, and waits until the bot has done all that it caused. */
    async act(envelope: Envelope): Promise<void> {
      awaited++;
      await slack.delivery.send(envelope);
      while (awaited > 0) await once(arrivals, 'request');
      await handling.drained();
    },
    close: () => (closing ??= adapter.stop().then(() => server.close())),
  };
}
