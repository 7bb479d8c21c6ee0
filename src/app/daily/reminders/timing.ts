import { DateTime } from 'luxon';
import { HOUR } from '../../time.ts';
import { addDays, opening, localDate, type Rollover, type Span } from '../days/calendar.ts';

// Hours of the day in the schedule's zone. docs/daily.md states the same.
const USUAL_HOUR = 16;
const LATEST_HOUR = 21;
const WAKING = { from: 8, until: 22 };

/** A reminder keeps at least this far from any post. */
const GAP = 3 * HOUR;

export interface DueDay extends Span {
  readonly dueAt: number;
  /** For those who ask after `dueAt`. */
  readonly lastCallAt: number;
}

export function dueDay(rollover: Rollover, { date, closesAt }: Span): DueDay {
  const dueAt = reminderTime(rollover, date);
  return { date, closesAt, dueAt, lastCallAt: lastCall(rollover, closesAt) };
}

/** When someone who asked at that time is reminded of the deal. Undefined if they were too late. */
export function dueTime(
  { dueAt, lastCallAt, closesAt }: DueDay,
  askedAt: number,
): number | undefined {
  // Only a wrong clock can have left a time after the close.
  if (askedAt <= dueAt || askedAt > closesAt) return dueAt;
  return askedAt < lastCallAt ? lastCallAt : undefined;
}

/** An hour before the close, or the evening before if that is at night. */
function lastCall(rollover: Rollover, closesAt: number): number {
  const at = closesAt - HOUR;
  if (isWakingHour(rollover, at)) return at;
  const evening = localDate(rollover, at - WAKING.from * HOUR - GAP);
  return opening({ ...rollover, minute: LATEST_HOUR * 60 }, evening);
}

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
