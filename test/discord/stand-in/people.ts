import type { Interaction, Interactions, Origin } from './interactions.ts';
import {
  APPLICATION_ID,
  channelJson,
  memberJson,
  messageJson,
  userJson,
  type Channel,
  type Message,
  type User,
  type World,
} from './world.ts';

const MEMBER_PERMISSIONS = 0x400n | 0x800n;
const MANAGE_CHANNELS = 0x10n;
const INTERACTION_TYPES = { command: 2, click: 3, autocomplete: 4 };

type Options = Readonly<Partial<Record<string, string>>>;

export interface Traits extends Omit<User, 'id'> {
  /** Has Manage Channels. */
  readonly admin?: boolean;
  readonly morePermissions?: bigint;
}

/** Someone using Discord. `command` is written as typed, without the slash: `yukon new`. */
export interface Person {
  readonly id: string;
  command(channel: Channel, command: string, options?: Options): Interaction;
  /** Starts typing the value of an option. */
  type(channel: Channel, command: string, option: string, typed: string): Interaction;
  click(message: Message, customId: string): Interaction;
  /** Chooses in a message's channel picker. */
  pick(message: Message, customId: string, channel: Channel): Interaction;
}

export function createPerson(
  world: World,
  interactions: Interactions,
  deliver: (payload: object, guild?: string) => void,
  { admin: isAdmin, morePermissions = 0n, ...traits }: Traits,
): Person {
  const id = world.newId();
  const user: User = { id, ...traits };
  world.users.set(id, user);
  const permissions = String(
    MEMBER_PERMISSIONS | morePermissions | (isAdmin ? MANAGE_CHANNELS : 0n),
  );

  function act(origin: Omit<Origin, 'user'>, data: object): Interaction {
    const { kind, channel, clicked } = origin;
    const { guild } = channel;
    const interaction = interactions.open({ ...origin, user: id });
    const payload = {
      id: interaction.id,
      token: interaction.token,
      application_id: APPLICATION_ID,
      version: 1,
      type: INTERACTION_TYPES[kind],
      data,
      message: clicked && messageJson(clicked),
      channel_id: channel.id,
      channel: channelJson(channel),
      ...(guild
        ? {
            guild_id: guild,
            guild_locale: world.behaviour.guildLocale,
            member: { ...memberJson(user), permissions },
          }
        : { user: userJson(user) }),
      context: guild ? 0 : 1,
      locale: user.locale ?? 'en-GB',
      entitlements: [],
      authorizing_integration_owners: { 0: guild ?? '0' },
      attachment_size_limit: world.behaviour.maxFileBytes,
    };
    deliver(payload, guild);
    return interaction;
  }

  /** Discord's client offers only what is registered. */
  function commandData(command: string, options: Options, focused?: string): object {
    const [name, word] = command.split(' ');
    const find = (list: any[] = [], wanted?: string): any => {
      const found = list.find((each) => each.name === wanted);
      if (!found) throw new Error(`/${command}: ${wanted} is not registered`);
      return found;
    };
    const subcommand = find(find(world.commands, name).options, word);
    const given = Object.entries(options)
      .filter(([, value]) => value !== undefined)
      .map(([option, value]) => ({
        name: option,
        type: find(subcommand.options, option).type,
        value,
        focused: option === focused || undefined,
      }));
    return {
      id: APPLICATION_ID,
      type: 1,
      name,
      options: [{ type: 1, name: word, options: given }],
    };
  }

  return {
    id,
    command: (channel, command, options = {}) =>
      act({ kind: 'command', channel }, commandData(command, options)),
    type: (channel, command, option, typed) =>
      act({ kind: 'autocomplete', channel }, commandData(command, { [option]: typed }, option)),
    click: (clicked, customId) =>
      act(
        { kind: 'click', channel: clicked.channel, clicked },
        { component_type: 2, custom_id: customId },
      ),
    pick: (clicked, customId, channel) =>
      act(
        { kind: 'click', channel: clicked.channel, clicked },
        {
          component_type: 8,
          custom_id: customId,
          values: [channel.id],
          resolved: { channels: { [channel.id]: channelJson(channel) } },
        },
      ),
  };
}
