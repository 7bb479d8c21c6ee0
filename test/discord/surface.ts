import { PermissionFlagsBits } from 'discord.js';
import type { Host } from '../../adapters/common/adapter.ts';
import { InFlight } from '../../adapters/common/in-flight.ts';
import type { Timing } from '../../adapters/discord/timing.ts';
import { warmUp } from '../../render/index.ts';
import type { App } from '../../src/app/contract/app.ts';
import { COMMANDS } from '../../src/app/contract/commands.ts';
import type { OpenSurface, Shown, Surface } from '../support/surface.ts';
import { connect, type Mode } from './connect.ts';
import { readMarkdown } from './reader.ts';
import { startStandIn, type Interaction, type StandIn } from './stand-in/index.ts';
import type { Channel, Message, User } from './stand-in/world.ts';

const SUCCESS_STYLE = 3;

export const openDiscord: OpenSurface = (host) => open(host, 'gateway');
export const openDiscordHttp: OpenSurface = (host) => open(host, 'http');

/** With the stand-in's parts, for a test that makes Discord misbehave. */
export interface DiscordSurface extends Surface {
  readonly discord: StandIn;
  readonly channel: Channel;
  readonly ann: User;
}

export async function open(
  host: Host,
  mode: Mode,
  timing?: Partial<Timing>,
): Promise<DiscordSurface> {
  warmUp();
  const discord = await startStandIn({ now: host.now, guildLocale: 'en-US' });
  const channel = discord.addChannel(discord.addGuild());
  const people = {
    Ann: discord.addPerson({
      admin: true,
      morePermissions: PermissionFlagsBits.ManageGuild,
      name: 'Ann',
    }),
    Bob: discord.addPerson({ name: 'Bob' }),
  };
  const nameOf = (id: string): string =>
    Object.entries(people).find(([, person]) => person.id === id)?.[0] ?? id;
  /** Deleted messages too, since a click can be on its way as its message goes. */
  const everShown = new Map<string, Message>();

  const work = new InFlight();
  const app: App = {
    ...host.app,
    handle: (...request) => work.track(host.app.handle(...request)),
    setPresence: (...change) => work.track(host.app.setPresence(...change)),
  };
  const { adapter, close } = await connect(discord, { ...host, app }, mode, undefined, timing);
  await adapter.start();

  function checkRules(): void {
    const broken = discord.world.violations.splice(0);
    if (broken.length > 0) throw new Error(`Discord's rules were broken: ${broken.join('; ')}`);
  }

  async function finish(interaction: Interaction): Promise<void> {
    const isInTime = await interaction.acknowledged;
    await work.drained();
    checkRules();
    if (!isInTime) throw new Error('An interaction was not acknowledged within 3 seconds');
    if (interaction.replies.some(({ id, loading }) => loading && discord.world.messages.has(id))) {
      throw new Error('A deferred reply was never filled in');
    }
  }

  function show(message: Message): Shown {
    const [file, ...others] = message.attachments;
    if (others.length > 0) throw new Error('Pictures have piled up on a message');
    everShown.set(message.id, message);
    return {
      id: message.id,
      private: (message.onlyFor ?? message.channel.recipient) !== undefined,
      thread: message.channel.thread ? message.channel.id : undefined,
      text: readMarkdown(message.content, nameOf),
      buttons: message.components
        .flatMap((row) => row.components)
        .map(({ custom_id: id, url, label, placeholder, style, disabled = false }) => ({
          id: url ?? id,
          label: placeholder ?? label,
          green: style === SUCCESS_STYLE,
          disabled,
        })),
      picture: file && { alt: file.description ?? '', bytes: file.bytes },
    };
  }

  return {
    adapter,
    discord,
    channel,
    ann: discord.world.users.get(people.Ann.id)!,
    mention: (who) => people[who].id,
    async command(who, name, options) {
      const { admin, word } = COMMANDS[name];
      const command = `${admin ? 'yukon-admin' : 'yukon'} ${word}`;
      // Discord's picker sends the id alone.
      const player = options?.player?.replace(/^<@|>$/g, '');
      await finish(
        people[who].command(channel, command, player ? { ...options, player } : options),
      );
    },
    click: (who, { id }, control) => finish(people[who].click(everShown.get(id)!, control)),
    async messages(who) {
      checkRules();
      return discord.visibleTo(people[who]).map(show);
    },
    async close() {
      await close();
      await discord.close();
    },
  };
}
