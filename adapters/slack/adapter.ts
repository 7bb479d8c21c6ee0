import type { Adapter, Host } from '../common/adapter.ts';
import { InFlight } from '../common/in-flight.ts';
import { Ordering } from '../common/ordering.ts';
import { Api } from './api.ts';
import { converse } from './conversation.ts';
import { Directory } from './directory.ts';
import { httpTransport } from './inbound/http.ts';
import { interactionIn, PLATFORM, removalIn } from './inbound/payloads.ts';
import { Seen } from './inbound/seen.ts';
import { socketTransport } from './inbound/socket.ts';
import type { Listener } from './inbound/transport.ts';
import { openWorkspaces } from './install/workspaces.ts';
import { keyFor, Ledger } from './outbound/ledger.ts';
import { createMessenger } from './outbound/messenger.ts';
import { pictureLinks } from './outbound/picture-links.ts';
import { createPresenter } from './outbound/presenter.ts';
import { asRefusal } from './outbound/refusals.ts';
import { Uploads } from './outbound/uploads.ts';
import type { Settings } from './settings.ts';

const TIDY_EVERY_MS = 5 * 60_000;

export function openAdapter(settings: Settings, host: Host): Adapter {
  const { app, log } = host;
  const workspaces = openWorkspaces(settings, host);
  const api = new Api(settings.apiUrl, (space) => workspaces.tokenFor(space));
  const directory = new Directory(api, host);
  const uploads = new Uploads(api, host);
  const links = settings.publicUrl ? pictureLinks(settings.publicUrl, settings.secret) : undefined;
  const presenter = createPresenter({ directory, uploads, links, log });
  const ledger = new Ledger(host);
  const messenger = createMessenger({ api, presenter, ledger, uploads });
  const ordering = new Ordering();
  const seen = new Seen(host);
  const inFlight = new InFlight();
  const stopping = new AbortController();
  let tidying: NodeJS.Timeout | undefined;

  async function receive(body: unknown, delivery: string): Promise<void> {
    const interaction = interactionIn(body, delivery);
    if (interaction) {
      if (!(await seen.isNew(interaction.identity))) return;
      const tools = { api, directory, presenter, messenger, ordering, log };
      return app.handle(interaction.request, converse(interaction, tools));
    }
    const removal = removalIn(body);
    if (!removal || !(await workspaces.remove(removal))) return;
    await app.setPresence(PLATFORM, removal.space, false, removal.at);
    await ledger.clear(removal.space);
    log.info({ space: removal.space }, 'Removed from a Slack workspace');
  }

  async function tidy(): Promise<void> {
    const { signal } = stopping;
    try {
      await seen.sweep(signal);
      await ledger.sweep(signal);
      await uploads.emptyTrash(signal);
    } catch (error) {
      log.warn({ err: error }, "Slack's old records could not be tidied");
    }
    if (!signal.aborted) tidyAfter(TIDY_EVERY_MS);
  }

  function tidyAfter(ms: number): void {
    tidying = setTimeout(() => void inFlight.track(tidy()), ms).unref();
  }

  const listener: Listener = (body, delivery) => inFlight.track(receive(body, delivery));
  const transport =
    settings.mode === 'socket'
      ? socketTransport(settings, listener, log)
      : httpTransport(settings, listener, log);

  return {
    name: PLATFORM,
    sharesUsers: false,
    routes: [...transport.routes, ...workspaces.routes, ...(links ? [links.route] : [])],

    post: ({ space, channel }, view) =>
      inFlight.track(messenger.post(space, channel, view).catch(asRefusal)),

    edit({ space }, message, view) {
      const target = { space, message };
      const edited = ordering.inTurn(keyFor(target), view.sequence, () =>
        messenger.rewrite(target, view),
      );
      return inFlight.track(edited.then(() => undefined, asRefusal));
    },

    async start() {
      await workspaces.start();
      await transport.start();
      tidyAfter(0);
    },

    isReady: () => !stopping.signal.aborted && transport.isReady(),

    async stop() {
      stopping.abort();
      clearTimeout(tidying);
      await transport.stop();
      await inFlight.drained();
    },
  };
}
