import { z } from 'zod';

const gameRefSchema = z.union([
  z.object({ kind: z.enum(['casual', 'table']) }),
  z.object({ kind: z.literal('daily'), channel: z.string(), date: z.string() }),
]);

/** Lets a browser play one game. A link is a short pass, which is traded for a session. */
const passSchema = z.object({
  use: z.enum(['link', 'session']),
  /** Of the secret, which is itself never stored. */
  hash: z.string(),
  until: z.number(),
  channel: z.string(),
  game: gameRefSchema,
  /** The platform's, when the link was made. A choice in the player's settings comes first. */
  language: z.string(),
});
export type Pass = Readonly<z.infer<typeof passSchema>>;

/** One player's passes in one space, oldest first. */
export const passesSchema = z.object({ v: z.literal(1), passes: z.array(passSchema) });
