import { z } from 'zod';
import type { Remedy } from '../contract/remedies.ts';
import { withMessageApart } from '../core/stored-game.ts';

// Each migration reads only the fields that it changes, and carries all others over.

const oldDaily = z.looseObject({
  games: z.array(z.looseObject({ id: z.string() })),
  allTime: z.looseObject({
    played: z.number(),
    wins: z.number(),
    assistedWins: z.number(),
    overPar: z.number(),
  }),
  tally: z.unknown(),
});

interface OldResult {
  readonly status: string;
  readonly assisted: boolean;
  readonly moves: number;
  readonly par: number;
}

/**
 * The all-time totals included the listed results, and become the totals of the older ones. Those
 * earn the points of format 2, as nearly as their sums can tell. Every daily was Yukon.
 */
export function dailyFromVersion1(record: unknown): unknown {
  const { allTime, tally, ...old } = oldDaily.parse(record);
  const games = old.games.map((game) =>
    withMessageApart({ game, date: game.id }, { audience: 'private' }),
  );

  // The latest schema checks the results afterwards.
  const results = old.results as readonly OldResult[];
  const won = results.filter(({ status }) => status === 'won');
  const unassisted = won.filter(({ assisted }) => !assisted);
  const wins = Math.max(0, allTime.wins - unassisted.length);
  const assistedWins = Math.max(0, allTime.assistedWins - (won.length - unassisted.length));
  const played = Math.max(wins + assistedWins, allTime.played - results.length);
  const overPar = unassisted.reduce(
    (left, { moves, par }) => left - (moves - par),
    allTime.overPar,
  );
  const forWins = Math.max(10 * wins, Math.min(30 * wins, 20 * wins - overPar));
  const points = forWins + 6 * assistedWins + 2 * (played - wins - assistedWins);
  const archived = { ...allTime, played, wins, assistedWins, overPar, points };
  return { ...old, v: 2, games, archived, tallies: { yukon: tally } };
}

const REMEDY_SENTENCES: readonly (readonly [RegExp, Remedy])[] = [
  [/^Reopen/, 'reopen-thread'],
  [/^Allow direct/, 'allow-direct-messages'],
  [/^In Edit Channel/, 'grant-permissions'],
  [/other people's DMs/, 'invite-to-hidden-channel'],
  [/\/invite/, 'invite-to-channel'],
  [/^Let Yukon post/, 'allow-posting'],
  [/Messages tab/, 'turn-on-messages-tab'],
  [/^Install/, 'reinstall'],
];

/** The reason for a pause was an English sentence, and becomes its code. */
export function channelFromVersion1(record: unknown): unknown {
  const paused = z.looseObject({ remedy: z.string() }).optional();
  const old = z.looseObject({ schedule: z.looseObject({ paused }).optional() }).parse(record);
  const { schedule } = old;
  if (!schedule?.paused) return { ...old, v: 2 };
  const sentence = schedule.paused.remedy;
  const remedy = REMEDY_SENTENCES.find(([start]) => start.test(sentence))?.[1] ?? 'add-to-channel';
  return { ...old, v: 2, schedule: { ...schedule, paused: { ...schedule.paused, remedy } } };
}
