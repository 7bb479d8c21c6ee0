import {
  PermissionFlagsBits,
  PermissionsBitField,
  RESTJSONErrorCodes as Code,
  Routes,
  type APIGuildMember,
  type APIOverwrite,
  type APIRole,
  type APIUser,
} from 'discord.js';
import type { RoleProblem, Roles } from '../../src/app/contract/app.ts';
import type { Api } from './api.ts';
import { hasCode, hasStatus, isPassing } from './failure.ts';

/** The bot in one server, before any channel's overwrites. */
export interface BotMember {
  readonly id: string;
  /** Without @everyone. */
  readonly roles: readonly APIRole[];
  readonly granted: PermissionsBitField;
}

export function fetchRoles(api: Api, space: string): Promise<APIRole[]> {
  return api.bot('Get', Routes.guildRoles(space)) as Promise<APIRole[]>;
}

export async function fetchBotMember(
  api: Api,
  space: string,
  all: readonly APIRole[],
): Promise<BotMember> {
  const { id } = (await api.bot('Get', Routes.user())) as APIUser;
  const member = (await api.bot('Get', Routes.guildMember(space, id))) as APIGuildMember;
  const roles = all.filter((role) => member.roles.includes(role.id));
  const held = [...roles, ...all.filter((role) => role.id === space)];
  const granted = new PermissionsBitField(held.map(({ permissions }) => BigInt(permissions)));
  return { id, roles, granted };
}

export function createRoles(api: Api): Roles {
  async function opensAChannel(space: string, role: string): Promise<boolean> {
    const channels = (await api.bot('Get', Routes.guildChannels(space))) as {
      permission_overwrites?: APIOverwrite[];
    }[];
    return channels
      .flatMap(({ permission_overwrites: overwrites = [] }) => overwrites)
      .some(({ id, allow }) => id === role && BigInt(allow) !== 0n);
  }

  async function problemWith(space: string, id: string): Promise<RoleProblem | undefined> {
    const all = await fetchRoles(api, space);
    const role = all.find((each) => each.id === id);
    // The server's own id stands for @everyone.
    if (!role || role.managed || id === space) return 'unusable';
    if (BigInt(role.permissions) !== 0n || (await opensAChannel(space, id)))
      return 'has-permissions';
    const { granted, roles } = await fetchBotMember(api, space, all);
    const mayGive =
      granted.has(PermissionFlagsBits.ManageRoles) && roles.some((own) => isAbove(own, role));
    return mayGive ? undefined : 'not-allowed';
  }

  return {
    whyNot: (space, role) =>
      problemWith(space, role).catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
        return 'not-allowed' as const;
      }),

    async set(space, user, role, isHeld) {
      try {
        await api.bot(isHeld ? 'Put' : 'Delete', Routes.guildMemberRole(space, user, role));
        return true;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return hasCode(error, Code.UnknownMember, Code.UnknownUser, Code.UnknownRole);
      }
    },
  };
}

/** Of two roles at one position, the older is higher. */
function isAbove(a: APIRole, b: APIRole): boolean {
  return a.position === b.position ? BigInt(a.id) < BigInt(b.id) : a.position > b.position;
}

function isRefusal(error: unknown): boolean {
  return hasStatus(error, 403, 404) && !isPassing(error);
}
