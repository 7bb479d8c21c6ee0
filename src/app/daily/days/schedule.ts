import type { Place } from '../../contract/app.ts';
import type { Services } from '../../core/services.ts';
import type { ScheduleChange } from '../../reading/schedule.ts';
import { HOUR } from '../../time.ts';
import { addDays, localDate, type Span, spanOf } from './calendar.ts';
import { openDay, refreshSoon, scheduleOf, withDay, withPostStopped } from './channel.ts';
import { type Channel, channels, type Schedule } from './record.ts';
import { dealToday } from './today.ts';

/**
 * Turns the daily post on, with whatever the change leaves out as it was in `before`. Only a
 * channel's first schedule takes the `language`.
 */
export async function saveSchedule(
  services: Services,
  place: Place,
  before: Channel,
  change: ScheduleChange,
  language: string | undefined,
): Promise<void> {
  const now = services.now();
  const after = (channel: Channel): Schedule =>
    changed(channel.schedule ?? channel.stopped ?? { ...scheduleOf(channel), language }, change);
  const schedule = after(before);
  // Dealt before the change, since only the old schedule can say whether a day was missed.
  await dealToday(services, place, { schedule, span: firstSpan(schedule, before, now) });
  await services.records.transact([channels.at(place)], (records) => {
    const channel = records.get(channels.at(place));
    records.save(channels.at(place), withSchedule(channel, after(channel), now));
    refreshSoon(records, place, now);
  });
}

/** False if the post was not on. */
export function stopSchedule(services: Services, place: Place): Promise<boolean> {
  const ref = channels.at(place);
  return services.records.transact([ref], (records) => {
    const channel = records.get(ref);
    records.save(ref, withPostStopped(channel));
    return channel.schedule !== undefined;
  });
}

function changed(old: Schedule, change: ScheduleChange): Schedule {
  return {
    ...old,
    minute: change.minute ?? old.minute,
    zone: change.zone ?? old.zone,
    days: change.days ?? old.days,
    format: change.format ?? old.format,
    difficulty: change.difficulty ?? old.difficulty,
    rules: change.rules ?? old.rules,
    hints: change.hints ?? old.hints,
    role: change.role === null ? undefined : (change.role ?? old.role),
    paused: undefined,
  };
}

/** Today's local date, unless that has had its deal or would close within the hour. */
function firstSpan(schedule: Schedule, { days: [latest] }: Channel, now: number): Span {
  let span = spanOf(schedule, localDate(schedule, now));
  while (span.closesAt < now + HOUR || (latest && span.date <= latest.date))
    span = spanOf(schedule, addDays(span.date, 1));
  return span;
}

/** An open day keeps its deal and its date, and only ever closes later. */
function withSchedule(channel: Channel, schedule: Schedule, now: number): Channel {
  const scheduled = { ...channel, schedule, stopped: undefined };
  const day = openDay(channel, now);
  if (!day) return scheduled;
  const closesAt = Math.max(day.closesAt, spanOf(schedule, day.date).closesAt);
  return withDay(scheduled, day.date, { closesAt });
}
