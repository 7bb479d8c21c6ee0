import {
  CloseCodes,
  DefaultWebSocketManagerOptions,
  WebSocketShard,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
  type SessionInfo,
  type WebSocketShardDestroyOptions,
} from '@discordjs/ws';
import { GatewayIntentBits, type APIGatewayBotInfo, type GatewayDispatchPayload } from 'discord.js';

export interface ConnectionPlan {
  readonly token: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly gateway: APIGatewayBotInfo;
  /** The session to resume. Without one, the connection logs in. */
  readonly session: SessionInfo | null;
  /** The time allowed for resuming or, before a login, for Discord's greeting. */
  readonly deadlineMs: number;
  /** Ends the connection and its session. */
  readonly signal: AbortSignal;
  /** Resolves when the shard may log in. */
  waitToLogIn(signal: AbortSignal): Promise<void>;
  onReady(): void;
  onEvent(event: GatewayDispatchPayload): void;
  onError(error: Error): void;
}

export interface Ending {
  /** Discord's close code, if it gave one. */
  readonly code?: number;
  /** The session, if it may still be resumed. */
  readonly session: SessionInfo | null;
}

/** The little that is needed of the library's socket, which it keeps private. */
interface Socket {
  on(event: 'error', listener: () => void): void;
  terminate(): void;
}

/**
 * A shard that does not reconnect by itself. The library would, twice a second and always to the
 * same host, and nothing stops it between two tries.
 */
class SingleConnection extends WebSocketShard {
  onLost?: (canResume: boolean) => void;

  override destroy({ recover }: WebSocketShardDestroyOptions = {}): Promise<void> {
    this.onLost?.(recover === WebSocketShardDestroyRecovery.Resume);
    return Promise.resolve();
  }

  /** A normal close would end the session at Discord. */
  async close(keepSession: boolean): Promise<void> {
    await super.destroy({ code: keepSession ? CloseCodes.Resuming : CloseCodes.Normal });
    // The library leaves a socket in mid-handshake open, with nothing to catch its error.
    const socket = (this as unknown as { connection: Socket | null }).connection;
    socket?.on('error', () => undefined);
    socket?.terminate();
  }
}

/** Connects one shard to the gateway, and resolves when that connection is over. */
export function connectOnce(plan: ConnectionPlan): Promise<Ending> {
  const { token, shardCount, gateway, signal } = plan;
  const over = new AbortController();
  let { session } = plan;
  let code: number | undefined;
  let wasGreeted = false;

  const connection = new SingleConnection(
    {
      options: {
        ...DefaultWebSocketManagerOptions,
        token,
        shardCount,
        intents: GatewayIntentBits.Guilds,
        gatewayInformation: gateway,
      },
      retrieveSessionInfo: () => session,
      updateSessionInfo: (_shard, latest) => void (session = latest),
      waitForIdentify: () => plan.waitToLogIn(over.signal),
    },
    plan.shard,
  );

  return new Promise((resolve) => {
    function end(canResume: boolean): void {
      if (over.signal.aborted) return;
      over.abort();
      clearTimeout(deadline);
      signal.removeEventListener('abort', stop);
      resolve({ code, session: canResume ? session : null });
      // Not awaited: a dead host takes half a minute not to answer the goodbye.
      void connection.close(canResume);
    }
    const stop = (): void => end(false);
    const deadline = setTimeout(end, plan.deadlineMs, true);
    const ready = (): void => {
      clearTimeout(deadline);
      if (!over.signal.aborted) plan.onReady();
    };

    signal.addEventListener('abort', stop);
    // A host that was never reached has said nothing about the session.
    connection.onLost = (canResume) => end(canResume || !wasGreeted);
    connection
      .on(WebSocketShardEvents.Hello, () => {
        wasGreeted = true;
        if (!session) clearTimeout(deadline);
      })
      .on(WebSocketShardEvents.Ready, ready)
      .on(WebSocketShardEvents.Resumed, ready)
      .on(WebSocketShardEvents.Dispatch, ({ data }) => plan.onEvent(data))
      .on(WebSocketShardEvents.Error, ({ error }) => plan.onError(error))
      .on(WebSocketShardEvents.Closed, (closed) => {
        code = closed.code;
        // The library takes this code for its own goodbye, and does nothing more.
        if (code === (CloseCodes.Resuming as number)) end(true);
      });
    // Whatever makes it reject also ends the connection.
    connection.connect().catch(() => undefined);
  });
}
