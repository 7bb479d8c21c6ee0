import type { Place } from '../contract/app.ts';
import { spanAfter } from '../daily/calendar.ts';
import { openDay, scheduleOf, withoutFuture } from '../daily/channel.ts';
import { findSecretDeal, isAsWanted, wantedOn } from '../daily/deals.ts';
import { hasPlayers } from '../daily/entries.ts';
import { ensureToday, type Today } from '../daily/today.ts';
import { bookVisit } from '../daily/visits.ts';
import type { Channel, Day } from '../records/channel.ts';
import { channels, standings } from '../records/formats.ts';
import { channelKey, standingsKey } from '../records/keys.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { HOUR, MINUTE } from '../time.ts';
import { closeDay, digestOf, keepPosted } from './posting.ts';

/** Also the pause before another try, after a failure or a crash. */
const LEASE_MS = 2 * MINUTE;

/** Closing yesterday waits this long, so that every channel's new deal goes out first. */
const CLOSING_DELAY_MS = 2 * MINUTE;

/** Platforms do not always say that a post was deleted, but an edit finds out. */
const CHECK_EVERY_MS = 4 * HOUR;

/**
 * Brings a channel's deal and posts up to date, and books the next visit. Every step may be
 * repeated. False if another process holds the channel; a failure throws and keeps the lease.
 */
export async function refreshChannel(services: Services, place: Place): Promise<boolean> {
  const leased = await unlessUnreadable(services, lease(services, place), 'unreadable');
  // The host may restore the record, so it gets the usual checks.
  if (leased === 'unreadable') await bookVisit(services, place, nextCheck(place, services.now()));
  if (typeof leased === 'string') return leased !== 'held';

  const today = await todayIn(services, place, leased);
  const channel = today?.channel ?? leased;
  const unclosed = channel.days.filter((day) => day !== today?.day && needsClosing(day));
  const state = today ? await keepPosted(services, place, today) : 'missing';

  if (state === 'just-posted') {
    if (unclosed.length > 0) await bookVisit(services, place, services.now() + CLOSING_DELAY_MS);
  } else {
    for (const day of unclosed) await closeDay(services, place, day);
    // Not in the visit that closes a day either, which comes while many channels are busy.
    if (today && state === 'up' && unclosed.length === 0)
      await findNextDeal(services, place, today);
  }

  if (today) {
    const { closesAt } = today.day;
    const check = nextCheck(place, services.now());
    await bookVisit(services, place, closesAt);
    if (state !== 'missing' && check < closesAt) await bookVisit(services, place, check);
  } else {
    await dropIfDeserted(services, place, channel);
  }
  await channels(services).amend(channelKey(place), (held) => ({
    ...held,
    leasedUntil: undefined,
  }));
  return true;
}

function lease(services: Services, place: Place): Promise<Channel | 'absent' | 'held'> {
  const now = services.now();
  return channels(services).update<Channel | 'absent' | 'held'>(channelKey(place), (stored) => {
    if (!stored) return { result: 'absent' };
    const left = (stored.leasedUntil ?? 0) - now;
    // A lease that is much longer than any was taken by a wrong clock.
    if (left > 0 && left < 2 * LEASE_MS) return { result: 'held' };
    const save = { ...withoutFuture(stored, now), leasedUntil: now + LEASE_MS };
    return { save, result: save };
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
  if (upcoming) await channels(services).amend(channelKey(place), (now) => ({ ...now, upcoming }));
}

/** In a DM, the days that were dealt are one person's history, and must go when they do. */
async function dropIfDeserted(services: Services, place: Place, seen: Channel): Promise<void> {
  if (await hasPlayers(services, place)) return;
  await standings(services).remove(standingsKey(place));
  await channels(services).update(channelKey(place), (channel) => {
    if (!channel || channel.schedule || channel.days[0]?.date !== seen.days[0]?.date)
      return { result: undefined };
    // What an admin chose is not history.
    if (!channel.stopped && !channel.excluded) return { remove: true, result: undefined };
    const save = { ...channel, days: [], dates: [], undealt: undefined, idleSince: services.now() };
    return { save, result: undefined };
  });
}

/** Each channel has its own moment, so that checks do not crowd out the posts due on the hour. */
function nextCheck(place: Place, now: number): number {
  const offset = parseInt(digestOf(channelKey(place)).slice(0, 8), 16) % CHECK_EVERY_MS;
  return (Math.floor((now - offset) / CHECK_EVERY_MS) + 1) * CHECK_EVERY_MS + offset;
}
