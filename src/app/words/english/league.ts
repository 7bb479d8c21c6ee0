import type { Line, Part } from '../../contract/view.ts';
import { dateWriter } from '../dates.ts';
import { listParts, quote } from '../notation.ts';
import { command, joinParts, line } from '../parts.ts';
import type { Champions, When } from '../subjects.ts';
import { inMoves } from './board.ts';
import { count, either, shortDate } from './grammar.ts';

// A channel's daily posts, standings and admin commands. Dates are ISO dates, and users are ids.

const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const month = dateWriter('en-GB', { month: 'long', year: 'numeric' });
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

interface Win {
  readonly moves: number;
  readonly assisted: boolean;
}

/** "Ann, Bob and 2 others". */
function people(users: readonly string[], others: number): Part[] {
  const rest = others > 0 ? [count(others, users.length > 0 ? 'other' : 'player')] : [];
  return listParts(AND, [...users.map((user) => ({ user })), ...rest]);
}

function crowned(sign: string, of: string, { named, others, points }: Champions): Line {
  const title = `${sign} ${named.length > 1 ? 'Champions' : 'Champion'} of ${of}: `;
  return [{ bold: title }, ...people(named, others), `, with ${count(points, 'point')}!`];
}

/** "on weekdays at 09:00 Europe/Berlin". */
function at({ time, zone, days = [] }: When): string {
  const named = `on ${AND.format(days.map((day) => `${WEEKDAYS[day - 1] ?? ''}s`))}`;
  const short: Partial<Record<string, string>> = {
    '': 'every day',
    '1234567': 'every day',
    '12345': 'on weekdays',
    '67': 'at weekends',
  };
  return `${short[days.join('')] ?? named} at ${time} ${zone}`;
}

function dayLabel(date: string | undefined): Part {
  return { bold: `${date === undefined ? 'Yesterday' : shortDate(date)}: ` };
}

const post = {
  // Short facts, which are listed with dots between them.
  noHints: 'no hints',
  closed: 'closed',
  /** For the picture. */
  par: (par: number): string => `Par ${par}`,

  invitation: (closes: number): Line => [
    'Same cards for everyone, fewest moves wins. Closes ',
    { time: closes },
    '.',
  ],
  nobodyYet: 'Nobody has played yet. Be the first!',
  entered: (players: number): string => `${players.toLocaleString('en')} in so far:`,
  /** In place of `entered`, while there is nobody to list. */
  playing: (players: number): string => `${count(players, 'player')} started. No result yet.`,
  weekWon: (monday: string, champions: Champions): Line =>
    crowned('👑', `the week of ${shortDate(monday)}`, champions),
  monthWon: (first: string, champions: Champions): Line => crowned('🏆', month(first), champions),
  weekSoFar: ({ named, others, points }: Champions): Line => [
    { bold: 'This week: ' },
    ...people(named, others),
    ` ${named.length > 1 ? 'lead' : 'leads'} with ${count(points, 'point')}.`,
  ],
  /** `date` is absent if it was yesterday. `best` are the first few winners. */
  recap: (
    date: string | undefined,
    played: number,
    won: number,
    best: readonly (Win & { user: string })[],
  ): Line => [
    dayLabel(date),
    `${played.toLocaleString('en')} played, ${won === 0 ? 'nobody won' : `${won.toLocaleString('en')} won: `}`,
    ...joinParts(
      best.map(({ user, moves, assisted }) => [
        { user },
        ` (${count(moves, 'move')}${assisted ? ', 💡 assisted' : ''})`,
      ]),
      ', ',
    ),
    won > best.length ? ` and ${(won - best.length).toLocaleString('en')} more.` : '.',
  ],
  /** When it is not known whether anyone won. */
  recapUnknown: (date: string | undefined, played: number): Line => [
    dayLabel(date),
    `${played.toLocaleString('en')} played.`,
  ],
  milestone: {
    streak: (user: string, days: number): Line => ['🔥 ', { user }, ` is on a ${days}-day streak.`],
    wins: (user: string, wins: number): Line => [
      '🎉 ',
      { user },
      wins === 1 ? ' got a first unassisted win.' : ` reached ${wins} unassisted wins.`,
    ],
  },
  /** On a day without a milestone, the recap ends with one of these. */
  highlight: {
    beatPar: (user: string, by: number): Line => [
      '⭐ ',
      { user },
      ` beat par by ${count(by, 'move')}.`,
    ],
    matchedPar: (user: string): Line => ['🎯 ', { user }, ' matched par exactly.'],
    parStood: (par: number): Line => [
      `Nobody matched my ${count(par, 'move')} unaided. The solution is under More.`,
    ],
    closest: (user: string, cards: number): Line => [
      { user },
      ` came closest, with ${count(cards, 'card')} home. The solution is under More.`,
    ],
  },
  /** Over the buttons that More leads to. */
  more: 'Learn the game in five moves, or get a reminder on days that you have not played.',
  channelStreak: (days: number): string => `Channel streak: ${count(days, 'day')}.`,
};

