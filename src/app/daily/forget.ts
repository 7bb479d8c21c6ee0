import { createHash } from 'node:crypto';
import { UnreadableRecordError } from '../../store/records.ts';
import type { Services } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { attemptKey, attempts, dailyPlaces, gameOn } from './attempt.ts';
import { channelKey, channels, type Day, openDay, readChannel, withDay } from './channel.ts';
import { bookVisit, refreshSoon } from './visits.ts';

/** Salted with the day's deal, so that marks cannot be matched from one day to another. */
export function markOf(day: Day, user: string): string {
  return createHash('sha256').update(`${day.deal} ${user}`).digest('base64url').slice(0, 22);
}

/** Deletes a player's dailies throughout a space. */
export async function forgetAttempts(
  services: Services,
  space: Place,
  user: string,
): Promise<void> {
  for (const place of await dailyPlaces(services, space)) {
    const key = attemptKey(place, user);
    if ((await services.store.get(key)) === undefined) continue;
    // A record that cannot be read must not stand in the way of deleting.
    await leaveMark(services, place, user).catch((error: unknown) => {
      if (!(error instanceof UnreadableRecordError)) throw error;
    });
    await attempts(services).remove(key);
    await refreshSoon(services, place);
  }
}

/** Forgetting must buy no second ranked attempt. The visit at the close removes the mark. */
async function leaveMark(services: Services, place: Place, user: string): Promise<void> {
  const day = openDay(await readChannel(services, place), services.now());
  if (!day || !gameOn(await attempts(services).get(attemptKey(place, user)), day.date)) return;
  await bookVisit(services, place, day.closesAt);
  await channels(services).amend(channelKey(place), (channel) => {
    const marks = channel.days.find(({ date }) => date === day.date)?.forgotten ?? [];
    return withDay(channel, day.date, { forgotten: [...new Set([...marks, markOf(day, user)])] });
  });
}
