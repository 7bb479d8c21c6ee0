import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { LRUCache } from 'lru-cache';
import type { Log } from '../../src/app/contract/app.ts';

export const MAX_BODY_BYTES = 256 * 1024;
/** The bytes of all unfinished bodies together. */
export const MAX_UNFINISHED_BYTES = 16 * 1024 * 1024;

export interface HttpLimits {
  readonly connections: number;
  /** How long a request may take to arrive, from its first byte to its last. */
  readonly requestMs: number;
}

const LIMITS: HttpLimits = { connections: 4096, requestMs: 10_000 };

/** Past a cap, the sender that has been silent longest is cut off: stalling keeps nobody out. */
function hangUpIfEvicted(_: unknown, socket: Socket, reason: LRUCache.DisposeReason): void {
  if (reason === 'evict') socket.destroy();
}

const unfinishedBodies = new LRUCache<Socket, number>({
  maxSize: MAX_UNFINISHED_BYTES,
  sizeCalculation: (bytes) => bytes,
  dispose: hangUpIfEvicted,
});

export interface Route {
  readonly method: 'GET' | 'POST';
  /** An exact path, or a prefix followed by `*`. */
  readonly path: string;
  handle(request: IncomingMessage, response: ServerResponse, url: URL): void | Promise<void>;
  /** Takes over a connection that asks for a WebSocket, or throws an `HttpError`. */
  readonly upgrade?: (request: IncomingMessage, socket: Socket, head: Buffer) => void;
}

/** Thrown by a route to answer with this status and message. */
export class HttpError extends Error {
  override readonly name = 'HttpError';
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface HttpServer {
  readonly url: string;
  /** Stops listening and waits for the requests in flight. */
  close(): Promise<void>;
}

export async function readBody(request: IncomingMessage): Promise<Buffer> {
  const tooLarge = (): HttpError =>
    new HttpError(413, `A request body may be ${MAX_BODY_BYTES / 1024} KB at most.`);
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  const { socket } = request;
  // Leaving the loop must not destroy the socket, or the refusal could not be sent.
  const arriving = request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
  try {
    for await (const chunk of arriving) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) break;
      chunks.push(chunk);
      unfinishedBodies.set(socket, size);
    }
  } catch {
    throw new HttpError(408, 'The request did not arrive whole.');
  } finally {
    unfinishedBodies.delete(socket);
  }
  if (size > MAX_BODY_BYTES) throw tooLarge();
  return Buffer.concat(chunks);
}

export function send(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  headers: Readonly<Record<string, string>> = {},
): void {
  response.writeHead(status, {
    'content-type': 'text/plain; charset=utf-8',
    'x-content-type-options': 'nosniff',
    ...headers,
  });
  response.end(body);
}

export function sendJson(response: ServerResponse, body: unknown): void {
  send(response, 200, JSON.stringify(body), { 'content-type': 'application/json' });
}

export async function listen(
  routes: readonly Route[],
  address: { readonly host: string; readonly port: number },
  log: Log,
  limits = LIMITS,
): Promise<HttpServer> {
  const connections = new LRUCache<Socket, true>({
    max: limits.connections,
    dispose: hangUpIfEvicted,
  });
  const timeouts = {
    requestTimeout: limits.requestMs,
    connectionsCheckingInterval: limits.requestMs / 10,
  };
  const server = createServer(timeouts, (request, response) => {
    connections.set(request.socket, true);
    dispatch(routes, request, response).catch((error: unknown) => {
      if (!(error instanceof HttpError)) log.error({ err: error }, 'An HTTP request failed');
      if (response.headersSent) return void response.end();
      const { status, message } =
        error instanceof HttpError ? error : new HttpError(500, 'Something went wrong.');
      send(response, status, `${message}\n`, { connection: 'close' });
    });
  });
  server.on('connection', (socket) => {
    connections.set(socket, true);
    socket.once('close', () => connections.delete(socket));
  });
  if (routes.some((route) => route.upgrade)) {
    server.on('upgrade', (request, _, head) => {
      const { socket } = request;
      // Whoever takes it over has caps of their own.
      if (upgrade(routes, request, socket, head)) connections.delete(socket);
    });
  }
  await once(server.listen(address.port, address.host), 'listening');
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async close() {
      // A connection that goes idle after `close` would otherwise linger until it times out.
      const reaper = setInterval(() => server.closeIdleConnections(), 50);
      await once(server.close(), 'close');
      clearInterval(reaper);
    },
  };
}

async function dispatch(
  routes: readonly Route[],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { route, url } = findRoute(routes, request);
  await route.handle(request, response, url);
}

/** False if the request was refused. */
function upgrade(
  routes: readonly Route[],
  request: IncomingMessage,
  socket: Socket,
  head: Buffer,
): boolean {
  socket.on('error', () => socket.destroy());
  try {
    const { route } = findRoute(routes, request);
    if (!route.upgrade) throw new HttpError(400, 'This address takes no upgrade.');
    route.upgrade(request, socket, head);
    return true;
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    const status = `HTTP/1.1 ${error.status} ${STATUS_CODES[error.status] ?? ''}`;
    socket.write(`${status}\r\nconnection: close\r\n\r\n${error.message}\n`);
    socket.destroySoon();
    return false;
  }
}

function findRoute(routes: readonly Route[], request: IncomingMessage): { route: Route; url: URL } {
  const url = URL.parse(request.url ?? '', 'http://server');
  if (!url) throw new HttpError(400, 'That is not a valid address.');
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  const matches = ({ path }: Route): boolean =>
    path.endsWith('*') ? url.pathname.startsWith(path.slice(0, -1)) : url.pathname === path;
  const route = routes.find((candidate) => candidate.method === method && matches(candidate));
  if (!route) throw new HttpError(404, 'There is nothing here.');
  return { route, url };
}
