import { createHash } from 'node:crypto';
import { UnreadableRecordError } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import type { Day } from '../records/channel.ts';
import { channels, dailies } from '../records/formats.ts';
import { channelKey, dailyKey } from '../records/keys.ts';
import type { Services } from '../services.ts';
import { openDay, readChannel, withDay } from './channel.ts';
import { gameOn } from './results.ts';
import { bookVisit, refreshSoon } from './visits.ts';

/** Salted with the day's deal, so that marks cannot be matched from one day to another. */
export function markOf(day: Day, user: string): string {
  return createHash('sha256').update(`${day.deal} ${user}`).digest('base64url').slice(0, 22);
}

/** Deletes a player's dailies in one channel. */
export async function forgetDailies(services: Services, place: Place, user: string): Promise<void> {
  const key = dailyKey(place, user);
  if ((await services.store.get(key)) === undefined) return;
  // A record that cannot be read must not stand in the way of deleting.
  await leaveMark(services, place, user).catch((error: unknown) => {
    if (!(error instanceof UnreadableRecordError)) throw error;
  });
  await dailies(services).remove(key);
  await refreshSoon(services, place);
}

/** Forgetting must buy no second ranked attempt. The visit at the close removes the mark. */
async function leaveMark(services: Services, place: Place, user: string): Promise<void> {
  const day = openDay(await readChannel(services, place), services.now());
  if (!day || !gameOn(await dailies(services).get(dailyKey(place, user)), day.date)) return;
  await bookVisit(services, place, day.closesAt);
  await channels(services).amend(channelKey(place), (channel) => {
    const marks = channel.days.find(({ date }) => date === day.date)?.forgotten ?? [];
    return withDay(channel, day.date, { forgotten: [...new Set([...marks, markOf(day, user)])] });
  });
}
