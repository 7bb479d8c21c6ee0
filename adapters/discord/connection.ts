import {
  CloseCodes,
  WebSocketShard,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
  type FetchingStrategyOptions,
  type SessionInfo,
  type WebSocketShardDestroyOptions,
} from '@discordjs/ws';
import type { GatewaySendPayload } from 'discord.js';

interface Attempt {
  readonly shard: number;
  readonly options: FetchingStrategyOptions;
  /** The session to resume. Without one, the connection logs in. */
  readonly session: SessionInfo | null;
  /** The time allowed for resuming or, before a login, for Discord's hello. */
  readonly deadlineMs: number;
  waitToLogIn(signal: AbortSignal): Promise<void>;
  onSession(session: SessionInfo): void;
}

interface Ending {
  /** Discord's close code, if it gave one. */
  readonly code?: number;
  /** The session, if it may still be resumed. */
  readonly session: SessionInfo | null;
}

/** The library's shard, good for one connection: where it would reconnect, it ends. */
export class Connection extends WebSocketShard {
  readonly #state: { session: SessionInfo | null; readonly over: AbortController };
  readonly #deadlineMs: number;
  #hadHello = false;
  #end?: (canResume: boolean) => void;

  constructor(attempt: Attempt) {
    const { shard, options, session, deadlineMs } = attempt;
    const state = { session, over: new AbortController() };
    super(
      {
        options: { ...options, handshakeTimeout: deadlineMs },
        retrieveSessionInfo: () => state.session,
        updateSessionInfo(_shard, latest) {
          state.session = latest;
          if (latest) attempt.onSession(latest);
        },
        waitForIdentify: () => attempt.waitToLogIn(state.over.signal),
      },
      shard,
    );
    this.#state = state;
    this.#deadlineMs = deadlineMs;
  }

  /** Connects, and resolves when the connection is lost or the signal aborts. */
  run(signal: AbortSignal): Promise<Ending> {
    const state = this.#state;
    let code: number | undefined;
    return new Promise((resolve) => {
      const end = (this.#end = (canResume: boolean): void => {
        if (state.over.signal.aborted) return;
        state.over.abort();
        clearTimeout(deadline);
        signal.removeEventListener('abort', stop);
        resolve({ code, session: canResume ? state.session : null });
        this.#close(canResume);
      });
      const deadline = setTimeout(end, this.#deadlineMs, true);
      const stop = (): void => end(false);
      signal.addEventListener('abort', stop);
      this.on(WebSocketShardEvents.Resumed, () => clearTimeout(deadline));
      this.on(WebSocketShardEvents.Hello, () => {
        this.#hadHello = true;
        if (!state.session) clearTimeout(deadline);
      });
      this.on(WebSocketShardEvents.Closed, (closed) => {
        code = closed.code;
        // The library takes this code for its own goodbye, and does not call `destroy`.
        if (code === (CloseCodes.Resuming as number)) end(true);
      });
      // Whatever makes it reject also ends the connection.
      this.connect().catch(() => undefined);
    });
  }

  /** The library calls this whenever the connection is lost. */
  override destroy({ recover }: WebSocketShardDestroyOptions = {}): Promise<void> {
    // A host that was never reached has said nothing about the session.
    this.#end?.(recover === WebSocketShardDestroyRecovery.Resume || !this.#hadHello);
    return Promise.resolve();
  }

  /** A connection that has ended must never log in or resume behind the back of the next one. */
  override async send(payload: GatewaySendPayload): Promise<void> {
    if (!this.#state.over.signal.aborted) await super.send(payload);
  }

  #close(keepSession: boolean): void {
    // A normal close ends the session at Discord. Not awaited: a dead host takes 30 s to time out.
    const code = keepSession ? CloseCodes.Resuming : CloseCodes.Normal;
    const close = (): void => void super.destroy({ code });
    // Closing in mid-handshake leaves nothing to catch the socket's error, which would crash the
    // process. Such a socket is left to time out, or to be closed if it does get through.
    if (this.#hadHello) close();
    else this.once(WebSocketShardEvents.Hello, () => void setImmediate(close));
  }
}
