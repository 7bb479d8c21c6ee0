import { ChannelType, PermissionFlagsBits, type Guild } from 'discord.js';
import { PLATFORM, type Context } from './context.ts';

const TO_POST = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessages];

/** Has the app say hello in a server, if the bot may post anywhere in it. Never rejects. */
export async function greet({ app, log }: Context, guild: Guild): Promise<void> {
  try {
    const channel = channelToGreetIn(guild);
    if (!channel) return;
    await app.greet({ platform: PLATFORM, space: guild.id, channel }, guild.preferredLocale);
  } catch (error) {
    log.warn({ err: error }, 'A new Discord server could not be greeted');
  }
}

/** The system channel if the bot may post there, or else the topmost one where it may. */
function channelToGreetIn({ channels, client, systemChannelId }: Guild): string | undefined {
  const open = [...channels.cache.values()]
    .filter((channel) => channel.type === ChannelType.GuildText)
    .filter((channel) => channel.permissionsFor(client.user)?.has(TO_POST))
    .sort((one, other) => one.rawPosition - other.rawPosition);
  return (open.find(({ id }) => id === systemChannelId) ?? open[0])?.id;
}
