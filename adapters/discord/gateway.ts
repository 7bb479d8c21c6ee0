import { setMaxListeners } from 'node:events';
import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Routes,
  type APIGatewayBotInfo,
  type APIInteraction,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import { SettingError } from '../common/adapter.ts';
import type { Context } from './context.ts';
import type { Settings, Sharding } from './settings.ts';
import { runShard } from './shard.ts';
import { within } from './timing.ts';
import type { Transport } from './transport.ts';

interface GatewayListeners {
  interaction(interaction: APIInteraction): void;
  /** The bot is in this server. Every login says so again. */
  present(guild: string): void;
  /** The bot has just been added to it. */
  joined(guild: GatewayGuildCreateDispatchData, botUser: string): void;
  left(guild: string): void;
  /** The gateway has given up, some time after it connected. */
  failed(error: unknown): void;
}

/** A login goes ahead with what is known, if Discord's API is slower than this. */
const REFRESH_MS = 2000;
/** How many times Discord's recommended shard count is worth trying. */
const MOST_OVERSHARDING = 4;
/** Shards log in seconds apart, so a longer gap means that the start has stalled. */
const HEADWAY_MS = 60_000;

const BAD_SHARDS =
  'Discord refused DISCORD_SHARD_COUNT. Raise it to one shard for every 1,000 servers, or remove it and DISCORD_SHARDS.';
const TOO_FEW_SHARDS =
  'Discord wants more shards than it recommends (close code 4011). Set DISCORD_SHARD_COUNT to one shard for every 1,000 servers.';

function allOf(count: number): Sharding {
  return { count, ids: Array.from({ length: count }, (_, id) => id) };
}

export function createGateway(
  context: Context,
  settings: Settings,
  on: GatewayListeners,
): Transport {
  const { api, log, now, stopping } = context;
  const guilds = new Set<string>();
  let identity: Partial<GatewayReadyDispatchData> = {};
  let gateway: APIGatewayBotInfo;
  let refreshing: Promise<void> | undefined;
  let isReady = false;
  let lastNewShardAt = -Infinity;

  async function fetchGateway(): Promise<void> {
    gateway = (await api.bot('Get', Routes.gatewayBot())) as APIGatewayBotInfo;
  }

  function refreshGateway(): Promise<void> {
    refreshing ??= fetchGateway()
      .catch(() => undefined)
      .finally(() => (refreshing = undefined));
    return within(REFRESH_MS, refreshing);
  }

  /** Events stay raw: they then have the shape that the HTTP endpoint gets, and cost least. */
  function onEvent(event: GatewayDispatchPayload): void {
    if (event.t === GatewayDispatchEvents.InteractionCreate) {
      on.interaction(event.d);
    } else if (event.t === GatewayDispatchEvents.Ready) {
      identity = { application: event.d.application, user: event.d.user };
      for (const { id } of event.d.guilds) guilds.add(id);
    } else if (event.t === GatewayDispatchEvents.GuildCreate) {
      on.present(event.d.id);
      if (!guilds.has(event.d.id) && identity.user) on.joined(event.d, identity.user.id);
      guilds.add(event.d.id);
    } else if (event.t === GatewayDispatchEvents.GuildDelete && !event.d.unavailable) {
      guilds.delete(event.d.id);
      on.left(event.d.id);
    }
  }

  /** Runs the shards until Discord refuses one for good, and resolves with its close code. */
  async function runShards(
    { ids, count }: Sharding,
    onDelay: () => void,
    onReady: () => void,
  ): Promise<GatewayCloseCodes> {
    const refused = new AbortController();
    const signal = AbortSignal.any([stopping, refused.signal]);
    setMaxListeners(0, signal);
    const down = new Set(ids);
    const neverUp = new Set(ids);
    const shards = ids.map((shard) =>
      runShard(context, {
        token: settings.token,
        shard,
        shardCount: count,
        signal,
        gateway: () => gateway,
        refreshGateway,
        onEvent,
        onDelay,
        onReady(isUp) {
          if (isUp) down.delete(shard);
          else down.add(shard);
          if (isUp && neverUp.delete(shard)) lastNewShardAt = now();
          isReady = down.size === 0;
          // The event that names the application follows at once.
          if (isReady) setImmediate(onReady);
        },
      }),
    );
    try {
      return await Promise.race(shards);
    } finally {
      refused.abort();
      await Promise.allSettled(shards);
    }
  }

  /** The shards to run after a refusal. Throws if only the operator can help. */
  async function reshard(code: GatewayCloseCodes, { count }: Sharding): Promise<Sharding> {
    const needsMore = code === GatewayCloseCodes.ShardingRequired;
    if (settings.sharding && (needsMore || code === GatewayCloseCodes.InvalidShard)) {
      throw new SettingError(BAD_SHARDS);
    }
    if (!needsMore) {
      throw new SettingError(
        `Discord's gateway refused the bot with close code ${code} (${GatewayCloseCodes[code]}). Upgrade Yukon, and check any proxy.`,
      );
    }
    await refreshGateway();
    const next = gateway.shards > count ? gateway.shards : count * 2;
    if (next > gateway.shards * MOST_OVERSHARDING) throw new SettingError(TOO_FEW_SHARDS);
    log.warn({ shards: next }, 'Discord asked for more shards, so the bot reconnects with more');
    return allOf(next);
  }

  async function stayConnected(onDelay: () => void, onReady: () => void): Promise<never> {
    let sharding = settings.sharding ?? allOf(gateway.shards);
    for (;;) sharding = await reshard(await runShards(sharding, onDelay, onReady), sharding);
  }

  return {
    routes: [],
    async connect(onDelay) {
      await fetchGateway();
      let onReady = (): void => undefined;
      const ready = new Promise<void>((resolve) => (onReady = resolve));
      const running = stayConnected(onDelay, onReady);
      await Promise.race([ready, running]);
      running.catch((error: unknown) => on.failed(error));
      return identity.application?.id;
    },
    isReady: () => isReady,
    isMakingHeadway: () => now() - lastNewShardAt < HEADWAY_MS,
  };
}
