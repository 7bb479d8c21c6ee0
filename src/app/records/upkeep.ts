import { z } from 'zod';

/** A note to bring one channel up to date. Its key says which, and when. */
export const visitSchema = z.object({ v: z.literal(1) });

/** When the bot ran, which tells a day that players skipped from one that they never had. */
export const uptimeSchema = z.object({
  v: z.literal(1),
  seenAt: z.number(),
  outages: z.array(z.tuple([z.number(), z.number()])),
});
export type Uptime = z.infer<typeof uptimeSchema>;

/** The latest word on whether the bot is in a space, and whether it has said hello there. */
export const presenceSchema = z.object({
  v: z.literal(1),
  present: z.boolean(),
  at: z.number(),
  greeted: z.boolean().optional(),
});

export const sweepSchema = z.object({ v: z.literal(1), dueAt: z.number() });
