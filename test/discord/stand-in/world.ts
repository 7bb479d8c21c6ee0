export const APPLICATION_ID = '900000000000000001';
export const TOKEN = 'stand-in.bot.token';
export const EPHEMERAL = 64;

export interface Channel {
  readonly id: string;
  /** Absent for a DM. */
  readonly guild?: string;
  readonly thread?: boolean;
  /** A thread's channel, whose overwrites apply to it. */
  readonly parent?: string;
  /** Set on a thread that the bot started. */
  readonly title?: string;
  readonly voice?: boolean;
  readonly position?: number;
  overwrites?: readonly Overwrite[];
  /** A private thread that the bot was never added to. */
  readonly isPrivate?: boolean;
  /** The other person in a DM that the bot opened. */
  readonly recipient?: string;
  /** What the bot may not do here. Interactions get through regardless. */
  denied?: 'view' | 'send' | 'attach';
  /** The bot lacks Create Public Threads here, as it does after the first release's invite. */
  deniesThreads?: boolean;
  threadState?: 'archived' | 'locked';
}

/** Changes the permissions in one channel of a role, or of the bot if `id` is its own. */
export interface Overwrite {
  readonly id: string;
  readonly allow?: number;
  readonly deny?: number;
}

export interface Role {
  readonly id: string;
  readonly guild: string;
  mentionable?: boolean;
  permissions?: number;
  heldByBot?: boolean;
  /** By default 1, just above @everyone. */
  position?: number;
  /** It belongs to an integration, and nobody can give it. */
  managed?: boolean;
}

export interface User {
  readonly id: string;
  /** Their name across Discord, and the one that they go by in servers. */
  name?: string;
  nick?: string;
  locale?: string;
  hasLeft?: boolean;
  roles?: readonly string[];
  blocksDms?: boolean;
}

export interface Button {
  /** A link has a `url` in its place. */
  readonly custom_id: string;
  readonly url?: string;
  /** A channel picker has a `placeholder` in its place. */
  readonly label: string;
  readonly placeholder?: string;
  readonly style: number;
  readonly disabled?: boolean;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
  /** Empty unless the stand-in is strict. */
  readonly bytes: Buffer;
}

/** Changes in place as the bot edits it. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  /** The only user who can see an ephemeral message. */
  readonly onlyFor?: string;
  content: string;
  components: { type: 1; components: Button[] }[];
  attachments: Attachment[];
  /** The "thinking" message of a deferred command. */
  loading: boolean;
  /** The roles that it notified. */
  pinged?: string[];
}

/** How the stand-in behaves. Each field may be changed while it runs. */
export interface Behaviour {
  /** False skips the checks on bodies and drops the bytes of files, for runs under load. */
  strict: boolean;
  /** The time allowed for acknowledging an interaction. */
  deadlineMs: number;
  /** On a busy machine, a bot's second try can be heard before its hanging up on the first. */
  hangUpGraceMs?: number;
  tokenLifeMs: number;
  maxFileBytes: number;
  /** Discord does not document what becomes of a new file for an ephemeral message. */
  ephemeralFiles: Record<'callback' | 'edit', 'swapped' | 'ignored' | 'refused'>;
  /** Discord acknowledges an answer that has a file at once, and shows it only after this. */
  slowFiles?: () => Promise<unknown>;
  /** Every answer is ephemeral, as for a member who may not use apps in public. */
  forcesPrivate?: boolean;
  tokenRevoked?: boolean;
  /** Every request gets a 429 that names no rate limit, and a wait only if one is given here. */
  addressBlock?: { readonly retryAfterS?: number };
  /** Beyond this many in a minute, opening a DM is refused. */
  dmOpensPerMinute: number;
  /** The language of every server. */
  guildLocale: string;
  /** How the host for resuming fails: at the handshake, before it, or after it. */
  resumeFault?: 'refuses' | 'hangs' | 'ignores';
  recommendedShards: number;
  /** Fewer shards than this are refused. */
  requiredShards: number;
  logins: { total: number; remaining: number; reset_after: number; max_concurrency: number };
  /** Where to post interactions. While this is unset, they go over the gateway. */
  endpoint?: () => string;
  /** Fields to leave out of every interaction, at any depth. */
  omitted: string[];
  /** The clock that signatures are stamped with. */
  now: () => number;
}

export class World {
  readonly guilds = new Set<string>();
  /** By server. */
  readonly systemChannels = new Map<string, string>();
  readonly roles = new Map<string, Role>();
  readonly users = new Map<string, User>();
  readonly channels = new Map<string, Channel>();
  /** Oldest first. */
  readonly messages = new Map<string, Message>();
  /** Each rule that the bot has broken. */
  readonly violations: string[] = [];
  /** How many requests the REST API has had, and over how many connections. */
  readonly traffic = { requests: 0, connections: 0 };
  /** What the bot last registered. */
  commands: any[] = [];
  readonly behaviour: Behaviour;
  #serial = 0n;
  #timedIds = 0;

  constructor(behaviour: Partial<Behaviour>) {
    this.behaviour = {
      strict: true,
      deadlineMs: 3000,
      tokenLifeMs: 15 * 60_000,
      maxFileBytes: 10 * 1024 * 1024,
      ephemeralFiles: { callback: 'swapped', edit: 'swapped' },
      dmOpensPerMinute: 30,
      guildLocale: 'de',
      recommendedShards: 1,
      requiredShards: 1,
      logins: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
      omitted: [],
      now: Date.now,
      ...behaviour,
    };
  }

  /** Rising ids. A guild's shard comes from the bits above the 22nd. */
  newId(): string {
    this.#serial += 1n;
    return String((250_000_000_000n + this.#serial) << 22n);
  }

  /** An id that tells when it was made, as an interaction's does. */
  newTimedId(): string {
    const ms = BigInt(Math.floor(this.behaviour.now()) - Date.UTC(2015, 0));
    return String((ms << 22n) + BigInt(this.#timedIds++ % 2 ** 22));
  }
}

export function userJson({ id, name }: User): object {
  return {
    id,
    username: `user${id.slice(-4)}`,
    global_name: name ?? null,
    discriminator: '0',
    avatar: null,
  };
}

export function memberJson(user: User): object {
  return { user: userJson(user), nick: user.nick ?? null, roles: user.roles ?? [] };
}

export function channelJson({ id, guild, thread, isPrivate, parent, title }: Channel): object {
  if (!thread) return { id, type: guild ? 0 : 1 };
  const owner = title === undefined ? '1' : APPLICATION_ID;
  return { id, type: isPrivate ? 12 : 11, parent_id: parent, owner_id: owner };
}

export function messageJson(message: Message): object {
  return {
    id: message.id,
    type: 0,
    channel_id: message.channel.id,
    author: { ...userJson({ id: APPLICATION_ID }), bot: true },
    timestamp: '2026-01-01T00:00:00.000Z',
    flags: message.onlyFor ? EPHEMERAL : 0,
    content: message.content,
    components: message.components,
    attachments: message.attachments.map(({ id, filename, description, bytes }) => ({
      id,
      filename,
      description,
      size: bytes.length,
    })),
    embeds: [],
    mentions: [],
    mention_roles: [],
  };
}
