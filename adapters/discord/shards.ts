import { setMaxListeners } from 'node:events';
import {
  managerToFetchingStrategyOptions,
  WebSocketShardEvents,
  type FetchingStrategyOptions,
  type IShardingStrategy,
  type SessionInfo,
  type WebSocketManager,
} from '@discordjs/ws';
import { GatewayCloseCodes, type APIGatewayBotInfo } from 'discord.js';
import { Connection } from './connection.ts';
import type { Context } from './context.ts';
import { waitToLogIn } from './logins.ts';
import { backoff } from './timing.ts';

const RESUME_TRIES = 2;
const HELLO_MS = 10_000;
const LONGEST_PAUSE_MS = 15_000;
const REFUSED_TOKEN_PAUSE_MS = 60_000;

/** `Closed` is sent separately, since a connection can end long before its socket does. */
const FORWARDED = Object.values(WebSocketShardEvents).filter(
  (event) => event !== WebSocketShardEvents.Closed && event !== WebSocketShardEvents.Debug,
);

export interface ShardPlan {
  /** Ends every connection for good. */
  readonly signal: AbortSignal;
  /** The gateway's address and login allowance: fresh if Discord answers soon. Never rejects. */
  readonly gateway: () => Promise<APIGatewayBotInfo>;
  /** Called when a shard will not be ready at once. */
  readonly onDelay: () => void;
}

/**
 * Keeps a `Client`'s shards connected. The library's own strategy retries twice a second, never
 * gives up on a resume host that is down, and cannot be stopped between two tries. None of its
 * options changes that.
 */
export function shardStrategy(
  context: Context,
  manager: WebSocketManager,
  plan: ShardPlan,
): IShardingStrategy {
  const { log, timing } = context;
  const connections = new Map<number, Connection>();
  let shards: readonly number[] = [];
  let spawned: AbortController | undefined;

  function forwardEvents(connection: Connection, shardId: number): void {
    for (const event of FORWARDED) {
      connection.on(event, (payload?: object) => {
        try {
          manager.emit(event, { ...payload, shardId });
        } catch (error) {
          log.warn({ shard: shardId, err: error }, 'discord.js could not read an event');
        }
      });
    }
  }

  /** Rejects when the signal aborts, and only then. */
  async function keepConnected(
    shard: number,
    options: FetchingStrategyOptions,
    signal: AbortSignal,
  ): Promise<never> {
    const login = { ...plan, shard, shardCount: options.shardCount, lastAt: -Infinity };
    let { gatewayInformation } = options;
    let session: SessionInfo | null = null;
    let failures = 0;
    const onReady = (): void => void (failures = 0);

    for (; ; failures += 1) {
      signal.throwIfAborted();
      const connection: Connection = new Connection({
        shard,
        session,
        options: { ...options, gatewayInformation },
        deadlineMs: session ? timing.resumeMs : HELLO_MS,
        waitToLogIn: (over) => waitToLogIn(context, login, over),
        // The client reads its own copy when a shard resumes.
        onSession: (latest) => void manager.options.updateSessionInfo(shard, latest),
      });
      connections.set(shard, connection);
      forwardEvents(connection, shard);
      connection.on(WebSocketShardEvents.Ready, onReady).on(WebSocketShardEvents.Resumed, onReady);
      const { code = 0, session: kept } = await connection.run(signal);
      // The client's listeners may abort the signal, if no new try would cure this code.
      manager.emit(WebSocketShardEvents.Closed, { code, shardId: shard });
      signal.throwIfAborted();

      // Spread out, so that shards which were cut off together do not all return together.
      let pause = Math.round(backoff(failures, LONGEST_PAUSE_MS) * (1 + Math.random() / 4));
      if (code === (GatewayCloseCodes.AuthenticationFailed as number)) {
        pause = REFUSED_TOKEN_PAUSE_MS;
      } else if (failures > 0) {
        log.warn({ shard, code, retryInMs: pause }, 'The Discord gateway is not available');
      }
      // Only a new login leads away from a resume host that is down.
      session = failures < RESUME_TRIES ? kept : null;
      plan.onDelay();
      await timing.sleep(pause, signal);
      if (!session && failures > 0) gatewayInformation = await plan.gateway();
    }
  }

  return {
    spawn: (ids) => void (shards = ids),
    async connect() {
      const options = await managerToFetchingStrategyOptions(manager);
      spawned = new AbortController();
      const signal = AbortSignal.any([plan.signal, spawned.signal]);
      setMaxListeners(0, signal);
      for (const shard of shards) keepConnected(shard, options, signal).catch(() => undefined);
    },
    destroy: () => spawned?.abort(),
    send: (shard, payload) => connections.get(shard)?.send(payload),
    // A `Client` never asks: it keeps each shard's status from the events.
    fetchStatus: () => Promise.reject(new Error('Read client.ws.shards instead')),
  };
}
