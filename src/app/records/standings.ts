import { z } from 'zod';
import { milestoneSchema, resultSchema } from './daily.ts';
import { amount } from './game.ts';

/** Says that a player entered a day, so that its players are found without reading anyone else. */
export const entrySchema = z.object({
  v: z.literal(1),
  /** A copy of their result once it has ended. Without it, their own record is read. */
  result: resultSchema.optional(),
});

const rowSchema = z.object({
  user: z.string(),
  /** Higher is better, and equal scores share a place. Over several days, it is the points. */
  score: amount,
  played: amount,
  /** Unassisted. */
  wins: amount,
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
export const standingsSchema = z.object({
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

/** The line that was shown as a daily's solution. */
export const solutionSchema = z.object({ v: z.literal(1), clicks: z.string(), at: z.number() });
