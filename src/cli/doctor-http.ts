import { once } from 'node:events';
import { WebSocket, WebSocketServer } from 'ws';
import type { Finding, SettingError } from '../../adapters/common/adapter.ts';
import { send, type HttpServer, type Route } from '../../adapters/common/http.ts';
import type { Log } from '../app/contract/app.ts';
import { BOARD_PATH } from '../app/contract/web.ts';
import type { RecordStore } from '../store/record-store.ts';
import { boardUrlFor } from './bot/web.ts';
import { reasonOf } from './errors.ts';
import { probeRoute, type Probe } from './probe.ts';
import { isPortTaken, localUrl, serve } from './server.ts';
import type { Settings } from './settings.ts';

const ANSWER_MS = 8000;
const ignore = (): void => undefined;
const NO_LOG: Log = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/** Checks the bot's port and `PUBLIC_URL`. If the bot is not running, this listens in its place. */
export async function* examineHttp(
  records: RecordStore,
  probe: Probe,
  settings: Settings,
): AsyncGenerator<Finding> {
  let server: HttpServer | undefined;
  try {
    server = await serve([probeRoute(records), emptyBoardRoute()], settings, NO_LOG);
    yield { subject: 'HTTP', ok: true, detail: `The bot can listen on ${server.url}.` };
  } catch (error) {
    const url = localUrl(settings);
    const ok = isPortTaken(error) && !(await requestProblem(url, probe));
    const detail = ok ? `The bot is running on ${url}.` : (error as SettingError).message;
    yield { subject: 'HTTP', ok, detail };
  }
  const { publicUrl } = settings;
  if (publicUrl) {
    const problem = await requestProblem(publicUrl, probe);
    const detail = problem
      ? `${publicUrl} ${problem}. Point it, or your proxy or tunnel, at ${localUrl(settings)}.`
      : `${publicUrl} reaches this bot.`;
    yield { subject: 'PUBLIC_URL', ok: !problem, detail };
    // The live board is not offered at a plain http address.
    if (!problem && boardUrlFor(publicUrl, false)) {
      yield await examineWebSocket(publicUrl, server?.url ?? localUrl(settings));
    }
  }
  await server?.close();
}

/** What keeps `url` from reaching this bot, if anything does. */
async function requestProblem(url: string, probe: Probe): Promise<string | undefined> {
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(url + probe.path, { redirect: 'manual', signal });
    if ((await response.text()) === probe.answer) return undefined;
    if (response.headers.has('location')) return 'redirects to another address';
    return `answers (HTTP ${response.status}), but not as this bot`;
  } catch (error) {
    return `cannot be reached (${reasonOf((error as Error).cause ?? error)})`;
  }
}

async function examineWebSocket(publicUrl: string, directUrl: string): Promise<Finding> {
  const subject = 'Live board';
  const problem = await webSocketProblem(publicUrl);
  if (!problem) return { subject, ok: true, detail: `${publicUrl} carries WebSockets.` };
  // The proxy is not at fault if the bot turns a direct connection away too.
  const remedy = (await webSocketProblem(directUrl))
    ? 'The running bot refuses it too. Restart the bot, so that it reads PUBLIC_URL.'
    : 'Turn on WebSockets in your proxy or tunnel: it must pass on the Upgrade and Connection headers.';
  const detail = `No WebSocket opens through ${publicUrl} (${problem}), so players would read "You're offline". ${remedy}`;
  return { subject, ok: false, detail };
}

/** Connects as the live board does, since a proxy may treat each path differently. */
async function webSocketProblem(url: string): Promise<string | undefined> {
  const { origin } = new URL(url);
  const socket = new WebSocket(url + BOARD_PATH, { origin, handshakeTimeout: ANSWER_MS });
  try {
    await once(socket, 'open');
    socket.terminate();
    return undefined;
  } catch (error) {
    return reasonOf(error);
  }
}

/** Accepts the live board's WebSocket, and closes it. */
function emptyBoardRoute(): Route {
  const sockets = new WebSocketServer({ noServer: true });
  return {
    method: 'GET',
    path: BOARD_PATH,
    handle: (_, response) => send(response, 503, 'Yukon is not running.\n'),
    upgrade(request, socket, head) {
      sockets.handleUpgrade(request, socket, head, (opened) => opened.on('error', ignore).close());
    },
  };
}
