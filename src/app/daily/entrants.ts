import { partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import type { Day } from '../records/channel.ts';
import type { DailyRecord } from '../records/daily.ts';
import { dailies } from '../records/formats.ts';
import { dailyKey, spacePrefix } from '../records/keys.ts';
import type { Services } from '../services.ts';
import { termsOf } from './house-rules.ts';
import { gameOn, withDailyGame } from './results.ts';

export type Entrant = Pick<DailyRecord, 'results' | 'allTime'> & { readonly user: string };

export async function readEntrants(services: Services, place: Place): Promise<Entrant[]> {
  const all: Entrant[] = [];
  for await (const [key, { results, allTime }] of dailies(services).scan(dailyKey(place, ''))) {
    all.push({ results, allTime, user: partsOf(key).at(-1) ?? '' });
  }
  return all;
}

/** Gives the games of a day that now closes later their new time. Safe to repeat. */
export function extendGames(services: Services, place: Place, day: Day): Promise<void> {
  return dailies(services).sweep(dailyKey(place, ''), (record) => {
    const stored = gameOn(record, day.date);
    if (!stored?.terms || stored.terms.closesAt === day.closesAt) return record;
    return withDailyGame(record, { ...stored, terms: { ...stored.terms, ...termsOf(day) } });
  });
}

/** A player's dailies in each channel of a space. */
export async function dailiesInSpace(
  services: Services,
  place: Place,
  user: string,
): Promise<DailyRecord[]> {
  const found: DailyRecord[] = [];
  for await (const [key] of services.store.scan(spacePrefix('channel', place))) {
    const channel = partsOf(key).at(-1) ?? '';
    const record = await dailies(services).get(dailyKey({ ...place, channel }, user));
    if (record) found.push(record);
  }
  return found;
}
