import { RULES_NAMES } from '../../engine/rules.ts';

export interface OptionSpec {
  readonly name: string;
  readonly description: string;
  readonly required?: boolean;
  readonly choices?: readonly string[];
  /** `App.suggest` completes it. */
  readonly suggests?: boolean;
  /** A platform with a picker for it hands over `<@ID>` for a user and `<@&ID>` for a role. */
  readonly picks?: 'user' | 'role';
}

export interface CommandSpec {
  /** Admin commands are `/yukon-admin WORD` on Discord and `/yukon admin WORD` elsewhere. */
  readonly admin?: boolean;
  readonly word: string;
  readonly description: string;
  readonly options?: readonly OptionSpec[];
}

const RULES_OPTION: OptionSpec = {
  name: 'rules',
  description: 'Yukon or one of its cousins',
  choices: RULES_NAMES,
};

const DIFFICULTY_OPTION: OptionSpec = {
  name: 'difficulty',
  description: 'How hard a winnable deal is; "any" is a plain shuffle',
  choices: ['easy', 'medium', 'hard', 'any'],
};

const TABLE = {
  new: {
    word: 'new',
    description: 'Deal a new game',
    options: [
      { name: 'deal', description: 'A deal number, to play those exact cards' },
      DIFFICULTY_OPTION,
      RULES_OPTION,
    ],
  },
  move: {
    word: 'move',
    description: 'Type one move or several',
    options: [{ name: 'moves', description: 'Such as 7h 8s, as', required: true, suggests: true }],
  },
  board: { word: 'board', description: 'Bring your game back down here' },
  daily: { word: 'daily', description: "Play this channel's deal of the day" },
  leaderboard: {
    word: 'leaderboard',
    description: "See this channel's daily standings",
    options: [{ name: 'period', description: 'Which days', choices: ['today', 'week', 'all'] }],
  },
  stats: { word: 'stats', description: 'See your wins and streaks', options: [RULES_OPTION] },
  table: {
    word: 'table',
    description: 'Play one board with the whole channel',
    options: [DIFFICULTY_OPTION, RULES_OPTION],
  },
  settings: { word: 'settings', description: 'Choose how your games look and play' },
  help: { word: 'help', description: 'Learn the rules and how to win' },
  forget: { word: 'forget', description: 'Delete all that is stored about you' },
  'admin daily': {
    admin: true,
    word: 'daily',
    description: 'Post a deal in this channel every day',
    options: [
      { name: 'time', description: 'Such as 9am or 21:30', required: true },
      { name: 'zone', description: 'Such as Berlin or UTC+2', suggests: true },
    ],
  },
  'admin status': { admin: true, word: 'status', description: 'See when the next deal is posted' },
  'admin stop': { admin: true, word: 'stop', description: 'Stop the daily post' },
} satisfies Record<string, CommandSpec>;

export type CommandName = keyof typeof TABLE;

/** Every command. Registration, the text parser and the help all derive from this table. */
export const COMMANDS: Readonly<Record<CommandName, CommandSpec>> = TABLE;
export const COMMAND_NAMES = Object.keys(COMMANDS) as readonly CommandName[];

export type Options = Readonly<Partial<Record<string, string>>>;

export interface Command {
  readonly name: CommandName;
  readonly options?: Options;
}

/** A command as it is typed where `/yukon` takes plain text: `/yukon new easy`. */
export function commandAsText({ name, options = {} }: Command): string {
  return ['/yukon', name, ...Object.values(options)].join(' ');
}
