import type { Line } from '../../contract/view.ts';
import type { SetupDays, SetupZone } from '../../reading/setup-choices.ts';
import { command, line } from '../parts.ts';
import { count } from './grammar.ts';

export const welcome = {
  hello: line(
    { bold: "Hi, I'm Yukon" },
    ', the solitaire in which any face-up card can move. Play right here, or learn it in five moves.',
  ),
  inviteAdmins: 'An admin can have me post one deal a day, for everyone to compete on.',
  // Buttons.
  play: 'Play',
  setUp: 'Set up the daily',
};

/** A person's own page, such as Slack's Home tab. */
export const home = {
  dailies: "Today's dailies",
  noDailies: 'Each channel has its own deal of the day. Pick a channel below to join in.',
  /** In place of a channel's name, for the daily of their DM with the bot. */
  ownDaily: 'Just you',
  // Short facts, which are listed with dots between them.
  today: { unplayed: 'not played yet', playing: 'in play', won: 'won', 'gave-up': 'not won' },
  streak: (days: number): string => `streak: ${count(days, 'day')}`,
  // Buttons. The dailies are numbered, because a button cannot name a channel.
  openDaily: (number: number): string => `Open daily ${number}`,
  pickDaily: "Play a channel's daily",
};

const ZONES: Record<SetupZone, string> = {
  'America/Los_Angeles': 'Los Angeles',
  'America/Denver': 'Denver',
  'America/Mexico_City': 'Mexico City',
  'America/Chicago': 'Chicago',
  'America/Bogota': 'Bogotá',
  'America/New_York': 'New York',
  'America/Buenos_Aires': 'Buenos Aires',
  'America/Sao_Paulo': 'São Paulo',
  UTC: 'UTC',
  'Europe/London': 'London',
  'Europe/Berlin': 'Berlin',
  'Europe/Athens': 'Athens',
  'Europe/Moscow': 'Moscow',
  'Asia/Kolkata': 'India',
  'Asia/Singapore': 'Singapore',
  'Asia/Tokyo': 'Tokyo',
  'Australia/Sydney': 'Sydney',
  'Pacific/Auckland': 'Auckland',
};

const DAYS: Record<SetupDays, string> = { 'every-day': 'Every day', weekdays: 'Weekdays' };

/** An admin's set-up of the daily, by buttons. */
export const setup = {
  adminsOnly: line(
    'Setting up the daily post takes someone who manages the channel. Meanwhile, you can play ',
    command('daily'),
    '.',
  ),
  intro: (channel: string): Line => ["I'll post one deal a day in ", { channel }, '.'],
  askZone: 'Which time zone is yours?',
  otherChoices: line('For any other zone or time, use ', command('admin daily'), '.'),
  zones: ZONES,
  askHour: (zone: string): string => `At what time (${zone})?`,
  /** `hour` is from 0 to 23. */
  hour: (hour: number): string => `${hour % 12 || 12}${hour < 12 ? 'am' : 'pm'}`,
  askDays: 'On which days?',
  postsAtOnce: 'Your answer turns the daily post on.',
  days: DAYS,
  chosen: (channel: string): Line => ['Setting up the daily in ', { channel }, '.'],
};

/** What an admin chooses for a whole server or workspace. */
export const spaceSettings = {
  boards: {
    public: line('Casual boards are ', { bold: 'public' }, ' by default, in every channel.'),
    private: line('Casual boards are ', { bold: 'private' }, ' by default, in every channel.'),
  },
  ownChoiceWins: line("A player's own choice in ", command('settings'), ' comes first.'),
  makeBoards: { public: 'Make public the default', private: 'Make private the default' },
  adminsOnly: line(
    'Only an admin of the whole server or workspace can do that. Your own choices are in ',
    command('settings'),
    '.',
  ),
  unknown: line("That isn't a setting. Try ", command('admin settings'), '.'),
};
