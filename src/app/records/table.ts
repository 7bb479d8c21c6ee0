import { z } from 'zod';
import { LEVELS } from '../contract/commands.ts';
import { storedGameSchema } from './game.ts';
import { settingsSchema } from './player.ts';

/**
 * Who made each turn of a shared game. A player who asked to be forgotten becomes the number of
 * their first turn, so that they still count as one player and nobody's place in the credits moves.
 */
export const moversSchema = z.array(z.union([z.string(), z.int()]));
export type Movers = z.infer<typeof moversSchema>;

export const tableSchema = storedGameSchema.extend({
  v: z.literal(2),
  /** The starter's, at the start. */
  settings: settingsSchema,
  /** What was asked for, so that the next table is alike. */
  level: z.enum(LEVELS).optional(),
  /** Null once they have asked to be forgotten. */
  starter: z.string().nullable(),
  movers: moversSchema,
  /** Who changed the game last, by a move or in any other way. */
  lastActor: z.string().optional(),
});
export type SharedTable = Readonly<z.infer<typeof tableSchema>>;
