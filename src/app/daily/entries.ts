import { isDeepStrictEqual } from 'node:util';
import { partsOf } from '../../store/records.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import type { DailyRecord, Result } from '../records/daily.ts';
import { dailies, entries, FORMATS } from '../records/formats.ts';
import { dailyKey, entryKey } from '../records/keys.ts';
import { ifReadable, unlessUnreadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { DAY } from '../time.ts';

/** Counted from the entry's date. A day that waits longer to be counted is found by a recount. */
export const KEEP_ENTRIES = 14 * DAY;

export interface Entry {
  readonly user: string;
  /** Absent if the game has not ended, or if it ended while the entry was being made. */
  readonly result?: Result;
}

/** Notes that a player is in a day, with `result` if that has ended. Safe to repeat. */
export function saveEntry(
  { store }: Services,
  place: Place,
  date: string,
  { user, result }: Entry,
): Promise<void> {
  const ended = result?.status === 'playing' ? undefined : result;
  // An entry is only a copy, so even one that cannot be read may be written over.
  return store.update(entryKey(place, date, user), (stored) => {
    const kept = typeof stored === 'object' ? (stored as { result?: unknown } | null) : undefined;
    const isSame = kept && isDeepStrictEqual(kept.result, ended);
    return { save: isSame ? undefined : { ...kept, v: 1, result: ended }, result: undefined };
  });
}

/** Adds a result to an entry that is there and has none, so it undoes no forgetting or striking. */
export function copyResult(
  services: Services,
  records: Transaction,
  place: Place,
  { user, result }: Required<Entry>,
): void {
  const key = entryKey(place, result.date, user);
  const entry = ifReadable(services, records, FORMATS.entry, key)?.record;
  if (entry && !entry.result) records.save(FORMATS.entry, key, { ...entry, result });
}

export async function readEntries(
  services: Services,
  place: Place,
  date: string,
): Promise<Entry[]> {
  const found: Entry[] = [];
  const note = (key: string, result?: Result): void =>
    void found.push({ user: partsOf(key).at(-1) ?? '', result });
  const scan = entries(services).scan(entryKey(place, date, ''), {
    onUnreadable: (key) => note(key),
  });
  for await (const [key, { result }] of scan) note(key, result);
  return found;
}

export function readDailies(
  services: Services,
  place: Place,
  user: string,
): Promise<DailyRecord | undefined | 'unreadable'> {
  return unlessUnreadable(services, dailies(services).get(dailyKey(place, user)), 'unreadable');
}

/** By key alone: a record that cannot be read is still a player. */
export async function hasPlayers({ store }: Services, place: Place): Promise<boolean> {
  const records = store.scan(dailyKey(place, ''))[Symbol.asyncIterator]();
  return !(await records.next()).done;
}