const leaderboard = {
  /** Each is a heading and a button. */
  periods: {
    today: 'Today',
    yesterday: 'Yesterday',
    week: 'This week',
    'last-week': 'Last week',
    month: 'This month',
    all: 'All time',
  },
  /** In place of "Today", when the open deal has another date. */
  openDeal: 'Current deal',
  /** In place of "Yesterday", when yesterday had no deal. */
  lastDeal: 'Previous deal',
  /** From the first date and the last. */
  dates: {
    day: (date: string): string => shortDate(date),
    week: (from: string, to: string): string => `${shortDate(from)} to ${shortDate(to)}`,
    month,
    all: (): string => "this channel's dailies",
  },
  bestDays: (days: number): string => `Each player's best ${count(days, 'day')} count.`,
  absence: {
    invited: line("You aren't on it yet. Join in with ", command('daily'), '.'),
    'attempt-used': line("You've had today's ranked attempt. You can join in from the next deal."),
    excluded: line("An admin has taken you off this channel's standings."),
  },
  postedBy: (user: string): Line => ['posted by ', { user }],

  // For the picture.
  assisted: 'Assisted',
  /** At most 10 characters. */
  home: (cards: number): string => `${cards} home`,
  unnamed: (row: number): string => `Player ${row}`,
  altRow: (place: number, name: string, score: string): string =>
    `Place ${place}: ${name}, ${score}`,
};

const admin = {
  on: (when: When): Line => [{ bold: 'The daily post is on' }, `, ${at(when)}.`],
  nextPost: (time: number): Line => ['Next post: ', { time }, '.'],
  offTheHour:
    "That is off the usual hour, just once: today's deal was already out, and never closes early.",
  skipsOne: "There is none sooner, because today's deal is already out and runs until then.",
  clockBehind:
    'Posts are waiting, because the clock of the machine that I run on seems wrong. Whoever hosts me can mend that with yukon doctor.',
  notPosted: "Today's deal isn't posted yet. I'll keep trying.",

  // Short facts, which are listed with dots between them.
  rules: (name: string): string => `${name} rules`,
  difficulty: {
    climbing: 'easy on Monday, climbing to hard at the weekend',
    easy: 'always easy',
    medium: 'always medium',
    hard: 'always hard',
  },
  hintsOn: 'hints allowed',
  hintsOff: 'no hints',

  fromNextDeal: "Today's deal stays as it is. These apply from the next one.",
  neverPingsEveryone: line(
    '⚠️ I never ping everyone, so new posts ping nobody. Choose a role that people can join, with ',
    command('admin daily'),
    '.',
  ),
  cannotPing: (role: string): Line => [
    "⚠️ I can't ping ",
    { role },
    '. In Server Settings → Roles, let anyone @mention it, or give me Mention Everyone.',
  ],
  pings: (role: string): Line => ['Each new post pings ', { role }, '.'],
  excluded: (users: readonly string[], others: number): Line => [
    'Kept off the standings: ',
    ...people(users, others),
    '.',
  ],
  paused: (remedy: string): Line => [{ bold: 'The daily post is paused.' }, ` ${remedy}`],
  retry: (when: When): Line => [
    'Then run ',
    command('admin daily'),
    ` again, or wait: I try ${at(when)}.`,
  ],
  never: line(
    'There is no daily post here. Turn it on with ',
    command('admin daily'),
    ', a time and a zone.',
  ),
  off: (when: When): Line => [
    'There is no daily post here. ',
    command('admin daily'),
    ` turns it back on, ${at(when)}.`,
  ],
  stopped: line(
    "The daily post is off. Today's deal runs to its end, and ",
    command('daily'),
    ' still works.',
  ),
  needsTime: 'That needs the time. Such as 9am or 21:30.',
  whichZone: (typed: string, zones: readonly string[]): string =>
    `By ${quote(typed)}, do you mean ${either(zones)}?`,
  damaged:
    "I can't read this channel's schedule and deals. Whoever hosts me may be able to restore them. Or start afresh: players keep their results and points, but the schedule, today's deal, exclusions and current streaks are lost.",
  afresh: line(
    'Done: this channel starts afresh. Turn the post on with ',
    command('admin daily'),
    ', a time and a zone.',
  ),
};

