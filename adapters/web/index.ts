import type { IncomingMessage } from 'node:http';
import { WebSocketServer } from 'ws';
import { BOARD_PATH } from '../../src/app/contract/web.ts';
import { RateLimit } from '../../src/common/rate-limit.ts';
import { HttpError, type Route } from '../common/http.ts';
import { InFlight } from '../common/in-flight.ts';
import { assetRoutes, localeOf } from './assets.ts';
import { Connection, type Shared } from './connection.ts';
import { LIMITS, type Limits } from './limits.ts';

/** A message a little too large is refused in words. One this much larger is not even read. */
const UNREAD_FACTOR = 8;
/** The pieces of a split message are not counted as frames, so there may be only a few. */
const MAX_FRAGMENTS = 16;

export interface WebOptions extends Pick<Shared, 'boards' | 'log' | 'admission' | 'metrics'> {
  readonly now: () => number;
  readonly publicUrl?: string;
  readonly limits?: Partial<Limits>;
}

export interface WebBoard {
  readonly routes: readonly Route[];
  readonly openBoards: () => number;
  /** Answers the moves in flight, updates the chat's boards, and asks every page to come back. */
  stop(): Promise<void>;
}

/** Serves the live board: one page, and a WebSocket at the same address. */
export function openWebBoard({ now, publicUrl, ...options }: WebOptions): WebBoard {
  const limits = { ...LIMITS, ...options.limits };
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.messageBytes * UNREAD_FACTOR,
    maxFragments: MAX_FRAGMENTS,
    // A ping is answered only if it is within the allowance.
    autoPong: false,
    // One frame in each turn of the event loop, since a single read can bring ten thousand.
    allowSynchronousEvents: false,
  });
  /** Both oldest first. */
  const anonymous = new Set<Connection>();
  const players = new Map<Connection, string>();
  let isStopping = false;

  const shared: Shared = {
    ...options,
    limits,
    work: new InFlight(),
    frames: new RateLimit(limits.frames, now),
    connects: new RateLimit(limits.connects, now),
    register(connection, player) {
      const own: Connection[] = [];
      players.forEach((owner, other) => owner === player && own.push(other));
      if (own.length >= limits.boardsAPlayer) own[0]?.close('tooManyTabs');
      if (players.size >= limits.boards) return false;
      anonymous.delete(connection);
      players.set(connection, player);
      return true;
    },
    unregister(connection) {
      anonymous.delete(connection);
      players.delete(connection);
    },
  };

  const upgrade: Route['upgrade'] = (request, socket, head) => {
    if (!isOwnPage(request, publicUrl))
      throw new HttpError(403, 'Only the board may connect here.');
    if (isStopping) throw new HttpError(503, 'The bot is stopping. Try again shortly.');
    server.handleUpgrade(request, socket, head, (webSocket) => {
      // The oldest gives way, so that silent connections cannot keep players out.
      const [oldest] = anonymous;
      if (anonymous.size >= limits.anonymous) oldest?.close('full');
      anonymous.add(new Connection(webSocket, localeOf(request), shared));
    });
  };

  const heartbeat = setInterval(() => {
    for (const connection of players.keys()) connection.heartbeat();
  }, limits.heartbeatMs).unref();

  return {
    routes: assetRoutes().map((route) =>
      route.path === BOARD_PATH ? { ...route, upgrade } : route,
    ),
    openBoards: () => players.size,
    async stop() {
      isStopping = true;
      clearInterval(heartbeat);
      for (const connection of [...anonymous, ...players.keys()]) connection.closeForRestart();
      await shared.work.drained();
    },
  };
}

/** Behind a proxy, the Host header may not be the public one. */
function isOwnPage({ headers }: IncomingMessage, publicUrl = ''): boolean {
  const origin = URL.parse(headers.origin ?? '');
  if (!origin) return false;
  return origin.origin === URL.parse(publicUrl)?.origin || origin.host === headers.host;
}
