import { z } from 'zod';
import { amount } from './game.ts';

/** One player's wish to be reminded of one channel's daily. */
export const reminderSchema = z.object({
  v: z.literal(1),
  /** The platform's, when they asked. A choice in their settings comes first. */
  language: z.string(),
  /** When it was turned on, or last fell due. */
  touchedAt: z.number(),
  /** The last day for which it fell due, whether or not it had to be sent. */
  date: z.string().optional(),
  /** How many have been sent since the player last played. */
  unanswered: amount,
});
export type Reminder = Readonly<z.infer<typeof reminderSchema>>;

/** A time at which to look at one channel's reminders. Its key says which, and when. */
export const alarmSchema = z.object({ v: z.literal(1) });