const moderation = {
  removed: (user: string, date: string): Line => [
    { user },
    `'s result of ${shortDate(date)} is off the standings.`,
  ],
  restored: (user: string, date: string): Line => [
    { user },
    `'s result of ${shortDate(date)} is on the standings again.`,
  ],
  noResults: (user: string): Line => [{ user }, ' has no result in this channel.'],
  noResultOn: (user: string, date: string): Line => [
    { user },
    ` has no result here for ${shortDate(date)}.`,
  ],
  nothingRemoved: (user: string): Line => ['No result of ', { user }, ' has been removed here.'],
  badDay: (typed: string): string =>
    `I couldn't read ${quote(typed)} as a day. Try today, yesterday, Friday or 2027-01-04.`,
  excluded: (user: string): Line => [
    { user },
    " is off this channel's standings, and can still play.",
  ],
  included: (user: string): Line => [{ user }, ' is on the standings again, with every result.'],
  notExcluded: (user: string): Line => [{ user }, " isn't excluded here."],
};

export const league = {
  post,
  leaderboard,
  admin,
  moderation,

  /** At most 30 characters each. */
  buttons: {
    play: 'Play',
    playToday: "Play today's",
    myGame: 'My game',
    solution: 'Solution',
    practise: 'Practise',
    /** One of the last three, under a later day's post. */
    ofDate: (date: string, label: string): string => `${shortDate(date)}: ${label}`,
    invite: 'Invite Yukon',
    startAfresh: 'Start afresh',
  },

  // Short facts, which are listed with dots between them.
  difficulty: { easy: 'easy', medium: 'medium', hard: 'hard' },
  players: (players: number): string => count(players, 'player'),
  points: (points: number): string => count(points, 'point'),
  moves: (moves: number): string => count(moves, 'move'),
  /** `wins` leaves out assisted ones, so "0 wins" could be untrue. */
  winsIn: (wins: number, days: number): string =>
    wins === 0 ? `${count(days, 'day')} played` : `${count(wins, 'win')} in ${count(days, 'day')}`,
  cardsHome: (cards: number): string => `${count(cards, 'card')} home`,
  noMoves: 'no moves',
  assistedWins: (wins: number): string => count(wins, 'assisted win'),
  stillPlaying: (cards: number): string => `${count(cards, 'card')} home, still playing`,
  you: (user: string): Line => [{ user }, ' (you)'],

  alsoPlaced: (players: number, place: number): string =>
    `…and ${players.toLocaleString('en')} more at #${place}`,
  unread: (players: number): string =>
    `I can't read the results of ${count(players, 'player')}, so this may be incomplete.`,

  share: {
    won: (user: string, date: string, { moves, par, assisted }: Win & { par: number }): Line => [
      { user },
      ` won the daily of ${shortDate(date)} ${inMoves(moves, par, assisted)}.`,
    ],
    /** What one of the strip's squares stands for. */
    key: { under: 'a move under par', over: 'a move over par', level: 'level with par' },
    notWon: (user: string, date: string, home: number): Line => [
      { user },
      ` got ${count(home, 'card')} home in the daily of ${shortDate(date)}.`,
    ],
  },

  solution: {
    /** For the picture. */
    title: 'Daily solution',
    heading: (moves: number): Line => [{ bold: 'Solution' }, ` in ${count(moves, 'move')}.`],
    notNow: "I couldn't work that out just now. Please try again in a moment.",
  },
};
