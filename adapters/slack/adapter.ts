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
import { Uploads } from './outbound/uploads.ts';
import type { Settings } from './settings.ts';
import { realTimer } from './timer.ts';
import { createTools } from './tools.ts';

/** Seen clicks and unused uploads pile up too fast to wait for the daily sweep. */
export const TIDY_EVERY_MS = 4 * 60_000;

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
  const trash = new Trash(tools);
  const ledger = new Ledger(tools, trash);
  const uploads = new Uploads(tools, trash);
  const messenger = new Messenger(tools, { directory, links, ledger, uploads });
  const seen = new Seen(host);
  const transport =
    settings.mode === 'socket' ? socketTransport(settings, log) : httpTransport(settings, log);
  const parts = { ...tools, directory, messenger, ledger, seen, token, uploads, workspaces };
  registerListeners(transport.bolt, parts);

  function tidy(now: number): Promise<void> {
    // Deleting files goes at Slack's pace, which no caller need wait for.
    tools.inBackground(() => trash.sweep(now));
    return seen.sweep(now);
  }
  let tidying: NodeJS.Timeout | undefined;

  return {
    name: PLATFORM,
    sharesUsers: false,
    hasHome: true,
    hasSlowPictures: links === undefined,
    routes: [...transport.routes, ...workspaces.routes, ...(links ? [links.route] : [])],
    ...unprompted(tools, messenger),

    namesOf: ({ space }, users) => directory.namesOf(space, users),
    takeReason: (space) => api.reasons.take(space),
    reportPictureSwaps: (space, areShown) => uploads.reportSwaps(space, areShown),

    async sweep(now) {
      await tidy(now);
      await ledger.sweep(now);
    },

    async start() {
      await workspaces.start();
      await transport.start();
      tools.inBackground(() => ledger.upgrade());
      tidying = setInterval(
        () => tools.inBackground(() => tidy(host.now())),
        TIDY_EVERY_MS,
      ).unref();
    },

    isReady: () => !stopping.signal.aborted && transport.isReady() && !token?.isRevoked(),
    idle: () => inFlight.drained(),

    async stop() {
      stopping.abort();
      clearInterval(tidying);
      await transport.stop();
      await inFlight.drained();
    },
  };
}
