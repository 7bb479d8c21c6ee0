import type { PageMessage, ServerMessage } from '../protocol.ts';
import { findCredentials, keepCredentials } from './storage.ts';

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
const PING_EVERY_MS = 20_000;
/** A connection that says nothing for this long after a ping is taken for dead. */
const PATIENCE_MS = 8000;

export interface ConnectionListener {
  received(message: ServerMessage): void;
  lost(): void;
}

/** A WebSocket that comes back by itself, until the server says that there is no point. */
export class Connection {
  readonly #listener: ConnectionListener;
  #credentials = findCredentials();
  #socket: WebSocket | undefined;
  #failures = 0;
  #isOver = false;
  #retry: number | undefined;
  #deadline: number | undefined;

  constructor(listener: ConnectionListener) {
    this.#listener = listener;
    const wake = (): void => {
      if (document.hidden) return;
      if (this.#socket) this.#ping();
      else this.#connect();
    };
    for (const event of ['online', 'pageshow', 'focus']) addEventListener(event, wake);
    document.addEventListener('visibilitychange', wake);
    addEventListener('offline', () => this.#drop());
    setInterval(wake, PING_EVERY_MS);
    this.#connect();
  }

  /** Sends, and makes sure that a connection which has silently died is noticed. */
  send(message: PageMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    // A review may take long, so silence is answered with a ping and not yet with a new connection.
    this.#deadline ??=
      message.type === 'act'
        ? setTimeout(() => this.#ping(true), PATIENCE_MS / 4)
        : setTimeout(() => this.#drop(), PATIENCE_MS);
  }

  #ping(isOverdue = false): void {
    if (isOverdue) this.#heard();
    this.send({ type: 'ping' });
  }

  #heard(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #connect(): void {
    if (this.#isOver) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}${location.pathname}`);
    this.#socket = socket;
    this.#deadline = setTimeout(() => this.#drop(), 2 * PATIENCE_MS);
    socket.onopen = () => this.send({ type: 'hello', ...this.#credentials });
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data as string) as ServerMessage);
  }

  #receive(message: ServerMessage): void {
    this.#heard();
    if (message.type === 'welcome') {
      this.#credentials = { link: this.#credentials.link, session: message.session };
      keepCredentials(this.#credentials);
    }
    if (message.type === 'update') this.#failures = 0;
    if (message.type === 'goodbye') this.#isOver = !message.retry;
    this.#listener.received(message);
  }

  #drop(): void {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    this.#socket = undefined;
    this.#heard();
    if (this.#isOver) return;
    this.#listener.lost();
    // Spread out, so that a restarted bot is not met by every page at once.
    const pause = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
  }
}
