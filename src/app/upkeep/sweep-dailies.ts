import { keyOf, partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import { withRecount } from '../daily/closed-days.ts';
import { hasPlayers, KEEP_ENTRIES } from '../daily/entries.ts';
import { channels, dailies, entries, solutions, standings } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import type { Services } from '../services.ts';
import { ageChannel, ageDailies, KEEP } from './retention.ts';

/** Ages all that the dailies store. */
export async function sweepDailies(services: Services, now: number): Promise<void> {
  const { store } = services;
  for await (const [key, seen] of dailies(services).scan(keyOf('daily', ''))) {
    const aged = ageDailies(seen, now);
    if (aged === seen) continue;
    // Judged again inside the update, in case it has just been used.
    const age = (): Promise<void> =>
      dailies(services).update(key, (record) => {
        const save = record && ageDailies(record, now);
        return { save, remove: save === undefined, result: undefined };
      });
    // A player whose results go must leave the standings too.
    await (aged ? age() : withRecount(services, placeOf(key), age, partsOf(key).at(-1)));
  }
  await channels(services).sweep(keyOf('channel', ''), (channel) => ageChannel(channel, now));
  await solutions(services).sweep(keyOf('solution', ''), (kept) =>
    now - kept.at > KEEP.dailyResults ? undefined : kept,
  );

  // These go by key alone, so that records that cannot be read go too.
  for await (const [key] of store.scan(keyOf('entry', ''))) {
    if (now - Date.parse(partsOf(key).at(-2) ?? '') > KEEP_ENTRIES)
      await entries(services).remove(key);
  }
  for await (const [key] of store.scan(keyOf('standings', ''))) {
    const place = placeOf(key);
    if ((await store.get(channelKey(place))) === undefined && !(await hasPlayers(services, place)))
      await standings(services).remove(key);
  }
}

function placeOf(key: string): Place {
  const [, platform = '', space = '', channel = ''] = partsOf(key);
  return { platform, space, channel };
}
