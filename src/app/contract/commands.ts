import { RULES_NAMES } from '../../engine/rules.ts';

export interface OptionSpec {
  readonly name: string;
  readonly required?: boolean;
  readonly choices?: readonly string[];
  /** `App.suggest` completes it. */
  readonly suggests?: boolean;
  /** A platform with a picker for it hands over `<@ID>`, `<@&ID>` or `<#ID>`. */
  readonly picks?: 'user' | 'role' | 'channel';
}

export interface CommandSpec {
  /** Admin commands are `/yukon-admin WORD` on Discord and `/yukon admin WORD` elsewhere. */
  readonly admin?: boolean;
  readonly word: string;
  readonly options?: readonly OptionSpec[];
}

/** How hard a winnable deal is, or `any` for a plain shuffle. */
export const LEVELS = ['easy', 'medium', 'hard', 'any'] as const;
export type Level = (typeof LEVELS)[number];

export const DAILY_FORMATS = ['deal', 'puzzles'] as const;

export const PERIOD_NAMES = ['today', 'week', 'month', 'yesterday', 'last-week', 'all'] as const;
export type PeriodName = (typeof PERIOD_NAMES)[number];

const PLAYER_OPTION: OptionSpec = { name: 'player', required: true, picks: 'user' };

const RULES_OPTION: OptionSpec = {
  name: 'rules',
  choices: RULES_NAMES,
};

const DIFFICULTY_OPTION: OptionSpec = {
  name: 'difficulty',
  choices: LEVELS,
};

const TABLE = {
  new: {
    word: 'new',
    options: [{ name: 'deal' }, DIFFICULTY_OPTION, RULES_OPTION],
  },
  move: {
    word: 'move',
    options: [{ name: 'moves', required: true, suggests: true }],
  },
  board: { word: 'board' },
  open: { word: 'open' },
  games: { word: 'games' },
  puzzle: { word: 'puzzle' },
  daily: { word: 'daily' },
  remind: { word: 'remind' },
  leaderboard: {
    word: 'leaderboard',
    options: [{ name: 'period', choices: PERIOD_NAMES }],
  },
  stats: { word: 'stats', options: [RULES_OPTION] },
  table: {
    word: 'table',
    options: [DIFFICULTY_OPTION, RULES_OPTION],
  },
  race: {
    word: 'race',
    options: [
      { name: 'form', choices: ['sprint', 'deal'] },
      { name: 'duration' },
      { name: 'opponent', picks: 'user' },
    ],
  },
  settings: { word: 'settings' },
  learn: { word: 'learn' },
  help: { word: 'help' },
  forget: { word: 'forget' },
  'admin daily': {
    admin: true,
    word: 'daily',
    options: [
      { name: 'time' },
      { name: 'zone', suggests: true },
      { name: 'days' },
      { name: 'difficulty', choices: ['climbing', 'easy', 'medium', 'hard'] },
      RULES_OPTION,
      { name: 'hints', choices: ['on', 'off'] },
      { name: 'role', picks: 'role' },
      { name: 'format', choices: DAILY_FORMATS },
    ],
  },
  'admin status': { admin: true, word: 'status' },
  'admin stop': { admin: true, word: 'stop' },
  'admin remove': {
    admin: true,
    word: 'remove',
    options: [PLAYER_OPTION, { name: 'day' }, { name: 'action', choices: ['remove', 'undo'] }],
  },
  'admin exclude': {
    admin: true,
    word: 'exclude',
    options: [PLAYER_OPTION, { name: 'action', choices: ['exclude', 'undo'] }],
  },
  'admin settings': {
    admin: true,
    word: 'settings',
    options: [
      { name: 'boards', choices: ['public', 'private'] },
      { name: 'channel', picks: 'channel' },
      { name: 'champion', picks: 'role' },
    ],
  },
  'admin check': { admin: true, word: 'check' },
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
