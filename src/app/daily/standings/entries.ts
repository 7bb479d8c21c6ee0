import type { Transaction } from '../../../store/transaction.ts';
import type { Place } from '../../contract/app.ts';
import type { Services } from '../../core/services.ts';
import type { Result } from '../result.ts';
import { entries } from './records.ts';

export interface Entry {
  readonly user: string;
  /** Absent if the game has not ended, or if it ended while the entry was being made. */
  readonly result?: Result;
}

export function entryOf(place: Place, date: string, user: string): ReturnType<typeof entries.at> {
  return entries.at({ date, user, ...place });
}

/** Notes that a player is in a day, with `result` if that has ended. Safe to repeat. */
export function saveEntry(
  records: Transaction,
  place: Place,
  date: string,
  { user, result }: Entry,
): void {
  const ref = entryOf(place, date, user);
  const ended = result?.status === 'playing' ? undefined : result;
  records.overwrite(ref, { ...records.getOr(ref, undefined), v: 1, result: ended });
}

/** Adds a result to an entry that is there and has none, so it undoes no forgetting or striking. */
export function copyResult(
  records: Transaction,
  place: Place,
  { user, result }: Required<Entry>,
): void {
  const ref = entryOf(place, result.date, user);
  const entry = records.getOr(ref, undefined);
  if (entry && !entry.result) records.save(ref, { ...entry, result });
}

export async function readEntries(
  { records }: Services,
  place: Place,
  date: string,
): Promise<Entry[]> {
  const found: Entry[] = [];
  for await (const { id, read } of records.scan(entries, { ...place, date }))
    found.push({ user: id.user, result: read()?.result });
  return found;
}
