import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  type APIApplicationCommandSubcommandOption,
  type LocalizationMap,
  type RESTPutAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Input } from '../../src/app/contract/app.ts';
import {
  COMMAND_NAMES,
  COMMANDS,
  type Command,
  type OptionSpec,
} from '../../src/app/contract/commands.ts';
import { type Words, wordsFor } from '../../src/app/words/index.ts';

/** Permissions cover a whole command, so administration has one of its own. */
const ADMIN_COMMAND = 'yukon-admin';
const PLAYER_COMMAND = 'yukon';

const PICKERS = {
  user: ApplicationCommandOptionType.User,
  role: ApplicationCommandOptionType.Role,
  channel: ApplicationCommandOptionType.Channel,
} as const;

/** What a channel picker offers. */
export const TEXT_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

/** A command as someone typed it, or one of its subcommands or options. */
export interface Typed {
  readonly name: string;
  readonly type?: number;
  readonly value?: string | number | boolean;
  readonly focused?: boolean;
  readonly options?: readonly Typed[];
}

export function commandDefinitions(): RESTPutAPIApplicationCommandsJSONBody {
  const where = {
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  };
  return [
    {
      name: PLAYER_COMMAND,
      ...described((menu) => menu.yukon),
      options: subcommands(false),
      ...where,
    },
    {
      name: ADMIN_COMMAND,
      ...described((menu) => menu.admin),
      options: subcommands(true),
      default_member_permissions: String(PermissionFlagsBits.ManageChannels),
      ...where,
    },
  ];
}

function subcommands(forAdmins: boolean): APIApplicationCommandSubcommandOption[] {
  const names = COMMAND_NAMES.filter((name) => (COMMANDS[name].admin ?? false) === forAdmins);
  return names.map((name) => ({
    type: ApplicationCommandOptionType.Subcommand,
    name: COMMANDS[name].word,
    ...described((menu) => menu.descriptions[name]),
    options: COMMANDS[name].options?.map((spec) => toOption(COMMANDS[name].word, spec)) ?? [],
  }));
}

function toOption(word: string, spec: OptionSpec): APIApplicationCommandBasicOption {
  const { name, required, choices, suggests, picks } = spec;
  const description = described(
    (menu) => menu.options[`${word} ${name}`] ?? menu.options[name] ?? name,
  );
  if (picks === 'channel')
    return {
      type: PICKERS.channel,
      name,
      ...description,
      required,
      channel_types: [...TEXT_CHANNELS],
    };
  if (picks) return { type: PICKERS[picks], name, ...description, required };
  const option = {
    type: ApplicationCommandOptionType.String,
    name,
    ...description,
    required,
  } as const;
  return suggests
    ? { ...option, autocomplete: true }
    : { ...option, choices: choices?.map(toChoice) };
}

function toChoice(value: string): APIApplicationCommandOptionChoice<string> {
  return { name: value, value, name_localizations: translated((menu) => menu.choices[value]) };
}

function described(pick: (menu: Words['commands']) => string): {
  description: string;
  description_localizations: LocalizationMap;
} {
  return { description: pick(wordsFor().commands), description_localizations: translated(pick) };
}

/** For each of Discord's languages in which the text differs from the English. */
function translated(pick: (menu: Words['commands']) => string | undefined): LocalizationMap {
  const english = pick(wordsFor().commands);
  const texts = Object.values(Locale).map((tag) => [tag, pick(wordsFor(tag).commands)] as const);
  return Object.fromEntries(texts.filter(([, text]) => text !== english));
}

export function readCommand(command: Typed): Input {
  const { name: word = '', options = [] } = command.options?.[0] ?? {};
  const forAdmins = command.name === ADMIN_COMMAND;
  const name = COMMAND_NAMES.find(
    (key) => COMMANDS[key].word === word && (COMMANDS[key].admin ?? false) === forAdmins,
  );
  // Another release may have registered a word that this one lacks. The app can explain that.
  if (!name) return { kind: 'text', text: forAdmins ? `admin ${word}` : word };
  const values = options.map((option) => [option.name, valueOf(option)] as const);
  return { kind: 'command', name, options: Object.fromEntries(values) };
}

function valueOf({ type, value }: Typed): string {
  if (type === PICKERS.user) return `<@${String(value)}>`;
  if (type === PICKERS.role) return `<@&${String(value)}>`;
  if (type === PICKERS.channel) return `<#${String(value)}>`;
  return String(value);
}

/** A command as it is typed on Discord: `/yukon new difficulty:easy`. */
export function writeCommand({ name, options = {} }: Command): string {
  const { admin, word } = COMMANDS[name];
  const given = Object.entries(options).flatMap(([key, value]) => (value ? `${key}:${value}` : []));
  return [`/${admin ? ADMIN_COMMAND : PLAYER_COMMAND}`, word, ...given].join(' ');
}

export function focusedOption(command: Typed): Typed | undefined {
  return command.options?.[0]?.options?.find((option) => option.focused);
}
