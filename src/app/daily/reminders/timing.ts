import { DateTime } from 'luxon';
import { HOUR } from '../../time.ts';
import { addDays, opening, type Rollover } from '../days/calendar.ts';

// Hours of the day in the schedule's zone. docs/daily.md states the same.
const USUAL_HOUR = 16;
const LATEST_HOUR = 21;
const WAKING = { from: 8, until: 22 };

/** A reminder keeps at least this far from any post. */
const GAP = 3 * HOUR;

/** When a deal's reminders are due: on its own date, unless it is posted too late for that. */
export function reminderTime(rollover: Rollover, date: string): number {
  const at = (hour: number): number => opening({ ...rollover, minute: hour * 60 }, date);
  const time = Math.max(at(USUAL_HOUR), opening(rollover, date) + GAP);
  return time <= at(LATEST_HOUR) ? time : opening(rollover, addDays(date, 1)) - GAP;
}

export function isWakingHour({ zone }: Rollover, at: number): boolean {
  const { hour } = DateTime.fromMillis(at, { zone });
  return hour >= WAKING.from && hour < WAKING.until;
}
