import { z } from 'zod';
import { DIFFICULTIES } from '../../solver/contract.ts';
import { JobQueue, type JobWriter } from '../core/jobs.ts';
import { defineRecord } from '../core/lifecycle.ts';
import type { Space } from '../core/services.ts';
import { amount, storedGameSchema } from '../core/stored-game.ts';
import { markOf } from '../daily/index.ts';
import { bookRefresh, scoreboardSchema } from '../play/scoreboard.ts';
import { puzzleSchema } from '../puzzles/index.ts';
import type { GameRef } from '../reading/actions.ts';
import { DAY, KEEP, MINUTE } from '../time.ts';

/** docs/races.md states the same. */
export const LIMITS = {
  runners: 100,
  openInChannel: 5,
  shortestOpenMs: 10 * MINUTE,
  longestOpenMs: DAY,
  sprintMs: 3 * MINUTE,
};

const cardsSchema = z.discriminatedUnion('form', [
  z.object({ form: z.literal('sprint'), puzzles: z.array(puzzleSchema).min(1).readonly() }),
  z.object({
    form: z.literal('deal'),
    deal: z.string().regex(/^\d+$/),
    /** The coach's line, which sets the par. */
    clicks: z.string(),
    rating: z.enum(DIFFICULTIES).optional(),
  }),
]);
export type Cards = Readonly<z.infer<typeof cardsSchema>>;
export type Form = Cards['form'];

const winsSchema = z.tuple([amount, amount]);

const raceSchema = scoreboardSchema.extend({
  v: z.literal(1),
  id: z.string(),
  cards: cardsSchema,
  /** Either is null once they have asked to be forgotten. Only a duel has an opponent. */
  starter: z.string().nullable(),
  opponent: z.string().nullable().optional(),
  /** The duels that the starter and the opponent have won, with this one once it has ended. */
  wins: winsSchema.optional(),
  runners: z.array(z.string()),
  /** Hashes of runners who asked to be forgotten, so that they cannot join again. */
  forgotten: z.array(z.string()),
  openMs: amount,
  closesAt: z.number(),
  /**
   * Set once. From then on the result is fixed, and nothing is secret. It has every place that was
   * taken, without names, so that nobody's place changes when another player is forgotten.
   */
  ended: z.object({ at: z.number(), places: z.array(amount) }).optional(),
  /** The id of the latest race that its Rematch button started. */
  rematch: z.string().optional(),
});
export type Race = Readonly<z.infer<typeof raceSchema>>;

/** A move only reads this record, so runners never wait for each other. */
export const races = defineRecord({
  name: 'race',
  key: ['platform', 'space', 'race'],
  schema: z.compile(raceSchema),
  age: (race, now) => (now - race.closesAt > KEEP.race ? undefined : race),
  forget: {
    people: ({ starter, opponent, runners }) =>
      [starter, opponent, ...runners].filter((each) => typeof each === 'string'),
    without(race, user) {
      const hasRun = !race.ended && race.runners.includes(user);
      return {
        ...race,
        starter: race.starter === user ? null : race.starter,
        opponent: race.opponent === user ? null : race.opponent,
        wins: undefined,
        runners: race.runners.filter((each) => each !== user),
        forgotten: hasRun ? [...race.forgotten, markOf(race.id, user)] : race.forgotten,
      };
    },
  },
  onForget(race, id, { records, now }) {
    refreshSoon(records, id, race, now);
  },
  move: 'follow',
  repair: (race, now) => ({
    ...race,
    closesAt: Math.min(race.closesAt, now + race.openMs),
    leasedUntil: undefined,
  }),
});

const sprintSchema = z.object({
  solved: amount,
  missed: amount,
  /** The time of the first move. */
  startedAt: z.number().optional(),
  /** How the last puzzle went. */
  last: z.enum(['solved', 'missed']).optional(),
});
export type Sprint = Readonly<z.infer<typeof sprintSchema>>;

/** How a deal stood when it was last played before the race closed. */
const resultSchema = z.object({
  status: z.enum(['playing', 'won', 'gave-up']),
  /** Undone moves count. */
  moves: amount,
  /** The most cards that were ever home. */
  home: amount,
});
export type Result = Readonly<z.infer<typeof resultSchema>>;

/** It has a `sprint` or a `result`, as its race is a sprint or a deal. */
const runSchema = storedGameSchema.extend({
  v: z.literal(1),
  sprint: sprintSchema.optional(),
  result: resultSchema.optional(),
  /** Written to every run as the race ends, so a move that is being saved just then is judged again. */
  final: z.object({ place: amount.optional() }).optional(),
});
export type Run = Readonly<z.infer<typeof runSchema>>;

/** One runner's game and score. */
export const runs = defineRecord({
  name: 'run',
  key: ['platform', 'space', 'race', 'user'],
  schema: z.compile(runSchema),
  age: { isObsolete: async ({ records }, id) => !(await records.has(races.at(id))) },
  forget: 'delete',
  move: 'follow',
  onDelete(_, id, { records, now }) {
    const race = records.getOr(races.at(id), undefined);
    if (race) refreshSoon(records, id, race, now);
  },
  repair: (run, now) =>
    (run.sprint?.startedAt ?? now) > now && run.sprint
      ? { ...run, sprint: { ...run.sprint, startedAt: now } }
      : run,
});

/** A channel's open races, as of the last one started. Used to enforce `openInChannel`. */
export const openRaces = defineRecord({
  name: 'races',
  key: ['platform', 'space', 'channel'],
  schema: z.object({ v: z.literal(1), ids: z.array(z.string()), at: z.number() }),
  age: (open, now) => (now - open.at > LIMITS.longestOpenMs ? undefined : open),
  forget: 'keep',
  move: 'follow',
});

/** The duels that each of two players has won. They stand in the order of their ids. */
export const duels = defineRecord({
  name: 'duels',
  key: ['platform', 'space', 'first', 'second'],
  schema: z.object({
    v: z.literal(1),
    players: z.tuple([z.string(), z.string()]),
    wins: winsSchema,
    at: z.number(),
  }),
  age: (pair, now) => (now - pair.at > KEEP.player ? undefined : pair),
  forget: { people: ({ players }) => players, without: () => undefined },
  move: 'stay',
});

export const RACE_KIND = 'race';

/** The player's own run in a race. */
export function runRef(race: string): GameRef {
  return { kind: RACE_KIND, game: race };
}

/** Each job ends one race if that is due, and brings its message up to date. */
export const refreshes = new JobQueue('race-job', { hasSubjects: true });

export function refreshSoon<Done>(
  records: JobWriter<Done>,
  { platform, space }: Space,
  { id, channel }: Race,
  time: number,
): Done {
  return bookRefresh(refreshes, records, { platform, space, channel }, id, time);
}
