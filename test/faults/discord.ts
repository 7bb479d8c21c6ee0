import { readMarkdown } from '../discord/reader.ts';
import {
  type Fault,
  type Interaction,
  type Message,
  startStandIn,
} from '../discord/stand-in/index.ts';
import { type Chat, type ChatOptions, DEADLINE_MS, type Mishap, type Sight } from './chat.ts';

const FAULTS: Record<Mishap, Fault> = {
  '429': { status: 429, retryAfterMs: 200 },
  '5xx': { status: 502 },
  'time-out': { socket: 'hang' },
  'dropped socket': { socket: 'drop' },
  'lost answer': { socket: 'drop', afterEffect: true },
};

export async function openDiscord({ url, mishap }: ChatOptions = {}): Promise<Chat> {
  const discord = await startStandIn({
    guildLocale: 'en-US',
    deadlineMs: DEADLINE_MS.settingUp,
    hangUpGraceMs: 250,
    endpoint: url ? () => `${url}/discord/interactions` : undefined,
  });
  const { world, gateway } = discord;
  // Consecutive ids, so that two shards get one each.
  const guilds = [discord.addGuild(), discord.addGuild()];
  const watchers = new Map<string, (route: string) => void>();
  const lastSeen = new WeakMap<Message, unknown>();
  let people = 0;

  discord.faults.choose = ({ route }) => {
    const watcher = route.split('/').flatMap((part) => watchers.get(part) ?? [])[0];
    if (!watcher) return undefined;
    // By then the call has had its effect.
    queueMicrotask(() => watcher(route));
    const chosen = mishap?.();
    return chosen && FAULTS[chosen];
  };

  return {
    name: 'Discord',
    violations: world.violations,
    env: (replica, replicas) => ({
      ...discord.env,
      ...(url
        ? { DISCORD_PUBLIC_KEY: discord.signer.publicKey }
        : { DISCORD_SHARDS: String(replica), DISCORD_SHARD_COUNT: String(replicas) }),
    }),

    signUp(see) {
      const person = discord.addPerson({ name: 'Ann' });
      const guild = guilds[people++ % guilds.length];
      const look = (message?: Message) => {
        // Each write brings new rows of buttons.
        if (!message || message.loading || lastSeen.get(message) === message.components) return;
        lastSeen.set(message, message.components);
        see(sightOf(message));
      };
      const watch = ({ token, clicked, replies, acknowledged }: Interaction) => {
        watchers.set(token, () => [clicked, ...replies].forEach(look));
        return acknowledged;
      };
      return {
        newChannel() {
          const { id } = discord.addChannel(guild);
          // A typed move edits the board with the bot's own token.
          watchers.set(id, (route) => look(world.messages.get(route.split('/').at(-1)!)));
          return id;
        },
        command: (channel, { word, options }) =>
          watch(person.command(world.channels.get(channel)!, `yukon ${word}`, options)),
        async click(id, button) {
          const message = world.messages.get(id);
          return message !== undefined && watch(person.click(message, button));
        },
      };
    },

    enforceDeadline: () => void (discord.behaviour.deadlineMs = DEADLINE_MS.real),
    cutSockets() {
      const { connections } = gateway;
      gateway.drop();
      return connections;
    },
    close: discord.close,
  };
}

function sightOf({ id, channel, content, attachments, components }: Message): Sight {
  return {
    channel: channel.id,
    message: id,
    text: readMarkdown(content, () => 'Ann'),
    alt: attachments[0]?.description,
    buttons: components
      .flatMap((row) => row.components)
      .map(({ custom_id: id, label }) => ({ id, label })),
  };
}
