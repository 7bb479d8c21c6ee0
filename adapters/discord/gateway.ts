import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Routes,
  Status,
  type APIGatewayBotInfo,
  type APIInteraction,
  type Guild,
} from 'discord.js';
import { within } from '../../src/common/timeout.ts';
import { SettingError } from '../common/adapter.ts';
import type { Context, Transport } from './context.ts';
import { DiscordFailure } from './failure.ts';
import { TOKEN_REFUSED, type Settings, type Sharding } from './settings.ts';
import { shardStrategy } from './shards.ts';

interface GatewayListeners {
  interaction(interaction: APIInteraction): void;
  /** The bot is in this server. Every login says so again. */
  present(guild: string): void;
  /** The bot has just been added to it. Its channels and roles are there only during this call. */
  joined(guild: Guild): void;
  left(guild: string): void;
  /** The client has been destroyed. Without a cause, connecting again will cure that. */
  closed(cause?: SettingError): void;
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

/** An interaction brings all that is needed to answer it, so only the bot's own member is kept. */
const makeCache = Options.cacheWithLimits({
  GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
  UserManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
  EntitlementManager: 0,
  GuildEmojiManager: 0,
  GuildScheduledEventManager: 0,
  GuildStickerManager: 0,
  MessageManager: 0,
  PresenceManager: 0,
  StageInstanceManager: 0,
  ThreadManager: 0,
  ThreadMemberManager: 0,
  VoiceStateManager: 0,
});

/** These are most of a server's memory, and `makeCache` may not limit them. */
function dropChannelsAndRoles({ client, channels, roles }: Guild): void {
  for (const id of channels.cache.keys()) client.channels.cache.delete(id);
  channels.cache.clear();
  roles.cache.clear();
}

export function createGateway(
  context: Context,
  settings: Settings,
  on: GatewayListeners,
): Transport {
  const { api, log, now, stopping } = context;
  let current: Client | undefined;
  let gateway: APIGatewayBotInfo;
  let refreshing: Promise<unknown> | undefined;
  /** The last shard count that Discord found too small. */
  let tooFew = 0;
  let lastNewShardAt = -Infinity;
  stopping.addEventListener('abort', () => void current?.destroy());

  async function fetchGateway(): Promise<void> {
    gateway = (await api.bot('Get', Routes.gatewayBot())) as APIGatewayBotInfo;
  }

  async function latestGateway(): Promise<APIGatewayBotInfo> {
    refreshing ??= fetchGateway()
      .catch(() => undefined)
      .finally(() => (refreshing = undefined));
    await within(REFRESH_MS, refreshing);
    return gateway;
  }

  function chooseShards(): Sharding {
    const count = gateway.shards > tooFew ? gateway.shards : tooFew * 2;
    if (count > gateway.shards * MOST_OVERSHARDING) throw new SettingError(TOO_FEW_SHARDS);
    return { count, ids: Array.from({ length: count }, (_, id) => id) };
  }

  function createClient({ ids, count }: Sharding, onDelay: () => void): Client {
    const plan = { signal: stopping, gateway: latestGateway, onDelay };
    const client = new Client({
      intents: GatewayIntentBits.Guilds,
      shards: ids,
      shardCount: count,
      makeCache,
      // Clicks can be answered before the servers have been described.
      waitGuildTimeout: 0,
      rest: api.restOptions,
      ws: { buildStrategy: (manager) => shardStrategy(context, manager, plan) },
    });
    // The raw event has the shape that the HTTP endpoint gets, so one handler serves both.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (raw: APIInteraction) =>
      on.interaction(raw),
    );
    const neverReady = new Set(ids);
    return client
      .on(Events.ShardReady, (shard) => {
        if (neverReady.delete(shard)) lastNewShardAt = now();
      })
      .on(Events.ShardError, (error, shard) => {
        log.debug({ shard, err: new DiscordFailure(error) }, 'The Discord gateway gave an error');
      })
      .on(Events.GuildAvailable, (guild) => {
        on.present(guild.id);
        dropChannelsAndRoles(guild);
      })
      .on(Events.GuildCreate, (guild) => {
        on.present(guild.id);
        on.joined(guild);
        dropChannelsAndRoles(guild);
      })
      .on(Events.GuildDelete, ({ id }) => on.left(id));
  }

  /** What the operator must do about a final close code. Nothing, if more shards may cure it. */
  function blame(code: GatewayCloseCodes): SettingError | undefined {
    if (code === GatewayCloseCodes.AuthenticationFailed) return new SettingError(TOKEN_REFUSED);
    const needsMore = code === GatewayCloseCodes.ShardingRequired;
    if (settings.sharding && (needsMore || code === GatewayCloseCodes.InvalidShard)) {
      return new SettingError(BAD_SHARDS);
    }
    if (needsMore) return undefined;
    return new SettingError(
      `Discord's gateway refused the bot with close code ${code} (${GatewayCloseCodes[code]}). Upgrade Yukon, and check any proxy.`,
    );
  }

  /** A client's shard count is fixed, and a failed login destroys it, so each call makes one. */
  async function connect(onDelay: () => void): Promise<string | undefined> {
    await fetchGateway();
    stopping.throwIfAborted();
    const sharding = settings.sharding ?? chooseShards();
    const client = (current = createClient(sharding, onDelay));
    const isReady = await new Promise<boolean>((resolve, reject) => {
      client.once(Events.ClientReady, () => resolve(true));
      client.on(Events.ShardDisconnect, ({ code }: { code: GatewayCloseCodes }, shard) => {
        const wasReady = client.isReady();
        // A token that has worked may work again, so the shard keeps trying.
        if (code === GatewayCloseCodes.AuthenticationFailed && wasReady) {
          log.error({ shard, code }, TOKEN_REFUSED);
          return;
        }
        client.removeAllListeners(Events.ShardDisconnect);
        void client.destroy();
        const cause = blame(code);
        if (!cause) {
          tooFew = sharding.count;
          log.warn({ shards: tooFew }, 'Discord wants more shards, so the bot reconnects');
        }
        if (wasReady) on.closed(cause);
        else if (cause) reject(cause);
        else resolve(false);
      });
      client.login(settings.token).catch((error: unknown) => reject(new DiscordFailure(error)));
    });
    return isReady ? client.application?.id : connect(onDelay);
  }

  return {
    routes: [],
    connect,
    isReady: () =>
      current?.isReady() === true &&
      current.ws.shards.every(({ status }) => status === Status.Ready),
    isMakingHeadway: () => now() - lastNewShardAt < HEADWAY_MS,
  };
}
