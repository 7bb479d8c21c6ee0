import { z } from 'zod';
import type { Transaction } from '../../../store/transaction.ts';
import type { Place } from '../../contract/app.ts';
import { defineRecord } from '../../core/lifecycle.ts';
import { amount } from '../../core/stored-game.ts';
import { KEEP } from '../../time.ts';
import { channels } from '../days/record.ts';
import { dailies, type DailyRecord } from '../record.ts';
import { milestoneSchema, resultSchema } from '../result.ts';

/** Says that a player entered a day, so that its players are found without reading anyone else. */
const entrySchema = z.object({
  v: z.literal(1),
  /** A copy of their result once it has ended. Without it, their own record is read. */
  result: resultSchema.optional(),
});

export const entries = defineRecord({
  name: 'entry',
  key: ['platform', 'space', 'channel', 'date', 'user'],
  schema: entrySchema,
  age: { isObsolete: (_, { date }, now) => now - Date.parse(date) > KEEP.entry },
  forget: 'delete',
  move: 'follow',
});

const rowSchema = z.object({
  user: z.string(),
  /** Higher is better, and equal scores share a place. Over several days, it is the points. */
  score: amount,
  played: amount,
  /** Unassisted. */
  wins: amount,
  /** Over several days. */
  assistedWins: amount.optional(),
  /** In the ranking of one day. */
  result: resultSchema.optional(),
});
export type Row = Readonly<z.infer<typeof rowSchema>>;

/** These lists grow with the channel, and a plain loop checks them many times faster. */
const numbers = z.custom<readonly number[]>(
  (list) => Array.isArray(list) && list.every((each) => typeof each === 'number'),
);

/** Enough of a ranking to show its top and to place any score, however many have played. */
const rankingSchema = z.object({
  top: z.array(rowSchema),
  /** Those who share first place and did not fit into `top`. Not kept for a single day. */
  alsoFirst: z.array(z.string()),
  /** Every score that someone has, best first, and how many players have each. */
  scores: numbers,
  counts: numbers,
  milestones: z.array(milestoneSchema.extend({ user: z.string() })),
  /** How many players' records could not be read. */
  unread: amount,
});
export type Ranking = Readonly<z.infer<typeof rankingSchema>>;

/** The sum of a channel's closed days. */
const standingsSchema = z.object({
  v: z.literal(1),
  /** Rises with every write, so that a count which began before it is not saved. */
  edition: amount,
  /** The last date that is counted. Absent until the first count. */
  through: z.string().optional(),
  /** By period. Absent when they must be counted again from the players' records. */
  rankings: z.record(z.string(), rankingSchema).optional(),
  /** Who came first in each week and month, or is first so far. */
  leaders: z.record(z.string(), z.array(z.string())),
});
export type Standings = Readonly<z.infer<typeof standingsSchema>>;

export const NO_STANDINGS: Standings = { v: 1, edition: 0, leaders: {} };

export const standings = defineRecord({
  name: 'standings',
  key: ['platform', 'space', 'channel'],
  schema: standingsSchema,
  fallback: NO_STANDINGS,
  age: {
    isObsolete: async ({ records }, place): Promise<boolean> =>
      !(await records.has(channels.at(place))) && !(await records.hasAny(dailies, place)),
  },
  // A player leaves them when their dailies are deleted: see `leaveStandings`.
  forget: 'keep',
  // They may have been counted while only some of the players had moved.
  move: uncounted,
  repair: uncounted,
});

/** For a change that can lower someone's score. Call it in the transaction that makes the change. */
export function countAgain(records: Transaction, place: Place): void {
  const stored = records.getOr(standings.at(place), undefined);
  if (stored) records.save(standings.at(place), uncounted(stored));
}

/** Takes away a player's titles, and has the closed days counted again if they played in any. */
export function leaveStandings(
  records: Transaction,
  place: Place,
  user: string,
  own: DailyRecord | undefined,
): void {
  const ref = standings.at(place);
  const stored = records.getOr(ref, undefined);
  if (!stored) {
    records.remove(ref);
    return;
  }
  const { through = '', rankings } = stored;
  const wasCounted =
    !own || own.archived.played > 0 || own.results.some(({ date }) => date <= through);
  const leaders = Object.entries(stored.leaders).map(
    ([id, all]) => [id, all.filter((each) => each !== user)] as const,
  );
  records.save(ref, {
    ...uncounted(stored),
    rankings: wasCounted ? undefined : rankings,
    leaders: Object.fromEntries(leaders),
  });
}

function uncounted(stored: Standings): Standings {
  return { ...stored, edition: stored.edition + 1, rankings: undefined };
}
