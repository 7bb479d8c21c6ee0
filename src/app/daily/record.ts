import { z } from 'zod';
import { RULES_NAMES } from '../../engine/rules.ts';
import type { Ref } from '../../store/record-type.ts';
import type { Place } from '../contract/app.ts';
import { defineRecord, type Step } from '../core/lifecycle.ts';
import { amount, isStale, storedGameSchema } from '../core/stored-game.ts';
import { tallySchema } from '../core/tally.ts';
import { attemptSchema, puzzleSchema } from '../puzzles/index.ts';
import { KEEP } from '../time.ts';
import { markOf, openDay, refreshes, refreshSoon, withDay } from './days/channel.ts';
import { channels, NEW_CHANNEL } from './days/record.ts';
import { dailyFromVersion1 } from './from-version-1.ts';
import { resultSchema, type Totals, totalsSchema } from './result.ts';
import { gameOn } from './results.ts';
import { leaveStandings } from './standings/records.ts';

const NO_TOTALS: Totals = { played: 0, wins: 0, assistedWins: 0, points: 0 };

/** What a move needs to know of its day. A game keeps a copy, for when the channel's is lost. */
const termsSchema = z.object({
  closesAt: z.number(),
  serial: z.int(),
  hints: z.boolean().optional(),
});
export type Terms = Readonly<z.infer<typeof termsSchema>>;

/** How far a player is through a day of puzzles. */
const progressSchema = z.object({
  set: z.array(puzzleSchema),
  /** The try that solved each puzzle that has ended, or 0. */
  ended: z.array(amount).readonly(),
  /** At the puzzle on the board. */
  attempt: attemptSchema,
});
export type Progress = Readonly<z.infer<typeof progressSchema>>;

const dailyGameSchema = storedGameSchema.extend({
  /** Also the game's id. */
  date: z.string(),
  /** Absent from a game that began in format 1, until its next move. */
  terms: termsSchema.optional(),
  puzzles: progressSchema.optional(),
});
export type DailyGame = Readonly<z.infer<typeof dailyGameSchema>>;

const streakSchema = z.object({
  length: amount,
  longest: amount,
  /** That of the last day won. */
  serial: z.int(),
  /** Its length when it last survived a missed day. */
  forgivenAt: amount.optional(),
});
export type Streak = Readonly<z.infer<typeof streakSchema>>;

/**
 * One player's dailies in one channel. A result is recorded by the very write that saves the move,
 * so finishers never contend, and the standings can always be counted again from these records.
 */
const dailySchema = z.object({
  v: z.literal(2),
  /** Oldest first. */
  results: z.array(resultSchema),
  /** The sum of the results that are too old for that list. */
  archived: totalsSchema,
  /** Oldest first. */
  games: z.array(dailyGameSchema),
  tallies: z.partialRecord(z.enum(RULES_NAMES), tallySchema),
  streak: streakSchema,
});
export type DailyRecord = Readonly<z.infer<typeof dailySchema>>;

export const NO_DAILIES: DailyRecord = {
  v: 2,
  results: [],
  archived: NO_TOTALS,
  games: [],
  tallies: {},
  streak: { length: 0, longest: 0, serial: 0 },
};

export const dailies = defineRecord({
  name: 'daily',
  key: ['platform', 'space', 'channel', 'user'],
  schema: z.compile(dailySchema),
  migrations: [dailyFromVersion1],
  age(record, now) {
    const games = record.games.filter((stored) => !isStale(stored, now));
    const lastPlayed = Date.parse(record.results.at(-1)?.date ?? '1970-01-01');
    if (games.length === 0 && now - lastPlayed > KEEP.dailyResults) return undefined;
    return games.length === record.games.length ? record : { ...record, games };
  },
  forget: 'delete',
  move: 'follow',
  onDelete(record, { user, ...place }, step) {
    markAttempt(record, place, user, step);
    leaveStandings(step.records, place, user, record);
    refreshSoon(step.records, place, step.now);
  },
});

export function dailiesOf(place: Place, user: string): Ref<DailyRecord, undefined> {
  return dailies.at({ user, ...place });
}

/** Being forgotten must buy no second ranked attempt. The job at the day's close removes the mark. */
function markAttempt(
  record: DailyRecord | undefined,
  place: Place,
  user: string,
  { records, now }: Step,
): void {
  const channel = records.getOr(channels.at(place), NEW_CHANNEL);
  const day = openDay(channel, now);
  if (!day || (record && !gameOn(record, day.date))) return;
  const forgotten = [...new Set([...day.forgotten, markOf(day.deal, user)])];
  records.save(channels.at(place), withDay(channel, day.date, { forgotten }));
  refreshes.book(records, place, day.closesAt);
}
