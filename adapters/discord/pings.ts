import {
  PermissionFlagsBits,
  type PermissionsBitField,
  Routes,
  type APIOverwrite,
  type APIRole,
} from 'discord.js';
import type { PingProblem, Place } from '../../src/app/contract/app.ts';
import type { Api } from './api.ts';
import type { Context } from './context.ts';
import { fetchBotMember, fetchRoles } from './roles.ts';

interface Channel {
  readonly parent_id?: string;
  /** A thread has none: its parent's apply. */
  readonly permission_overwrites?: readonly APIOverwrite[];
}

/** Asks Discord each time, since any process may need to know, and an admin may just have acted. */
export async function whyNoPing(
  { api, log }: Context,
  place: Place,
  role: string,
): Promise<PingProblem | undefined> {
  // The server's own id stands for @everyone.
  if (role === place.space) return 'everyone';
  try {
    const roles = await fetchRoles(api, place.space);
    if (roles.find(({ id }) => id === role)?.mentionable !== false) return undefined;
    const granted = await botPermissions(api, place, roles);
    return granted.has(PermissionFlagsBits.MentionEveryone) ? undefined : 'not-mentionable';
  } catch (error) {
    log.debug({ err: error }, 'Discord did not say whether a role can be pinged');
    return undefined;
  }
}

async function botPermissions(
  api: Api,
  { space, channel }: Place,
  roles: readonly APIRole[],
): Promise<PermissionsBitField> {
  const getChannel = (id: string): Promise<Channel> =>
    api.bot('Get', Routes.channel(id)) as Promise<Channel>;
  const bot = await fetchBotMember(api, space, roles);
  const { parent_id: parent, permission_overwrites: own } = await getChannel(channel);
  const overwrites = own ?? (parent ? (await getChannel(parent)).permission_overwrites : []) ?? [];

  const { granted } = bot;
  if (granted.has(PermissionFlagsBits.Administrator)) return granted;
  // Each level overrides the one before, and within a level allowing beats denying.
  for (const ids of [[space], bot.roles.map(({ id }) => id), [bot.id]]) {
    const level = overwrites.filter(({ id }) => ids.includes(id));
    granted.remove(level.map(({ deny }) => BigInt(deny)));
    granted.add(level.map(({ allow }) => BigInt(allow)));
  }
  return granted;
}
