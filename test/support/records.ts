import type { Place } from '../../src/app/contract/app.ts';
import { uptimes } from '../../src/app/core/clock.ts';
import { playerRef } from '../../src/app/core/player.ts';
import { presences, spaceSettings } from '../../src/app/core/space.ts';
import { channels } from '../../src/app/daily/days/record.ts';
import { dailiesOf } from '../../src/app/daily/record.ts';
import { reminderOf } from '../../src/app/daily/reminders/record.ts';
import { entryOf } from '../../src/app/daily/standings/entries.ts';
import { standings } from '../../src/app/daily/standings/records.ts';
import { finishedGames } from '../../src/app/play/finished.ts';
import { puzzlers } from '../../src/app/puzzles/record.ts';
import { tables } from '../../src/app/table/record.ts';
import { RecordStore } from '../../src/store/record-store.ts';
import type { Ref } from '../../src/store/record-type.ts';
import type { Store } from '../../src/store/store.ts';

/** Where the in-memory chat seats people unless it is told otherwise. */
export const GENERAL: Place = { platform: 'chat', space: 'space', channel: 'general' };

/** Typed references to the records that tests most often seed or inspect. */
export const refs = {
  player: (user = 'Ann', place = GENERAL) => playerRef({ place, user }),
  daily: (user = 'Ann', place = GENERAL) => dailiesOf(place, user),
  entry: (date: string, user = 'Ann', place = GENERAL) => entryOf(place, date, user),
  reminder: (user = 'Ann', place = GENERAL) => reminderOf(place, user),
  finished: (game: string, place = GENERAL) => finishedGames.at({ ...place, game }),
  puzzler: (user = 'Ann') => puzzlers.at({ platform: GENERAL.platform, user, space: 'all' }),
  uptime: () => uptimes.at(GENERAL),
  channel: (place = GENERAL) => channels.at(place),
  standings: (place = GENERAL) => standings.at(place),
  table: (place = GENERAL) => tables.at(place),
  spaceSettings: (place = GENERAL) => spaceSettings.at(place),
  presence: (place = GENERAL) => presences.at(place),
};

/** Reads and writes records as the app does, validated and indexed. */
export function recordsIn(store: Store): RecordStore {
  return new RecordStore(store, () => undefined);
}

/** Stores any value under a record's key, unchecked. */
export function damage(store: Store, { key }: Ref, value: unknown = 'damaged'): Promise<void> {
  return store.update(key, () => ({ save: value, result: undefined }));
}

/** Changes a copy of a stored record, and saves it if it is still valid. */
export function edit<T>(store: Store, ref: Ref<T>, change: (record: T) => void): Promise<void> {
  return recordsIn(store).amend(ref, (stored) => {
    const record = structuredClone(stored);
    change(record);
    return record;
  });
}
