import { z } from 'zod';
import { type Format, type Id, recordType, type Ref } from '../../store/record-type.ts';
import type { AppRecord } from './lifecycle.ts';
import type { Services } from './services.ts';

// An index from each person to the records that name them, so that forgetting reads only those.
// A row is written and removed in the same transaction as its record.

/** Stands for whoever a record that cannot be read may name. Every forget looks at these. */
const ANYONE = '';

export const indexRows = recordType({
  name: 'person',
  key: ['platform', 'user', 'space', 'record'],
  schema: z.object({ v: z.literal(1) }),
});

/** Whether it is a person's own record, which the start of its key finds with no index. */
export function isKeyedByUser({ key, lifecycle }: AppRecord): boolean {
  return key[1] === 'user' && lifecycle.forget === 'delete';
}

export function isIndexed(type: AppRecord): boolean {
  return type.lifecycle.forget !== 'keep' && !isKeyedByUser(type);
}

/** Whom a record names. Without `record`, that is as much as its key tells. */
export function peopleIn(
  { lifecycle: { forget } }: AppRecord,
  id: Id,
  record: unknown,
): readonly string[] {
  if (id.user !== undefined) return [id.user];
  return typeof forget === 'object' && record !== undefined ? forget.people(record) : [];
}

export function indexer(type: AppRecord): Required<Format<unknown>>['onWrite'] {
  return (records, key, before, after) => {
    const id = type.idOf(key);
    const had = new Set(before === undefined ? [] : peopleIn(type, id, before));
    const has = new Set(after === undefined ? [] : peopleIn(type, id, after));
    for (const user of has) if (!had.has(user)) records.overwrite(rowFor(id, user, key), { v: 1 });
    for (const user of [...had, ...peopleIn(type, id, undefined)])
      if (!has.has(user)) records.remove(rowFor(id, user, key));
  };
}

/** Adds the rows that are missing, as they are for all that an earlier release stored. */
export async function buildIndex({ records, recordTypes }: Services): Promise<void> {
  for (const type of recordTypes.filter(isIndexed)) {
    for await (const { id, ref } of records.scan(type)) {
      // The record is read again with its rows, in case its people have just been forgotten.
      await records.transact([ref, rowFor(id, id.user ?? ANYONE, ref.key)], (fresh) => {
        const record = fresh.getOr(ref, 'unreadable');
        if (record === ref.fallback) return;
        const people = record === 'unreadable' ? [id.user ?? ANYONE] : peopleIn(type, id, record);
        for (const row of people.map((user) => rowFor(id, user, ref.key)))
          if (!fresh.getOr(row, undefined)) fresh.overwrite(row, { v: 1 });
      });
    }
  }
}

/** Without `space`, the person on the whole platform. */
export interface Person {
  readonly platform: string;
  readonly user: string;
  readonly space?: string;
}

/** The keys of the records that name a person, or that may. */
export async function* indexedKeys({ records }: Services, person: Person): AsyncGenerator<string> {
  for (const user of [person.user, ANYONE]) {
    for await (const { id } of records.scan(indexRows, { ...person, user })) yield id.record;
  }
}

function rowFor({ platform = '', space = '' }: Id, user: string, record: string): Ref {
  return indexRows.at({ platform, user, space, record });
}
