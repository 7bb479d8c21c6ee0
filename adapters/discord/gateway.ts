import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  SimpleShardingStrategy,
  Status,
  type APIInteraction,
  type APIUnavailableGuild,
  type IIdentifyThrottler,
} from 'discord.js';
import { SettingError, type Host } from '../common/adapter.ts';
import { apiUrlOf } from './api.ts';
import { DiscordFailure } from './failure.ts';
import { claimLogin } from './logins.ts';
import { TOKEN_REFUSED } from './refused-settings.ts';
import type { Settings } from './settings.ts';
import type { Transport } from './transport.ts';

interface GatewayListeners {
  interaction(interaction: APIInteraction): void;
  joined(guild: string): void;
  left(guild: string): void;
}

type SocketManager = ConstructorParameters<typeof SimpleShardingStrategy>[0];

/** Everything is read from the raw events, so each cache that may be switched off is. */
const NO_CACHES = Options.cacheWithLimits({
  GuildEmojiManager: 0,
  GuildMemberManager: 0,
  GuildScheduledEventManager: 0,
  GuildStickerManager: 0,
  MessageManager: 0,
  PresenceManager: 0,
  StageInstanceManager: 0,
  ThreadMemberManager: 0,
  UserManager: 0,
  VoiceStateManager: 0,
});

const BAD_SHARDS =
  'Discord refused DISCORD_SHARD_COUNT. Raise it to one shard for every 1,000 servers, or remove it and DISCORD_SHARDS.';
const FINAL_CLOSES: Readonly<Partial<Record<number, string>>> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REFUSED,
  [GatewayCloseCodes.InvalidShard]: BAD_SHARDS,
  [GatewayCloseCodes.ShardingRequired]: BAD_SHARDS,
};

export function createGateway(settings: Settings, host: Host, on: GatewayListeners): Transport {
  const { log } = host;
  let client: Client | undefined;
  let sockets: SocketManager | undefined;

  /** Every login passes through here: those at start, and those after a lost session. */
  const throttler = (manager: SocketManager, onDelay: () => void): IIdentifyThrottler => ({
    async waitForIdentify(shard, signal) {
      const shardCount = await manager.getShardCount();
      for (;;) {
        const { session_start_limit: limit } = await manager
          .fetchGatewayInformation(true)
          .catch(() => manager.fetchGatewayInformation());
        const wait = await claimLogin(host, { shard, shardCount, limit });
        signal.throwIfAborted();
        if (wait === 0) return;
        const fields = { shard, seconds: Math.ceil(wait / 1000), loginsLeft: limit.remaining };
        log.warn(fields, "Waiting to log in to Discord, so as to stay within the day's logins");
        onDelay();
        await sleep(wait, undefined, { signal });
      }
    },
  });

  function createClient(onDelay: () => void): Client {
    const created = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: settings.sharding?.ids ?? 'auto',
      shardCount: settings.sharding?.count ?? 1,
      makeCache: NO_CACHES,
      rest: { api: apiUrlOf(settings) },
      ws: {
        buildStrategy: (manager) => new SimpleShardingStrategy((sockets = manager)),
        buildIdentifyThrottler: (manager) => throttler(manager, onDelay),
      },
    });
    // Raw events have the shape that the HTTP endpoint gets, and are not held back during start-up.
    created.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction) => {
      on.interaction(interaction);
    });
    created.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: APIUnavailableGuild) => {
      on.joined(id);
    });
    created.ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: APIUnavailableGuild) => {
      if (!unavailable) on.left(id);
    });
    const warn = (error: Error): void => {
      log.warn({ err: new DiscordFailure(error) }, 'The Discord gateway reported an error');
    };
    return created.on(Events.Error, warn).on(Events.ShardError, warn);
  }

  async function disconnect(): Promise<void> {
    // A shard that is between two connections survives `destroy`. This stalls it for good.
    if (sockets) sockets.options.retrieveSessionInfo = () => new Promise(() => undefined);
    await client?.destroy();
  }

  return {
    routes: [],
    async connect(onDelay) {
      const current = (client = createClient(onDelay));
      let refusal: string | undefined;
      let hasConnected = false;
      current.on(Events.ShardDisconnect, ({ code }, shard) => {
        refusal = FINAL_CLOSES[code];
        if (hasConnected) log.error({ shard, code }, refusal ?? 'Discord closed a shard for good');
      });
      try {
        await current.login(settings.token);
      } catch (error) {
        await disconnect();
        throw refusal ? new SettingError(refusal) : new DiscordFailure(error);
      }
      hasConnected = true;
      return current.application?.id;
    },
    isReady: () =>
      client !== undefined &&
      client.ws.shards.size > 0 &&
      client.ws.shards.every(({ status }) =>
        [Status.Ready, Status.WaitingForGuilds].includes(status),
      ),
    disconnect,
  };
}
