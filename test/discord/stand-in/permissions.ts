import { APPLICATION_ID, userJson, type Channel, type Role, type World } from './world.ts';

export const ADMINISTRATOR = 0x8;
export const VIEW = 0x400;
export const SEND = 0x800;
export const MENTION_EVERYONE = 0x20000;
export const MANAGE_ROLES = 0x10000000;

/** The first is @everyone, whose id is the server's. */
function rolesOf(world: World, guild: string): Role[] {
  const everyone = world.roles.get(guild) ?? { id: guild, guild, permissions: VIEW | SEND };
  const others = [...world.roles.values()].filter((role) => role.guild === guild);
  return [everyone, ...others.filter(({ id }) => id !== guild)];
}

export function rolesJson(world: World, guild: string): object[] {
  return rolesOf(world, guild).map(
    ({ id, permissions = 0, mentionable = false, managed = false, position = 1 }) => ({
      id,
      name: id === guild ? '@everyone' : 'A role',
      permissions: String(permissions),
      position: id === guild ? 0 : position,
      managed,
      mentionable,
    }),
  );
}

/** It takes Manage Roles and a higher role, even for an administrator. At one position, the older is higher. */
export function mayGive(world: World, { id, guild, managed, position = 1 }: Role): boolean {
  if (managed || id === guild) return false;
  const [everyone, ...others] = rolesOf(world, guild);
  const held = others.filter(({ heldByBot }) => heldByBot);
  const isAbove = ({ id: own, position: at = 1 }: Role) =>
    at > position || (at === position && BigInt(own) < BigInt(id));
  const manages = ({ permissions = 0 }: Role) => permissions & (MANAGE_ROLES | ADMINISTRATOR);
  return held.some(isAbove) && [everyone, ...held].some(manages);
}

export function botMemberJson(world: World, guild: string): object {
  const roles = rolesOf(world, guild).filter(({ heldByBot }) => heldByBot);
  return { user: userJson({ id: APPLICATION_ID }), roles: roles.map(({ id }) => id) };
}

export function overwritesJson({ guild, denied, overwrites = [] }: Channel): object[] {
  const bits = { view: VIEW, send: SEND, attach: 0 }[denied ?? 'attach'];
  const all = bits ? [{ id: guild, allow: 0, deny: bits }] : overwrites;
  return all.map(({ id, allow = 0, deny = 0 }) => ({
    id,
    type: id === APPLICATION_ID ? 1 : 0,
    allow: String(allow),
    deny: String(deny),
  }));
}

/** Whether the bot's mention of a role notifies anyone. A mention of @everyone's id never does. */
export function pings(world: World, channel: Channel, id: string): boolean {
  const role = world.roles.get(id);
  if (!role || role.guild !== channel.guild || id === role.guild) return false;
  if (role.mentionable) return true;
  const held = rolesOf(world, role.guild).filter(
    (each) => each.heldByBot || each.id === role.guild,
  );
  const has = (bit: number) => held.some(({ permissions = 0 }) => permissions & bit);
  if (has(ADMINISTRATOR)) return true;
  const { overwrites = [] } = world.channels.get(channel.parent ?? '') ?? channel;
  // The most specific overwrite that speaks of the permission decides.
  for (const ids of [[APPLICATION_ID], held.slice(1).map((each) => each.id), [role.guild]]) {
    const level = overwrites.filter((overwrite) => ids.includes(overwrite.id));
    if (level.some(({ allow = 0 }) => allow & MENTION_EVERYONE)) return true;
    if (level.some(({ deny = 0 }) => deny & MENTION_EVERYONE)) return false;
  }
  return has(MENTION_EVERYONE);
}
