import { keyOf, partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import { channels, dailies, entries } from '../records/formats.ts';
import { channelKey, dailyKey, spacePrefix } from '../records/keys.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { markOf, openDay, readChannel, withDay } from './channel.ts';
import { withRecount } from './closed-days.ts';
import { readDailies } from './entries.ts';
import { withExclusionHidden } from './moderation.ts';
import { gameOn } from './results.ts';
import { bookVisit, refreshSoon } from './visits.ts';

/**
 * Deletes a player's dailies in the channel whose record is `stored`. False if their id is left in
 * that record, because it cannot be read.
 */
export async function forgetDailies(
  services: Services,
  place: Place,
  user: string,
  stored: unknown,
): Promise<boolean> {
  const key = dailyKey(place, user);
  if ((await services.store.get(key)) !== undefined) {
    await unlessUnreadable(services, leaveMark(services, place, user), undefined);
    await withRecount(
      services,
      place,
      async () => {
        await removeOwn(
          services,
          keyOf('entry', place.platform, place.space, place.channel, ''),
          user,
        );
        await dailies(services).remove(key);
      },
      user,
    );
    await refreshSoon(services, place);
  }
  if (!JSON.stringify(stored).includes(JSON.stringify(user))) return true;
  const hiding = channels(services).amend(channelKey(place), (channel) =>
    withExclusionHidden(channel, user),
  );
  return (await unlessUnreadable(services, hiding, false)) !== false;
}

/**
 * Deletes what no channel's record leads to: an entry that a crash left without a game, and dailies
 * in a channel whose record the host has set aside.
 */
export async function forgetStrays(services: Services, place: Place, user: string): Promise<void> {
  await removeOwn(services, spacePrefix('entry', place), user);
  for await (const [key] of services.store.scan(spacePrefix('daily', place))) {
    const [channel = '', owner] = partsOf(key).slice(-2);
    if (owner === user) await forgetDailies(services, { ...place, channel }, user, null);
  }
}

/** By key alone, so that entries that cannot be read go too. */
async function removeOwn(services: Services, prefix: string, user: string): Promise<void> {
  for await (const [key] of services.store.scan(prefix)) {
    if (partsOf(key).at(-1) === user) await entries(services).remove(key);
  }
}

/** Forgetting must buy no second ranked attempt. The visit at the close removes the mark. */
async function leaveMark(services: Services, place: Place, user: string): Promise<void> {
  const day = openDay(await readChannel(services, place), services.now());
  const record = await readDailies(services, place, user);
  if (!day || (record !== 'unreadable' && !gameOn(record, day.date))) return;
  await bookVisit(services, place, day.closesAt);
  await channels(services).amend(channelKey(place), (channel) => {
    const marks = channel.days.find(({ date }) => date === day.date)?.forgotten ?? [];
    const forgotten = [...new Set([...marks, markOf(day.deal, user)])];
    return withDay(channel, day.date, { forgotten });
  });
}
