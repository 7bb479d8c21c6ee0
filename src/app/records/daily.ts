import { z } from 'zod';
import { amount, storedGameSchema } from './game.ts';
import { NO_GAMES, tallySchema } from './player.ts';

/** How a ranked attempt stood when it was last touched before its day closed. */
const resultSchema = z.object({
  date: z.string(),
  status: z.enum(['playing', 'won', 'gave-up']),
  moves: amount,
  par: amount,
  /** From Play to the win. */
  ms: z.number(),
  /** The most cards that were ever home. */
  home: amount,
  assisted: z.boolean(),
});
export type Result = Readonly<z.infer<typeof resultSchema>>;

const scoreSchema = z.object({
  played: amount,
  wins: amount,
  assistedWins: amount,
  /** Summed over the unassisted wins. */
  overPar: z.int(),
});
export type Score = Readonly<z.infer<typeof scoreSchema>>;

export const NO_SCORE: Score = { played: 0, wins: 0, assistedWins: 0, overPar: 0 };

/** What a move needs to know of its day, copied from the channel so that it need not read that. */
const termsSchema = z.object({ closesAt: z.number(), serial: z.int() });
export type Terms = Readonly<z.infer<typeof termsSchema>>;

const dailyGameSchema = storedGameSchema.extend({
  /** Also the game's id. */
  date: z.string(),
  /** Absent from a game that began in format 1, until its next move. */
  terms: termsSchema.optional(),
});
export type DailyGame = Readonly<z.infer<typeof dailyGameSchema>>;

/**
 * One player's dailies in one channel. Standings are read straight from these records, so a result
 * is recorded by the very write that saves the move, and finishers never contend.
 */
export const dailySchema = z.object({
  v: z.literal(2),
  /** Oldest first. */
  results: z.array(resultSchema),
  allTime: scoreSchema,
  /** Oldest first. */
  games: z.array(dailyGameSchema),
  tally: tallySchema,
  /** `serial` is that of the last day won. */
  streak: z.object({ length: amount, longest: amount, serial: z.int() }),
});
export type DailyRecord = Readonly<z.infer<typeof dailySchema>>;

export const NO_DAILIES: DailyRecord = {
  v: 2,
  results: [],
  allTime: NO_SCORE,
  games: [],
  tally: NO_GAMES,
  streak: { length: 0, longest: 0, serial: 0 },
};
