import { DateTime } from 'luxon';
import { DAY, HOUR } from '../../time.ts';
import type { Schedule } from './record.ts';

/** When a channel's day rolls over. */
export type Rollover = Pick<Schedule, 'minute' | 'zone' | 'days'>;

/** After a change of time, a date that would get less than this is skipped. */
export const SHORTEST_DAY = 12 * HOUR;

/** A deal's date, and when the next deal takes over. */
export interface Span {
  readonly date: string;
  readonly closesAt: number;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** Monday is 1. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay() || 7;
}

export function mondayOf(date: string): string {
  return addDays(date, 1 - weekdayOf(date));
}

export function localDate({ zone }: Rollover, at: number): string {
  return DateTime.fromMillis(at, { zone }).toISODate() ?? '';
}

/** A time that daylight saving skips moves forward with the clocks. */
export function opening({ minute, zone }: Rollover, date: string): number {
  const time = { hour: Math.floor(minute / 60), minute: minute % 60 };
  return DateTime.fromISO(date, { zone }).set(time).toMillis();
}

/** A deal stays open through the days that have none. */
export function spanOf(rollover: Rollover, date: string): Span {
  return { date, closesAt: opening(rollover, dealDate(rollover, addDays(date, 1), 1)) };
}

export function spanAt(rollover: Rollover, at: number): Span {
  const date = localDate(rollover, at);
  const begun = at >= opening(rollover, date) ? date : addDays(date, -1);
  return spanOf(rollover, dealDate(rollover, begun, -1));
}

/** The day that begins as `previous` closes. It always has a later date. */
export function spanAfter(rollover: Rollover, previous: Span): Span {
  const natural = spanAt(rollover, previous.closesAt + SHORTEST_DAY);
  return natural.date > previous.date ? natural : spanOf(rollover, addDays(previous.date, 1));
}

/** `date` if it has a deal, or else the nearest that does in one direction. */
function dealDate({ days }: Rollover, date: string, step: 1 | -1): string {
  while (days && !days.includes(weekdayOf(date))) date = addDays(date, step);
  return date;
}
