import type { Place } from '../../src/app/contract/app.ts';
import { playerRef } from '../../src/app/core/player.ts';
import { presences, spaceSettings } from '../../src/app/core/space.ts';
import { channels } from '../../src/app/daily/days/record.ts';
import { dailiesOf } from '../../src/app/daily/record.ts';
import { standings } from '../../src/app/daily/standings/records.ts';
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
