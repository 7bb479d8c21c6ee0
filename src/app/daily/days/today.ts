import type { Place } from '../../contract/app.ts';
import { readDowntime } from '../../core/clock.ts';
import type { Services } from '../../core/services.ts';
import { shareWork } from '../../core/shared-work.ts';
import { DAY } from '../../time.ts';
import { RESULTS_KEPT } from '../results.ts';
import { wasWon } from '../standings/standings.ts';
import { addDays, opening, type Span, spanAfter, spanAt } from './calendar.ts';
import { openDay, scheduleOf } from './channel.ts';
import { chooseDeal, wantedOn } from './deals.ts';
import { type Channel, channels, type Day, type Schedule } from './record.ts';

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
    const span = firstFree(channel, spanAt(schedule, now));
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
      if (!wasDown(opened, span.closesAt) && !hasHadDeal(channel, span.date))
        undealt.push(span.date);
    }
  }
  return {
    ...firstFree(channel, span),
    serial: latest.serial + 1 + Math.min(undealt.length, MOST_MISSED),
    undealt,
  };
}

function hasHadDeal({ dates, dealtEarly = [] }: Channel, date: string): boolean {
  return dates.includes(date) || dealtEarly.includes(date);
}

/** No date gets a second deal. After a wrong clock, the next free date's opens early instead. */
function firstFree(channel: Channel, span: Span, schedule = scheduleOf(channel)): Span {
  return hasHadDeal(channel, span.date)
    ? firstFree(channel, spanAfter(schedule, span), schedule)
    : span;
}

/** The channel with today dealt. Undefined if the solver found no deal just now. */
export async function ensureToday(services: Services, place: Place): Promise<Today | undefined> {
  const channel = await services.records.get(channels.at(place));
  const day = openDay(channel, services.now());
  if (day) return { channel, day };
  return shareWork(services, channels.at(place).key, () => dealToday(services, place));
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
  const before = await services.records.get(channels.at(place));
  const open = openDay(before, services.now());
  if (open) return { channel: before, day: open };

  const slot = await currentSlot(services, place, before);
  const { date, closesAt } = first ? firstFree(before, first.span, first.schedule) : slot;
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

  const ref = channels.at(place);
  return services.records.transact([ref], (records) => {
    const channel = records.get(ref);
    const [latest] = channel.days;
    if (latest && (latest.date !== previous?.date || latest.closesAt !== previous.closesAt))
      return { channel, day: latest };
    const undealt = [...(channel.undealt ?? []), ...slot.undealt];
    const { dealtEarly } = channel;
    const dealt = {
      ...channel,
      days: latest ? [day, { ...latest, forgotten: [] }] : [day],
      dates: [...channel.dates, ...(dealtEarly?.filter((each) => each < date) ?? []), date].slice(
        -RESULTS_KEPT,
      ),
      dealtEarly: dealtEarly?.filter((each) => each > date),
      undealt: undealt.filter((each) => each < date && each >= addDays(date, -RESULTS_KEPT)),
      upcoming: undefined,
      nextSerial: undefined,
    };
    records.save(ref, dealt);
    return { channel: dealt, day };
  });
}
