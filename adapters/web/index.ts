import type { IncomingMessage } from 'node:http';
import { WebSocketServer } from 'ws';
import type { Log } from '../../src/app/contract/app.ts';
import { BOARD_PATH, type LiveBoards } from '../../src/app/contract/web.ts';
import { HttpError, type Route } from '../common/http.ts';
import { InFlight } from '../common/in-flight.ts';
import { assetRoutes, localeOf } from './assets.ts';
import { LIMITS, type Limits } from './limits.ts';
import { type Venue, Visit } from './visit.ts';

/** A message a little too large is refused in words. One this much larger is not even read. */
const UNREAD_FACTOR = 8;

export interface WebOptions {
  readonly boards: LiveBoards;
  readonly log: Log;
  readonly now: () => number;
  readonly publicUrl?: string;
  readonly limits?: Partial<Limits>;
}

export interface WebBoard {
  readonly routes: readonly Route[];
  /** Answers the moves in flight, updates the chat's boards, and asks every page to come back. */
  stop(): Promise<void>;
}

/** Serves the live board: one page, and a WebSocket at the same address. */
export function openWebBoard({ boards, log, now, publicUrl, ...options }: WebOptions): WebBoard {
  const limits = { ...LIMITS, ...options.limits };
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.messageBytes * UNREAD_FACTOR,
  });
  /** Both oldest first. */
  const strangers = new Set<Visit>();
  const players = new Map<Visit, string>();
  const everyone = (): Visit[] => [...strangers, ...players.keys()];
  let isStopping = false;

  const venue: Venue = {
    boards,
    limits,
    log,
    now,
    work: new InFlight(),
    admit(visit, player) {
      const own: Visit[] = [];
      players.forEach((owner, other) => owner === player && own.push(other));
      if (own.length >= limits.boardsAPlayer) own[0]?.dismiss('tooManyTabs');
      if (players.size >= limits.boards) return false;
      strangers.delete(visit);
      players.set(visit, player);
      return true;
    },
    release(visit) {
      strangers.delete(visit);
      players.delete(visit);
    },
  };

  const upgrade: Route['upgrade'] = (request, socket, head) => {
    if (!isOwnPage(request, publicUrl))
      throw new HttpError(403, 'Only the board may connect here.');
    if (isStopping) throw new HttpError(503, 'The bot is stopping. Try again shortly.');
    server.handleUpgrade(request, socket, head, (webSocket) => {
      // The oldest gives way, so that silent connections cannot keep players out.
      const [oldest] = strangers;
      if (strangers.size >= limits.strangers) oldest?.dismiss('full');
      strangers.add(new Visit(webSocket, localeOf(request), venue));
    });
  };

  const heartbeat = setInterval(() => {
    for (const visit of players.keys()) visit.checkPulse();
  }, limits.heartbeatMs).unref();

  return {
    routes: assetRoutes().map((route) =>
      route.path === BOARD_PATH ? { ...route, upgrade } : route,
    ),
    async stop() {
      isStopping = true;
      clearInterval(heartbeat);
      for (const visit of everyone()) visit.dismissAfterWork();
      await venue.work.drained();
    },
  };
}

/** Behind a proxy, the Host header may not be the public one. */
function isOwnPage({ headers }: IncomingMessage, publicUrl = ''): boolean {
  const origin = URL.parse(headers.origin ?? '');
  if (!origin) return false;
  return origin.origin === URL.parse(publicUrl)?.origin || origin.host === headers.host;
}
