import type { DayMark } from '../../contract/picture.ts';
import type { Line } from '../../contract/view.ts';
import { command, line } from '../parts.ts';
import { count, shortDate } from './grammar.ts';

/** Each setting's name, and for each value its name and the button that chooses it. */
export const settings = {
  choices: {
    automatic: {
      name: 'Automatic moves',
      values: {
        on: { name: 'on', button: 'Turn automatic moves on' },
        off: { name: 'off', button: 'Turn automatic moves off' },
      },
    },
    boards: {
      name: 'Casual boards',
      values: {
        public: { name: 'public', button: 'Make boards public' },
        private: { name: 'private', button: 'Make boards private' },
      },
    },
    display: {
      name: 'Board',
      values: {
        picture: { name: 'picture', button: 'Use picture board' },
        text: { name: 'text', button: 'Use text board' },
      },
    },
    deck: {
      name: 'Deck',
      values: {
        classic: { name: 'classic', button: 'Use classic deck' },
        'four-colour': { name: 'four-colour', button: 'Use four-colour deck' },
      },
    },
  },
  line: (name: string, value: string): Line => [`${name}: `, { bold: value }],
  footer: line('Changes show on your next board: ', command('board')),
  unknown: line("That isn't a setting. Try ", command('settings'), '.'),
};

export const language = {
  title: 'Language',
  /** Follows the language of Discord, Slack or the browser. */
  automatic: 'Automatic',
  chooseOwn: 'Which language shall I speak to you?',
  chooseForSpace: 'Which language shall the daily post and the shared table be in?',
  ofSpace: (name: string): Line => ['Language of the daily post and the table: ', { bold: name }],
};

const MARKS: Record<Exclude<DayMark, 'none'>, string> = {
  won: 'won',
  assisted: 'won with help',
  lost: 'lost',
  playing: 'playing',
  skipped: 'skipped',
};

export const stats = {
  heading: (rules: string): string => `Your ${rules} stats`,
  title: (rules: string): string => `${rules} stats`,
  played: 'Played',
  won: 'Won',
  unassisted: 'Unassisted wins',
  best: 'Best against par',
  /** Against the par of the first release, which was set with every card in sight. */
  oldBest: 'Best against old par',
  noBest: 'none',
  wins: {
    title: 'Wins by difficulty',
    legend: { unassisted: 'Unassisted', all: 'All wins' },
    rows: { easy: 'Easy', medium: 'Medium', hard: 'Hard', unrated: 'Unrated' },
    withHelp: (label: string, all: number, assisted: number): string =>
      `${label} ${all} (${assisted} assisted)`,
  },
  /** In whole percentages. */
  accuracy: {
    title: 'Accuracy',
    value: (percent: number): string => `${percent}%`,
    average: (percent: number, games: number): string =>
      games === 1
        ? `Accuracy: ${percent}% in one game`
        : `Accuracy: ${percent}% over ${count(games, 'recent game')}`,
    trend: (percents: readonly number[]): string =>
      `Accuracy by game, oldest first: ${percents.map((percent) => `${percent}%`).join(', ')}.`,
  },
  currentStreak: 'Current streak',
  longestStreak: 'Longest streak',
  weeksWon: 'Weeks won',
  monthsWon: 'Seasons won',
  figure: (label: string, value: string): string => `${label}: ${value}`,
  calendar: 'Dailies in this channel',
  weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
  legend: {
    won: 'Won',
    assisted: 'Assisted',
    lost: 'Lost',
    playing: 'Playing',
    skipped: 'Skipped',
  },
  recent: (days: readonly { date: string; mark: keyof typeof MARKS }[]): string =>
    `Recent dailies here: ${days.map(({ date, mark }) => `${shortDate(date)} ${MARKS[mark]}`).join(', ')}.`,
};

export const forget = {
  ask: 'Delete all that I store about you?',
  scope: "That is your games, settings, stats, streaks and standings. It can't be undone.",
  scopeEverywhere:
    "That is your games, settings, stats, streaks and standings, in every server. It can't be undone.",
  yes: 'Delete everything',
  notYours: 'That question was for someone else.',
  cancelled: 'Nothing was deleted.',
  done: 'Done: your data is deleted. Messages that were already posted stay in the chat.',
  partlyDone:
    "Your own data is deleted, but your id is still in a shared game that I can't read. Please ask whoever hosts me to remove it.",
};
