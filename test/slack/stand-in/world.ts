export const APP = {
  appToken: 'xapp-1-stand-in',
  signingSecret: '0123456789abcdef0123456789abcdef',
  clientId: '1234.5678',
  clientSecret: 'fedcba9876543210fedcba9876543210',
};

/** What every stand-in starts with. Ann is an admin, and the bot is in the channel. */
export const HOME = { team: 'T1', channel: 'C1', ann: 'UANN', bob: 'UBOB' };

export interface Team {
  id: string;
  /** True if `id` is a Grid organisation with one install for all its workspaces. */
  organisation?: boolean;
  /** Undefined while the app is not installed. */
  token?: string;
  scopes: string[];
  /** The error that every upload gets, such as `file_uploads_disabled`. */
  uploadError?: string;
  /** Takes the place of the world's. */
  processingMs?: number;
}

export interface User {
  id: string;
  team: string;
  name: string;
  admin?: boolean;
  locale?: string;
}

export interface Channel {
  id: string;
  team: string;
  /** `dm` is between people, two or more; `bot-dm` is between `creator` and the bot. */
  kind: 'public' | 'private' | 'dm' | 'bot-dm';
  /** A group DM's starts with `mpdm-`. */
  name?: string;
  joined?: boolean;
  creator?: string;
  archived?: boolean;
  readOnly?: boolean;
  /** A Slack Connect channel that allows no files. */
  blocksFiles?: boolean;
}

export interface Content {
  text: string;
  blocks: any[];
  /** The bytes behind the image block, as Slack had them when the message arrived. */
  image?: Buffer;
}

export interface Message extends Content {
  channel: string;
  ts: string;
  /** Set for an ephemeral message. */
  onlyFor?: string;
  /** The message that it is a reply to. */
  thread?: string;
  /** Sent to a response URL, which puts it beyond `chat.update`. */
  responded?: boolean;
  /** Too old for `chat.update`. */
  frozen?: boolean;
}

export interface Home extends Content {
  metadata: string;
}

interface File {
  team: string;
  length: number;
  bytes?: Buffer;
  /** Set once the upload is completed. */
  readyAt?: number;
}

/** Slack's `ok: false`. */
export class Refused extends Error {
  readonly details: object;

  constructor(code: string, details: object = {}) {
    super(code);
    this.details = details;
  }
}

/** All that Slack knows. Tests read it, and change it to set a scene. */
export class World {
  readonly teams = new Map<string, Team>();
  readonly users = new Map<string, User>();
  readonly channels = new Map<string, Channel>();
  /** By `ts`, oldest first. */
  readonly messages = new Map<string, Message>();
  readonly files = new Map<string, File>();
  /** Each person's Home tab. */
  readonly homes = new Map<string, Home>();
  /** The method of each call that got a 429 for going over the allowance. */
  readonly overruns: string[] = [];
  /** The method of each call that held a file which was not processed yet. */
  readonly tooEarly: string[] = [];
  /** Each thing that the bot did which no correct bot would do. */
  readonly violations: string[] = [];
  /** Called whenever a message is shown or rewritten. */
  onShown?: (message: Message) => void;
  /** How long a completed upload is refused in messages. */
  processingMs = 0;
  /** Whether a response may keep an upload in a posted message. Slack does not say. */
  responsesShowFiles = true;
  /** False leaves a file blank when an edit adds it, with no error, as users have reported. */
  editsShowFiles = true;
  /** Slack's clock, for response URLs, processing and rate limits. */
  now = (): number => Date.now();
  #serial = 0;

  nextId(prefix: string): string {
    return prefix + String(++this.#serial).padStart(6, '0');
  }

  addTeam(id: string, more: Partial<Team> = {}): Team {
    return put(this.teams, { id, scopes: [], ...more });
  }

  addUser(id: string, name: string, more: Partial<User> = {}): User {
    return put(this.users, { id, name, team: HOME.team, ...more });
  }

  addChannel(id: string, more: Partial<Channel> = {}): Channel {
    return put(this.channels, { id, team: HOME.team, kind: 'public', joined: true, ...more });
  }

  /** Issues a new bot token, which ends the last one. */
  install(team: Team, scopes: string[]): string {
    team.scopes = scopes;
    return (team.token = this.nextId('xoxb-'));
  }

  /** The bot's DM with a person. */
  dmWith(user: string, team = HOME.team): Channel {
    const id = `D${Buffer.from(team + user).toString('hex')}`.toUpperCase();
    return this.channels.get(id) ?? this.addChannel(id, { team, kind: 'bot-dm', creator: user });
  }

  post(channel: string, content: Content, more: Partial<Message> = {}): Message {
    const message = { ...content, ...more, channel, ts: this.nextId('1800000000.') };
    this.messages.set(message.ts, message);
    this.onShown?.(message);
    return message;
  }

  rewrite(message: Message, content: Content): void {
    const before = new Set(message.blocks.map((block) => block.block_id));
    if (content.blocks.some((block) => block.block_id && before.has(block.block_id))) {
      this.violations.push('A block_id was reused in an update');
    }
    const hasFile = content.blocks.some((block) => block.slack_file);
    const isBlank = hasFile && !this.editsShowFiles && content.image !== message.image;
    Object.assign(message, content, { image: isBlank ? undefined : content.image });
    this.onShown?.(message);
  }

  /** As when a private channel is shared with another organisation. */
  changeChannelId(old: string, id: string): void {
    this.addChannel(id, { ...this.channels.get(old), id });
    this.channels.delete(old);
    for (const message of this.messages.values()) if (message.channel === old) message.channel = id;
  }

  seenBy(user: string): Message[] {
    return [...this.messages.values()].filter(({ channel, onlyFor }) => {
      const place = this.channels.get(channel);
      return (onlyFor ?? user) === user && (place?.kind !== 'bot-dm' || place.creator === user);
    });
  }

  /** Records a violation, and returns the refusal that Slack gives for it. */
  violate(code: string, detail: string): Refused {
    this.violations.push(`${code}: ${detail}`);
    return new Refused(code, { errors: [detail] });
  }
}

function put<T extends { id: string }>(map: Map<string, T>, item: T): T {
  map.set(item.id, item);
  return item;
}
