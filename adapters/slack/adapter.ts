import type { Request } from '../../src/app/contract/app.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Adapter, Host } from '../common/adapter.ts';
import { Notices } from '../common/notices.ts';
import { Api } from './api.ts';
import { converse, type Speaker } from './conversation.ts';
import { Directory } from './directory.ts';
import { converseAtHome, showHome } from './home.ts';
import { type Event, eventIn } from './inbound/events.ts';
import { httpTransport } from './inbound/http.ts';
import { type Interaction, interactionIn } from './inbound/interactions.ts';
import { Seen } from './inbound/seen.ts';
import { socketTransport } from './inbound/socket.ts';
import { PLATFORM } from './inbound/spaces.ts';
import type { Listener } from './inbound/transport.ts';
import { watchToken } from './install/token-watch.ts';
import { openWorkspaces } from './install/workspaces.ts';
import { Ledger } from './outbound/ledger.ts';
import { Messenger } from './outbound/messenger.ts';
import { pictureLinks } from './outbound/picture-links.ts';
import { busyResponse } from './outbound/response-url.ts';
import { Trash } from './outbound/trash.ts';
import { unprompted } from './outbound/unprompted.ts';
import type { Settings } from './settings.ts';
import { realTimer } from './timer.ts';
import { createTools } from './tools.ts';

export interface SlackAdapter extends Adapter {
  /** Resolves once all work is done, down to late pictures and the deleting of old ones. */
  idle(): Promise<void>;
}

export function openAdapter(settings: Settings, host: Host, timer = realTimer): SlackAdapter {
  const { app, log } = host;
  const stopping = new AbortController();
  const workspaces = openWorkspaces(settings, host);
  const api = new Api(settings.apiUrl, (space) => workspaces.tokenFor(space), timer);
  const tools = createTools(host, api, timer, stopping.signal);
  const { inFlight } = tools;
  // Where there are many workspaces, one that revokes its token is no fault of the bot's.
  const token = settings.mode === 'oauth' ? undefined : watchToken(tools);
  api.onBadToken = (space) => token?.doubt(space);
  const directory = new Directory(tools);
  const links = settings.publicUrl ? pictureLinks(settings.publicUrl, settings.secret) : undefined;
  const ledger = new Ledger(host);
  const trash = new Trash(tools);
  const messenger = new Messenger(tools, { directory, links, ledger, trash });
  const speaker: Speaker = { ...tools, directory, messenger };
  const seen = new Seen(host);
  const notices = new Notices(log);

  async function answerInTurn(interaction: Interaction): Promise<void> {
    const { request, from, stamp } = interaction;
    // The Home tab has no cheap way to say "busy", and is little used.
    if ('dm' in from) return answer(interaction);
    const { place, user } = request;
    const arrival = { platform: PLATFORM, user, stamp, isAcknowledged: true };
    const { verdict = 'play' } = (await host.admission?.enter(arrival)) ?? {};
    if (verdict === 'play') return answer(interaction);
    if (verdict === 'expired') return;
    const words = wordsFor(directory.knownLocale(place.space, user));
    await notices.post(from.responseUrl, busyResponse(words));
  }

  async function answer({ request: bare, from, identity }: Interaction): Promise<void> {
    if (!(await seen.isNew(identity))) return;
    const { place, user, input } = bare;
    const locale = await directory.localeOf(place.space, user, { wait: input.kind !== 'click' });
    const request: Request = { ...bare, ...(locale && { locale }) };
    const conversation =
      'dm' in from ? converseAtHome(request, from.dm, speaker) : converse(request, from, speaker);
    await app.handle(request, conversation);
  }

  async function react(event: Event): Promise<void> {
    switch (event.kind) {
      case 'removed':
        token?.doubt(event.space);
        if (!(await workspaces.remove(event))) return;
        await app.setPresence(PLATFORM, event.space, false, event.at);
        await ledger.clear(event.space);
        log.info({ space: event.space }, 'Removed from a Slack workspace');
        return;
      case 'channel-moved':
        await ledger.moveChannel(event.place, event.newChannel);
        await app.moveChannel(event.place, event.newChannel);
        return;
      case 'home-opened':
        // The page is not worth Slack's retries, so the event does not wait for it.
        tools.inBackground(async () => {
          const { place, user } = event;
          const locale = await directory.localeOf(place.space, user, { wait: true });
          await showHome({ place, user, ...(locale && { locale }) }, speaker);
        });
    }
  }

  const listener: Listener = async (body, delivery) => {
    const interaction = interactionIn(body, delivery);
    if (interaction) return inFlight.track(answerInTurn(interaction));
    const event = eventIn(body);
    if (event) await inFlight.track(react(event));
  };
  const transport =
    settings.mode === 'socket'
      ? socketTransport(settings, listener, log)
      : httpTransport(settings, listener, log);

  return {
    name: PLATFORM,
    sharesUsers: false,
    hasHome: true,
    routes: [...transport.routes, ...workspaces.routes, ...(links ? [links.route] : [])],
    ...unprompted(tools, messenger),

    namesOf: ({ space }, users) => directory.namesOf(space, users),

    async sweep(now) {
      await seen.sweep(now);
      await ledger.sweep(now);
      // Deleting files goes at Slack's pace, which the app's sweep need not wait for.
      tools.inBackground(() => trash.sweep());
    },

    async start() {
      await workspaces.start();
      await transport.start();
    },

    isReady: () => !stopping.signal.aborted && transport.isReady() && !token?.isRevoked(),
    idle: () => inFlight.drained(),

    async stop() {
      stopping.abort();
      await transport.stop();
      await inFlight.drained();
    },
  };
}
