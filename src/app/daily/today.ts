import type { Place } from '../contract/app.ts';
import type { Channel, Day, Schedule } from '../records/channel.ts';
import { channelKey } from '../records/keys.ts';
import type { Services } from '../services.ts';
import { DAY } from '../time.ts';
import { addDays, opening, type Span, spanAfter, spanAt } from './calendar.ts';
import { openDay, readChannel, scheduleOf, updateChannel } from './channel.ts';
import { chooseDeal, wantedOn } from './deals.ts';
import { RESULTS_KEPT } from './results.ts';
import { shareWork } from './shared-work.ts';
import { wasWon } from './standings.ts';
import { readDowntime } from './uptime.ts';

/** A streak cares only whether no day was missed, or one, or more. */
const MOST_MISSED = 2;

export interface Slot extends Span {
  readonly serial: number;
  /** The dates since the last deal on which players could have asked for one, and did not. */
  readonly undealt: readonly string[];
}

export interface Today {
  readonly channel: Channel;
  readonly day: Day;
}

/** The day that it is now in a channel, whether or not it has been dealt. */
export async function currentSlot(
  services: Services,
  place: Place,
  channel: Channel,
): Promise<Slot> {
  const now = services.now();
  const schedule = scheduleOf(channel);
  const [latest] = channel.days;
  if (!latest) {
    const span = spanAt(schedule, now);
    // Serials rise by two a date at most, so a swept channel restarts above any old streak.
    const serial = channel.nextSerial ?? (2 * Date.parse(span.date)) / DAY;
    return { ...span, serial, undealt: [] };
  }
  if (now < latest.closesAt) return { ...latest, undealt: [] };

  let span = spanAfter(schedule, latest);
  const undealt: string[] = [];
  if (now >= span.closesAt) {
    const wasDown = await readDowntime(services, place.platform);
    const oldest = spanAt(schedule, now - RESULTS_KEPT * DAY);
    if (span.date < oldest.date) span = oldest;
    for (; now >= span.closesAt; span = spanAfter(schedule, span)) {
      const opened = Math.max(latest.closesAt, opening(schedule, span.date));
      if (!wasDown(opened, span.closesAt)) undealt.push(span.date);
    }
  }
  return { ...span, serial: latest.serial + 1 + Math.min(undealt.length, MOST_MISSED), undealt };
}

/** The channel with today dealt. Undefined if the solver found no deal just now. */
export async function ensureToday(services: Services, place: Place): Promise<Today | undefined> {
  const channel = await readChannel(services, place);
  const day = openDay(channel, services.now());
  if (day) return { channel, day };
  return shareWork(services, channelKey(place), () => dealToday(services, place));
}

/**
 * Deals a day unless one is open. Racing callers all get the deal that was saved first. `first`
 * gives it the span and the settings of a schedule that is about to be saved.
 */
export async function dealToday(
  services: Services,
  place: Place,
  first?: { readonly span: Span; readonly schedule: Schedule },
): Promise<Today | undefined> {
  const before = await readChannel(services, place);
  const open = openDay(before, services.now());
  if (open) return { channel: before, day: open };

  const slot = await currentSlot(services, place, before);
  const { date, closesAt } = first?.span ?? slot;
  const schedule = first?.schedule ?? scheduleOf(before);
  const [previous] = before.days;
  const [found, streakGoesOn] = await Promise.all([
    chooseDeal(services, wantedOn(schedule, date), before.upcoming),
    previous?.serial === slot.serial - 1 && wasWon(services, place, before, previous.date),
  ]);
  if (!found) return undefined;
  const { serial } = slot;
  const streak = previous && streakGoesOn ? previous.streak + 1 : 0;
  const day: Day = {
    ...found,
    date,
    closesAt,
    serial,
    streak,
    hints: schedule.hints,
    forgotten: [],
  };

  return updateChannel(services, place, (channel) => {
    const [latest] = channel.days;
    if (latest && (latest.date !== previous?.date || latest.closesAt !== previous.closesAt))
      return { result: { channel, day: latest } };
    const undealt = [...(channel.undealt ?? []), ...slot.undealt];
    const save = {
      ...channel,
      days: latest ? [day, { ...latest, forgotten: [] }] : [day],
      dates: [...channel.dates, date].slice(-RESULTS_KEPT),
      undealt: undealt.filter((each) => each < date && each >= addDays(date, -RESULTS_KEPT)),
      upcoming: undefined,
      nextSerial: undefined,
    };
    return { save, result: { channel: save, day } };
  });
}
