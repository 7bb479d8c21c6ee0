import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { botMemberJson, overwritesJson, rolesJson } from './permissions.ts';
import { APPLICATION_ID, TOKEN, userJson, type World } from './world.ts';

const GUILDS_INTENT = 1;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAY_LIMIT = 1000;
const GROUP_SPACING_MS = 5000;
const RESUME_PATH = '/resume';

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly intents: number;
  socket: WebSocket;
  sequence: number;
  /** The latest dispatches, for a resume. */
  readonly sent: string[];
}

export class Gateway {
  /** The shard of every login so far. Resuming is not a login. */
  readonly logins: number[] = [];
  /** The host of every attempt to connect. */
  readonly attempts: ('main' | 'resume')[] = [];
  /** How many logins came too soon after another. */
  hastyLogins = 0;
  readonly #hanging: Duplex[] = [];
  readonly #world: World;
  readonly #url: string;
  readonly #server: WebSocketServer;
  readonly #sessions = new Set<Session>();
  readonly #lastLogins = new Map<number, number>();

  constructor(world: World, server: Server, url: string) {
    this.#world = world;
    this.#url = url;
    this.#server = new WebSocketServer({ noServer: true }).on('connection', (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => this.#receive(socket, JSON.parse(String(data))));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });
    server.on('upgrade', (request, socket, head) => {
      const host = request.url?.startsWith(RESUME_PATH) ? 'resume' : 'main';
      const fault = host === 'resume' && world.behaviour.resumeFault;
      this.attempts.push(host);
      socket.on('error', () => socket.destroy());
      if (fault === 'refuses') socket.end('HTTP/1.1 503 Service Unavailable\r\n\r\n');
      else if (fault === 'hangs') this.#hanging.push(socket);
      else
        this.#server.handleUpgrade(request, socket, head, (ws) =>
          this.#server.emit('connection', ws),
        );
    });
  }

  /** The shards that have a live connection. */
  get shards(): number[] {
    return [...this.#sessions].filter(({ socket }) => isOpen(socket)).map(({ shard }) => shard);
  }

  get connections(): number {
    return this.#server.clients.size;
  }

  /** Sends an event to the shard of its guild, or to shard 0 if it has none. */
  dispatch(type: string, data: object, guild?: string): void {
    for (const session of this.#sessions) {
      const isWanted = !type.startsWith('GUILD_') || session.intents & GUILDS_INTENT;
      if (isWanted && serves(session, guild)) this.#send(session, type, data);
    }
  }

  /** Cuts every connection: with a close code, or else as a broken network does. */
  drop(code?: number): void {
    for (const socket of this.#server.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  close(): void {
    this.drop();
    for (const socket of this.#hanging) socket.destroy();
  }

  /** Tells every shard that its session is over. */
  invalidateSessions(): void {
    for (const { socket } of this.#sessions) invalidate(socket);
    this.#sessions.clear();
  }

  /** Makes every shard log in afresh. */
  forgetSessions(): void {
    this.#sessions.clear();
    this.drop();
  }

  #receive(socket: WebSocket, { op, d: data }: any): void {
    if (op === 1) socket.send(JSON.stringify({ op: 11 }));
    else if (data?.token !== TOKEN || this.#world.behaviour.tokenRevoked) socket.close(4004);
    else if (op === 2) this.#identify(socket, data);
    else if (op === 6) this.#resume(socket, data);
    else socket.close(4001);
  }

  #identify(socket: WebSocket, { intents, shard: [shard, shardCount] = [0, 1] }: any): void {
    const { behaviour, violations, guilds } = this.#world;
    if (intents & PRIVILEGED_INTENTS) return socket.close(4014);
    if (shard >= shardCount) return socket.close(4010);
    if (shardCount < behaviour.requiredShards) return socket.close(4011);
    this.logins.push(shard);
    behaviour.logins.remaining -= 1;
    if (behaviour.logins.remaining <= 0) violations.push("The day's logins were used up");

    const group = shard % behaviour.logins.max_concurrency;
    const last = this.#lastLogins.get(group);
    if (last !== undefined && behaviour.now() - last < GROUP_SPACING_MS) {
      this.hastyLogins += 1;
      return invalidate(socket);
    }
    this.#lastLogins.set(group, behaviour.now());

    for (const old of this.#sessions)
      if (!isOpen(old.socket) && old.shard === shard) this.#sessions.delete(old);
    const id = this.#world.newId();
    const session: Session = { id, shard, shardCount, intents, socket, sequence: 0, sent: [] };
    this.#sessions.add(session);
    const served = [...guilds].filter((guild) => serves(session, guild));
    this.#send(session, 'READY', {
      v: 10,
      user: { ...userJson({ id: APPLICATION_ID }), bot: true },
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: served.map((guild) => ({ id: guild, unavailable: true })),
      session_id: id,
      resume_gateway_url: this.#url + RESUME_PATH,
    });
    if (!(intents & GUILDS_INTENT)) return;
    for (const guild of served) this.#send(session, 'GUILD_CREATE', guildJson(this.#world, guild));
  }

  #resume(socket: WebSocket, { session_id: id, seq }: any): void {
    if (this.#world.behaviour.resumeFault === 'ignores') return;
    const session = [...this.#sessions].find((each) => each.id === id);
    if (!session || session.sequence - seq > session.sent.length) return invalidate(socket);
    session.socket = socket;
    const missed = session.sent.slice(session.sent.length - (session.sequence - seq));
    for (const packet of missed) socket.send(packet);
    this.#send(session, 'RESUMED', {});
  }

  #send(session: Session, type: string, data: object): void {
    session.sequence += 1;
    const packet = JSON.stringify({ op: 0, t: type, s: session.sequence, d: data });
    if (session.sent.push(packet) > REPLAY_LIMIT) session.sent.shift();
    if (isOpen(session.socket)) session.socket.send(packet);
  }
}

export function shardOf(guild: string | undefined, shardCount: number): number {
  return Number((BigInt(guild ?? 0) >> 22n) % BigInt(shardCount));
}

export function guildJson(world: World, id: string): object {
  const channels = [...world.channels.values()]
    .filter(({ guild, thread }) => guild === id && !thread)
    .map((channel, index) => ({
      id: channel.id,
      type: channel.voice ? 2 : 0,
      name: 'games',
      position: channel.position ?? index,
      permission_overwrites: overwritesJson(channel),
    }));
  return {
    id,
    name: 'A server',
    unavailable: false,
    preferred_locale: world.behaviour.guildLocale,
    system_channel_id: world.systemChannels.get(id) ?? null,
    channels,
    roles: rolesJson(world, id),
    members: [botMemberJson(world, id)],
    threads: [],
  };
}

function serves({ shard, shardCount }: Session, guild?: string): boolean {
  return shardOf(guild, shardCount) === shard;
}

function isOpen(socket: WebSocket): boolean {
  return socket.readyState === socket.OPEN;
}

function invalidate(socket: WebSocket): void {
  socket.send(JSON.stringify({ op: 9, d: false }));
}
