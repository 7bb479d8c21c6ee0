import { z } from 'zod';
import { moversSchema } from './table.ts';

/** A copy of a game that ended, so that anyone can use the buttons under it. */
export const finishedSchema = z.object({
  v: z.literal(1),
  /** Absent for a shared table. */
  user: z.string().optional(),
  /** For a shared table only. */
  movers: moversSchema.optional(),
  /** When its owner last offered it as a challenge. It is kept from then, as if just played. */
  offeredAt: z.number().optional(),
  game: z.unknown(),
});
export type Finished = Readonly<z.infer<typeof finishedSchema>>;
