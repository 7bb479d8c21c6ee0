import type { Adapter, Host } from '../common/adapter.ts';
import { Api } from './api.ts';
import { Directory } from './directory.ts';
import { httpTransport } from './inbound/http.ts';
import { Seen } from './inbound/seen.ts';
import { socketTransport } from './inbound/socket.ts';
import { PLATFORM } from './inbound/spaces.ts';
import { watchToken } from './install/token-watch.ts';
import { openWorkspaces } from './install/workspaces.ts';
import { registerListeners } from './listeners/index.ts';
import { Ledger } from './outbound/ledger.ts';
import { Messenger } from './outbound/messenger.ts';
import { pictureLinks } from './outbound/picture-links.ts';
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
  const { log } = host;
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
  const seen = new Seen(host);
  const transport =
    settings.mode === 'socket' ? socketTransport(settings, log) : httpTransport(settings, log);
  const parts = { ...tools, directory, messenger, ledger, seen, token, workspaces };
  registerListeners(transport.bolt, parts);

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
