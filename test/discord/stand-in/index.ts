import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveApi } from './api.ts';
import { botRoutes } from './bot-routes.ts';
import { Faults } from './faults.ts';
import { Gateway, guildJson } from './gateway.ts';
import { Interactions, type Interaction } from './interactions.ts';
import { loadOpenApi } from './openapi.ts';
import { createPerson, type Person, type Traits } from './people.ts';
import { Signer } from './signer.ts';
import { TOKEN, World, type Behaviour, type Channel, type Message, type Role } from './world.ts';

export type { Fault } from './faults.ts';
export { shardOf } from './gateway.ts';
export type { Interaction } from './interactions.ts';
export type { Person } from './people.ts';
export type { Behaviour, Channel, Message } from './world.ts';

/** Discord on loopback, for a bot in this process or another. */
export interface StandIn {
  /** The settings that point a bot here. For HTTP mode, add `signer.publicKey`. */
  readonly env: { readonly DISCORD_TOKEN: string; readonly DISCORD_API_URL: string };
  readonly world: World;
  readonly behaviour: Behaviour;
  readonly faults: Faults;
  readonly gateway: Gateway;
  readonly signer: Signer;
  /** Adds the bot to a new server, or to the one given, and returns the server's id. */
  addGuild(id?: string): string;
  removeGuild(id: string): void;
  /** Without a guild, a DM. */
  addChannel(guild?: string, options?: Partial<Channel>): Channel;
  /** As on Discord, a new role is not mentionable. The server's own id changes @everyone. */
  addRole(guild: string, options?: Partial<Role>): Role;
  addPerson(traits?: Traits): Person;
  /** Oldest first. */
  visibleTo(person: Person): Message[];
  close(): Promise<void>;
}

export async function startStandIn(overrides: Partial<Behaviour> = {}): Promise<StandIn> {
  const world = new World(overrides);
  const { behaviour } = world;
  if (behaviour.strict) loadOpenApi();
  // Like Discord, it keeps idle connections open, and sends no hint of how long.
  const server = createServer({ keepAliveTimeout: 0 });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const faults = new Faults();
  const signer = new Signer();
  const interactions = new Interactions(world);
  const gateway = new Gateway(world, server, `ws://${address}`);
  const bot = botRoutes(world, `ws://${address}`, signer.publicKey);
  server.on('request', serveApi(world, faults, { bot, interaction: interactions.routes }));

  function deliver(whole: object, guild?: string): void {
    const payload = behaviour.omitted.length > 0 ? without(behaviour.omitted, whole) : whole;
    if (!behaviour.endpoint) return gateway.dispatch('INTERACTION_CREATE', payload, guild);
    fetch(behaviour.endpoint(), signer.request(JSON.stringify(payload), behaviour.now()))
      .then(async (response) => {
        const text = await response.text();
        const answer = `${response.status} ${text}`;
        if (response.status === 200)
          interactions.answerDirectly(whole as Interaction, JSON.parse(text));
        else if (answer !== '202 ') world.violations.push(`The endpoint answered ${answer}`);
      })
      // An endpoint that is down leaves the interaction unacknowledged.
      .catch(() => undefined);
  }

  return {
    env: { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `http://${address}/api` },
    world,
    behaviour,
    faults,
    gateway,
    signer,
    addGuild(id = world.newId()) {
      world.guilds.add(id);
      if (gateway.logins.length > 0) gateway.dispatch('GUILD_CREATE', guildJson(world, id), id);
      return id;
    },
    removeGuild(id) {
      world.guilds.delete(id);
      gateway.dispatch('GUILD_DELETE', { id }, id);
    },
    addChannel(guild, options) {
      const channel = { id: world.newId(), guild, ...options };
      world.channels.set(channel.id, channel);
      return channel;
    },
    addRole(guild, options) {
      const role = { id: world.newId(), guild, ...options };
      world.roles.set(role.id, role);
      return role;
    },
    addPerson: (traits = {}) => createPerson(world, interactions, deliver, traits),
    visibleTo: ({ id }) =>
      [...world.messages.values()].filter(
        ({ onlyFor, channel }) => (onlyFor ?? channel.recipient ?? id) === id,
      ),
    async close() {
      gateway.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function without(fields: readonly string[], payload: object): object {
  return JSON.parse(
    JSON.stringify(payload, (key, value) => (fields.includes(key) ? undefined : value)),
  );
}
