import { z } from 'zod';
import type { Ref } from '../../../store/record-type.ts';
import type { Place } from '../../contract/app.ts';
import { JobQueue, type JobWriter } from '../../core/jobs.ts';
import { defineRecord } from '../../core/lifecycle.ts';
import type { Services } from '../../core/services.ts';
import { amount } from '../../core/stored-game.ts';
import { KEEP, MINUTE } from '../../time.ts';

/** One player's wish to be reminded of one channel's daily. */
const reminderSchema = z.object({
  v: z.literal(1),
  /** The platform's, when they asked. A choice in their settings comes first. */
  language: z.string(),
  /** When it was turned on, or last fell due. */
  touchedAt: z.number(),
  /** The last day for which it fell due, whether or not it had to be sent. */
  date: z.string().optional(),
  /** How many have been delivered since the player last played. */
  unanswered: amount,
  /** Their DMs were closed, so it is off. The record stays until they have been told. */
  isBlocked: z.boolean().optional(),
});
export type Reminder = Readonly<z.infer<typeof reminderSchema>>;

/** Each job sends one channel's reminders that are due, and books the next. */
export const alarms = new JobQueue('alarm');

export const reminders = defineRecord({
  name: 'reminder',
  key: ['platform', 'space', 'channel', 'user'],
  schema: reminderSchema,
  // One that has not fallen due for this long is on a platform that is no longer connected.
  age: (reminder, now) => (now - reminder.touchedAt > KEEP.reminder ? undefined : reminder),
  forget: 'delete',
  move(reminder, _from, to, { records, now }) {
    setAlarmSoon(records, to, now);
    return reminder;
  },
});

export function reminderOf(place: Place, user: string): Ref<Reminder, undefined> {
  return reminders.at({ user, ...place });
}

export function setAlarmSoon<Done>(records: JobWriter<Done>, place: Place, now: number): Done {
  return alarms.book(records, place, (Math.ceil(now / MINUTE) + 1) * MINUTE);
}

/** After a change of schedule, they may fall due before the job that is booked. */
export async function rescheduleReminders({ records, now }: Services, place: Place): Promise<void> {
  if (await records.hasAny(reminders, place)) await setAlarmSoon(records, place, now());
}
