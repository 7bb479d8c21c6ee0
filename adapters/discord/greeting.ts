import {
  ChannelType,
  PermissionFlagsBits,
  type APIOverwrite,
  type GatewayGuildCreateDispatchData as Guild,
} from 'discord.js';
import { PLATFORM, type Context } from './context.ts';

const TO_POST = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;

/** Has the app say hello in a server, if the bot may post anywhere in it. Never rejects. */
export async function greet({ app, log }: Context, guild: Guild, botUser: string): Promise<void> {
  try {
    const channel = channelToGreetIn(guild, botUser);
    if (!channel) return;
    await app.greet({ platform: PLATFORM, space: guild.id, channel }, guild.preferred_locale);
  } catch (error) {
    log.warn({ err: error }, 'A new Discord server could not be greeted');
  }
}

/** The system channel if the bot may post there, or else the topmost one where it may. */
export function channelToGreetIn(guild: Guild, botUser: string): string | undefined {
  const open = guild.channels
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter((channel) => mayPost(guild, botUser, channel.permission_overwrites ?? []))
    .sort((one, other) => one.position - other.position);
  return (open.find(({ id }) => id === guild.system_channel_id) ?? open[0])?.id;
}

function mayPost(guild: Guild, user: string, overwrites: readonly APIOverwrite[]): boolean {
  const roles = guild.members.find((member) => member.user.id === user)?.roles ?? [];
  // The server's own id stands for the role that everyone has.
  const held = guild.roles.filter(({ id }) => id === guild.id || roles.includes(id));
  let granted = union(held.map(({ permissions }) => permissions));
  if (granted & PermissionFlagsBits.Administrator) return true;
  // Each level overrides the one before, and within a level allowing beats denying.
  for (const ids of [[guild.id], roles, [user]]) {
    const level = overwrites.filter(({ id }) => ids.includes(id));
    granted &= ~union(level.map(({ deny }) => deny));
    granted |= union(level.map(({ allow }) => allow));
  }
  return (granted & TO_POST) === TO_POST;
}

function union(permissions: readonly string[]): bigint {
  return permissions.reduce((all, each) => all | BigInt(each), 0n);
}
