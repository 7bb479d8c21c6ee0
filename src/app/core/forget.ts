import { z } from 'zod';
import { partsOf } from '../../store/record-type.ts';
import type { Place } from '../contract/app.ts';
import { type AppRecord, deleteRecord, typeOfKey } from './lifecycle.ts';
import {
  indexedKeys,
  indexRows,
  isIndexed,
  isKeyedByUser,
  peopleIn,
  type Person,
} from './people-index.ts';
import { platformOf, quietly, type Services } from './services.ts';
import { hasIndex } from './sweep.ts';

/** Deletes all that is stored about someone. False if their id is left in an unreadable record. */
export async function forgetPerson(
  services: Services,
  place: Place,
  user: string,
): Promise<boolean> {
  const platform = platformOf(services, place);
  const person = {
    platform: place.platform,
    user,
    space: platform.sharesUsers ? undefined : place.space,
  };
  // First, so that no link or casual game can still be played and leave a new record behind.
  await removeOwnRecords(services, person);
  const isWhole = await leaveOtherRecords(services, person);
  // Again, because a move that was made meanwhile in another kind of game notes its player.
  await removeOwnRecords(services, person);
  await platform.forget?.(place.space, user);
  return isWhole;
}

async function removeOwnRecords({ records, recordTypes }: Services, person: Person): Promise<void> {
  for (const type of recordTypes.filter(isKeyedByUser)) {
    for await (const { ref } of records.scan(type, { ...person })) await records.remove(ref);
  }
}

async function leaveOtherRecords(services: Services, person: Person): Promise<boolean> {
  const { user } = person;
  const keys = new Set<string>();
  if (!(await hasIndex(services)))
    for await (const key of searchFor(services, person)) keys.add(key);
  for await (const key of indexedKeys(services, person)) keys.add(key);

  let isWhole = true;
  for (const type of services.recordTypes) {
    for (const key of [...keys].filter((each) => typeOfKey([type], each)))
      if (!(await forgetIn(services, type, key, user))) isWhole = false;
  }
  // Rows that are left belong to records that could not be read, or that were removed by other means.
  for await (const { id, ref } of services.records.scan(indexRows, person)) {
    const stored = await services.store.get(id.record);
    const stillNames = stored !== undefined && mentions([partsOf(id.record), stored], user);
    if (!stillNames) await services.records.remove(ref);
  }
  return isWhole;
}

/** Looks through every record that could name them, which is slow. */
async function* searchFor(
  { records, recordTypes }: Services,
  person: Person,
): AsyncGenerator<string> {
  for (const type of recordTypes.filter(isIndexed)) {
    for await (const { id, ref, stored } of records.scan(type, { ...person }))
      if (id.user !== undefined || mentions(stored, person.user)) yield ref.key;
  }
}

async function forgetIn(
  services: Services,
  type: AppRecord,
  key: string,
  user: string,
): Promise<boolean> {
  const { forget } = type.lifecycle;
  const id = type.idOf(key);
  const ref = type.at(id);
  const stored = await services.store.get(key);
  const isTheirs =
    id.user === user || z.object({ user: z.literal(user) }).safeParse(stored).success;
  const undoing = isTheirs && type.lifecycle.beforeForget?.(services, id);
  if (undoing) await quietly(services, `undo a record (${type.name})`, undoing);
  return services.records.transact([ref], (records) => {
    const step = { records, now: services.now() };
    if (isTheirs) deleteRecord(type, id, step);
    if (isTheirs || typeof forget !== 'object') return true;
    const record = records.getOr(ref, 'unreadable');
    if (record === 'unreadable') return !mentions(stored, user);
    if (!peopleIn(type, id, record).includes(user)) return true;
    const rest = forget.without(record, user);
    if (rest === undefined) deleteRecord(type, id, step);
    else {
      records.save(ref, rest);
      type.lifecycle.onForget?.(rest, id, step);
    }
    return true;
  });
}

function mentions(stored: unknown, user: string): boolean {
  return stored !== undefined && JSON.stringify(stored).includes(JSON.stringify(user));
}
