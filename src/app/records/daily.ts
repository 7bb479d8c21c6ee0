import { z } from 'zod';
import { RULES_NAMES } from '../../engine/rules.ts';
import { amount, storedGameSchema } from './game.ts';
import { tallySchema } from './player.ts';

/** A round number that a win reached: of days in a streak, or of unassisted wins. */
export const milestoneSchema = z.object({ of: z.enum(['streak', 'wins']), count: amount });
export type Milestone = Readonly<z.infer<typeof milestoneSchema>>;

/** How a ranked attempt stood when it was last touched before its day closed. */
export const resultSchema = z.object({
  date: z.string(),
  status: z.enum(['playing', 'won', 'gave-up']),
  moves: amount,
  par: amount,
  /** From Play to the win. */
  ms: z.number(),
  /** The most cards that were ever home. */
  home: amount,
  assisted: z.boolean(),
  /** How an ended game went, for sharing: see `stripOf`. */
  strip: z.string().optional(),
  milestone: milestoneSchema.optional(),
  /** An admin took it off the standings. */
  struck: z.boolean().optional(),
});
export type Result = Readonly<z.infer<typeof resultSchema>>;

const totalsSchema = z.object({
  played: amount,
  /** Unassisted. */
  wins: amount,
  assistedWins: amount,
  points: amount,
});
export type Totals = Readonly<z.infer<typeof totalsSchema>>;

const NO_TOTALS: Totals = { played: 0, wins: 0, assistedWins: 0, points: 0 };

/** What a move needs to know of its day. A game keeps a copy, for when the channel's is lost. */
const termsSchema = z.object({
  closesAt: z.number(),
  serial: z.int(),
  hints: z.boolean().optional(),
});
export type Terms = Readonly<z.infer<typeof termsSchema>>;

/** Where an ended attempt stands among the day's. */
const standingSchema = z.object({
  place: amount,
  isShared: z.boolean(),
  players: amount,
  /** In moves, over the channel's unassisted wins, if it has several. */
  averageWin: z.number().optional(),
});
export type Standing = Readonly<z.infer<typeof standingSchema>>;

const dailyGameSchema = storedGameSchema.extend({
  /** Also the game's id. */
  date: z.string(),
  /** Absent from a game that began in format 1, until its next move. */
  terms: termsSchema.optional(),
  /** As its board last showed it, so that a click need not read the day's other players. */
  standing: standingSchema.optional(),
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
export const dailySchema = z.object({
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
