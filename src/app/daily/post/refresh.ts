import type { Place } from '../../contract/app.ts';
import { type Services, unlessUnreadable } from '../../core/services.ts';
import { HOUR, MINUTE } from '../../time.ts';
import { moveRoleIfLeague } from '../champion.ts';
import { spanAfter } from '../days/calendar.ts';
import { openDay, refreshes, scheduleOf } from '../days/channel.ts';
import { findSecretDeal, isAsWanted, wantedOn } from '../days/deals.ts';
import { type Channel, channels, type Day, NEW_CHANNEL } from '../days/record.ts';
import { ensureToday, type Today } from '../days/today.ts';
import { dailies } from '../record.ts';
import { standings } from '../standings/records.ts';
import { closeDay, digestOf, keepPosted } from './posting.ts';

/** Also the pause before another try, after a failure or a crash. */
const LEASE_MS = 2 * MINUTE;

/** Closing yesterday waits this long, so that every channel's new deal goes out first. */
const CLOSING_DELAY_MS = 2 * MINUTE;

/** Platforms do not always say that a post was deleted, but an edit finds out. */
const CHECK_EVERY_MS = 4 * HOUR;

/**
 * Brings a channel's deal and posts up to date, and books the next refresh. Every step may be
 * repeated. False if another process holds the channel; a failure throws and keeps the lease.
 */
export async function refreshChannel(services: Services, place: Place): Promise<boolean> {
  const leased = await unlessUnreadable(services, lease(services, place), 'unreadable');
  // The host may restore the record, so it gets the usual checks.
  if (leased === 'unreadable')
    await refreshes.book(services.records, place, nextCheck(place, services.now()));
  if (typeof leased === 'string') return leased !== 'held';

  const today = await todayIn(services, place, leased);
  const channel = today?.channel ?? leased;
  const unclosed = channel.days.filter((day) => day !== today?.day && needsClosing(day));
  const state = today ? await keepPosted(services, place, today) : 'missing';

  if (state === 'just-posted') {
    if (unclosed.length > 0)
      await refreshes.book(services.records, place, services.now() + CLOSING_DELAY_MS);
  } else {
    for (const day of unclosed) await closeDay(services, place, day);
    // Not in the job that closes a day either, which comes while many channels are busy.
    if (today && state === 'up' && unclosed.length === 0)
      await findNextDeal(services, place, today);
  }

  await moveRoleIfLeague(services, place);
  if (today) {
    const { closesAt } = today.day;
    const check = nextCheck(place, services.now());
    await refreshes.book(services.records, place, closesAt);
    if (state !== 'missing' && check < closesAt)
      await refreshes.book(services.records, place, check);
  } else {
    await dropIfDeserted(services, place, channel);
  }
  await services.records.amend(channels.at(place), (held) => ({
    ...held,
    leasedUntil: undefined,
  }));
  return true;
}

function lease(services: Services, place: Place): Promise<Channel | 'absent' | 'held'> {
  const [ref, now] = [channels.at(place), services.now()];
  return services.records.transact([ref], (records) => {
    const stored = records.get(ref);
    if (stored === NEW_CHANNEL) return 'absent';
    if (now < (stored.leasedUntil ?? 0)) return 'held';
    const leased = { ...stored, leasedUntil: now + LEASE_MS };
    records.save(ref, leased);
    return leased;
  });
}

/** Only a schedule deals a day that nobody has asked for. */
async function todayIn(
  services: Services,
  place: Place,
  channel: Channel,
): Promise<Today | undefined> {
  const day = openDay(channel, services.now());
  if (day || !channel.schedule) return day && { channel, day };
  const today = await ensureToday(services, place);
  if (!today) throw new Error('The solver found no daily deal in time');
  return today;
}

function needsClosing({ post, forgotten }: Day): boolean {
  return post !== undefined || forgotten.length > 0;
}

async function findNextDeal(services: Services, place: Place, today: Today): Promise<void> {
  const { channel, day } = today;
  const schedule = scheduleOf(channel);
  const wanted = wantedOn(schedule, spanAfter(schedule, day).date);
  if (!channel.schedule || isAsWanted(channel.upcoming, wanted)) return;
  const upcoming = await findSecretDeal(services, wanted);
  if (upcoming) await services.records.amend(channels.at(place), (now) => ({ ...now, upcoming }));
}

/** In a DM, the days that were dealt are one person's history, and must go when they do. */
async function dropIfDeserted(
  { records, now }: Services,
  place: Place,
  seen: Channel,
): Promise<void> {
  if (await records.hasAny(dailies, place)) return;
  await records.remove(standings.at(place));
  await records.update(channels.at(place), (channel) => {
    if (channel.schedule || channel.days[0]?.date !== seen.days[0]?.date) return channel;
    // What an admin chose is not history.
    if (!channel.stopped && !channel.excluded) return undefined;
    return { ...channel, days: [], dates: [], undealt: undefined, idleSince: now() };
  });
}

/** Each channel has its own moment, so that checks do not crowd out the posts due on the hour. */
function nextCheck(place: Place, now: number): number {
  const offset = parseInt(digestOf(channels.at(place).key).slice(0, 8), 16) % CHECK_EVERY_MS;
  return (Math.floor((now - offset) / CHECK_EVERY_MS) + 1) * CHECK_EVERY_MS + offset;
}
