import { DateTime } from 'luxon';
import { DAY, HOUR } from '../time.ts';

/** When a channel's day rolls over. */
export interface Rollover {
  /** Minutes after local midnight. */
  readonly minute: number;
  readonly zone: string;
}

export const UTC_MIDNIGHT: Rollover = { minute: 0, zone: 'UTC' };

/** After a change of time, a date that would get less than this is skipped. */
export const SHORTEST_DAY = 12 * HOUR;

export interface Span {
  readonly date: string;
  readonly closesAt: number;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

export function localDate({ zone }: Rollover, at: number): string {
  return DateTime.fromMillis(at, { zone }).toISODate() ?? '';
}

/** A time that daylight saving skips moves forward with the clocks. */
export function opening({ minute, zone }: Rollover, date: string): number {
  const time = { hour: Math.floor(minute / 60), minute: minute % 60 };
  return DateTime.fromISO(date, { zone }).set(time).toMillis();
}

export function spanOf(rollover: Rollover, date: string): Span {
  return { date, closesAt: opening(rollover, addDays(date, 1)) };
}

export function spanAt(rollover: Rollover, at: number): Span {
  const date = localDate(rollover, at);
  return spanOf(rollover, at >= opening(rollover, date) ? date : addDays(date, -1));
}

/** The day that begins as `previous` closes. It always has a later date. */
export function spanAfter(rollover: Rollover, previous: Span): Span {
  const natural = spanAt(rollover, previous.closesAt + SHORTEST_DAY);
  return natural.date > previous.date ? natural : spanOf(rollover, addDays(previous.date, 1));
}
