import { z } from 'zod';
import { RULES_NAMES } from '../../engine/rules.ts';
import { DIFFICULTIES } from '../../solver/contract.ts';
import { LEVELS } from '../contract/commands.ts';
import { DECK_STYLES } from '../contract/picture.ts';
import { amount, storedGameSchema } from './game.ts';

export const settingsSchema = z.object({
  automatic: z.enum(['on', 'off']),
  boards: z.enum(['public', 'private']),
  display: z.enum(['picture', 'text']),
  deck: z.enum(DECK_STYLES),
  /** A tag such as `pt-BR`. Left out, a player's follows their platform, and a table's is English. */
  language: z.string().optional(),
});
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

const winsSchema = z.object({ won: amount, unassisted: amount });
export type Wins = Readonly<z.infer<typeof winsSchema>>;

export const tallySchema = winsSchema.extend({
  played: amount,
  /** Those of the wins whose deal the coach had rated. */
  byRating: z.partialRecord(z.enum(DIFFICULTIES), winsSchema).optional(),
  /** The fewest moves over par in an unassisted win. Negative is under par. */
  bestAgainstCoach: z.int().optional(),
  /** The same against format 1's par, which the solver set with every card in sight. */
  best: z.int().optional(),
});
export type Tally = Readonly<z.infer<typeof tallySchema>>;

export const NO_GAMES: Tally = { played: 0, won: 0, unassisted: 0 };

/** How a game ended: in so many moves if it was won, and otherwise with so many cards home. */
const endingSchema = z.object({ how: z.enum(['won', 'assisted', 'gave-up']), score: amount });
export type Ending = Readonly<z.infer<typeof endingSchema>>;

const casualSchema = storedGameSchema.extend({
  /** Whether it is in the player's count of games played. */
  counted: z.boolean(),
  /** Whether it was over when another game took its place. */
  leftFinished: z.boolean().optional(),
  /** What was asked for, so that the next deal is alike. */
  level: z.enum(LEVELS).optional(),
  /** The finished game that this one is measured against, and the result to beat. */
  challenge: z.string().optional(),
  target: endingSchema.optional(),
});
export type Casual = Readonly<z.infer<typeof casualSchema>>;

const focusSchema = z.discriminatedUnion('on', [
  z.object({ on: z.literal('daily'), channel: z.string(), date: z.string() }),
  z.object({ on: z.literal('table') }),
]);
export type Focus = z.infer<typeof focusSchema>;

export const playerSchema = z.object({
  v: z.literal(2),
  settings: settingsSchema,
  /** Whether they picked `settings.boards` themselves. Read it through `settingsOf`. */
  choseBoards: z.boolean().optional(),
  /** The space's default, as last copied by a deal or by `followDefaults`. */
  defaultBoards: settingsSchema.shape.boards.optional(),
  casual: casualSchema.optional(),
  /** The casual games before the current one, latest first. */
  earlier: z.array(casualSchema),
  /** Casual games only. Dailies are counted in each channel's own record. */
  tallies: z.partialRecord(z.enum(RULES_NAMES), tallySchema),
  /** Of their latest unassisted games, casual and daily, oldest first. From 0 to 100. */
  accuracy: z.partialRecord(z.enum(RULES_NAMES), z.array(amount)).optional(),
  /** The game last touched in each channel, where that is not the casual one. */
  focus: z.array(z.tuple([z.string(), focusSchema])),
  /** The last thing that they had the bot post, so that a double tap posts it once. */
  lastPost: z.object({ what: z.string(), at: z.number() }).optional(),
  /** Never moves backwards: the sweep and forgetting both rest on it. */
  touchedAt: z.number(),
});
export type Player = Readonly<z.infer<typeof playerSchema>>;

export const NEW_PLAYER: Player = {
  v: 2,
  settings: { automatic: 'on', boards: 'public', display: 'picture', deck: 'classic' },
  earlier: [],
  tallies: {},
  focus: [],
  touchedAt: 0,
};
