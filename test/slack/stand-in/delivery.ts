import { createHmac } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { isLoopback } from './content.ts';
import type { Envelope } from './payloads.ts';
import { APP, type World } from './world.ts';

const PING_MS = 10_000;

/** An HTTP request as Slack signs it. */
export function signed(
  { type, payload }: Envelope,
  { secret = APP.signingSecret, at = Date.now() } = {},
): { method: string; headers: Record<string, string>; body: string } {
  const isJson = type === 'events_api';
  const form = type === 'interactive' ? { payload: JSON.stringify(payload) } : payload;
  const body = isJson ? JSON.stringify(payload) : new URLSearchParams(form).toString();
  const timestamp = String(Math.floor(at / 1000));
  const digest = createHmac('sha256', secret).update(`v0:${timestamp}:${body}`).digest('hex');
  return {
    method: 'POST',
    headers: {
      'content-type': isJson ? 'application/json' : 'application/x-www-form-urlencoded',
      'x-slack-request-timestamp': timestamp,
      'x-slack-signature': `v0=${digest}`,
    },
    body,
  };
}

/** Hands payloads to the bot's processes in turn, by HTTP if it has request URLs. */
export class Delivery {
  /** Each replica's `/slack/events`. Empty for Socket Mode. */
  requestUrls: string[] = [];
  /** How long the bot has to acknowledge. */
  deadlineMs = 3000;
  readonly #world: World;
  readonly #sockets: WebSocketServer;
  readonly #acks = new EventEmitter().setMaxListeners(0);
  readonly #pinging: NodeJS.Timeout;
  #turn = 0;

  constructor(world: World, server: Server) {
    this.#world = world;
    this.#sockets = new WebSocketServer({ server, path: '/socket' });
    this.#sockets.on('connection', (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => {
        const { envelope_id: id, payload } = JSON.parse(String(data));
        this.#acks.emit(id, Object.keys(payload ?? {}).length > 0 ? JSON.stringify(payload) : '');
      });
      socket.send(JSON.stringify({ type: 'hello' }));
    });
    this.#pinging = setInterval(() => this.#open().forEach((socket) => socket.ping()), PING_MS);
  }

  get connections(): number {
    return this.#open().length;
  }

  /** Resolves when the bot acknowledges, and rejects if it does not in time. */
  async send(envelope: Envelope): Promise<void> {
    const signal = AbortSignal.timeout(this.deadlineMs);
    const answer = await (this.requestUrls.length > 0
      ? this.#post(envelope, signal)
      : this.#emit(envelope, signal));
    if (answer.includes('in_channel')) {
      this.#world.violations.push('The acknowledgement showed the typed command to the channel');
    }
  }

  /** Cuts every socket, with no goodbye. */
  dropSockets(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  /** Asks for new sockets, as Slack does every few hours. */
  refreshSockets(): void {
    const notice = JSON.stringify({ type: 'disconnect', reason: 'refresh_requested' });
    for (const socket of this.#open()) socket.send(notice);
  }

  close(): void {
    clearInterval(this.#pinging);
    this.dropSockets();
    this.#sockets.close();
  }

  async #post(envelope: Envelope, signal: AbortSignal): Promise<string> {
    const url = this.requestUrls[this.#turn++ % this.requestUrls.length]!;
    if (!isLoopback(url)) throw new Error(`${url} is not on loopback`);
    const response = await fetch(url, { ...signed(envelope), signal, redirect: 'error' });
    const answer = await response.text();
    if (response.status !== 200) throw new Error(`The bot answered ${response.status}`);
    return answer;
  }

  async #emit(envelope: Envelope, signal: AbortSignal): Promise<string> {
    const socket = this.#open()[this.#turn++ % this.connections];
    if (!socket) throw new Error('The bot is not connected');
    const id = this.#world.nextId('envelope');
    socket.send(JSON.stringify({ ...envelope, envelope_id: id }));
    const [answer] = await once(this.#acks, id, { signal });
    return answer;
  }

  #open(): WebSocket[] {
    return [...this.#sockets.clients].filter((socket) => socket.readyState === socket.OPEN);
  }
}
