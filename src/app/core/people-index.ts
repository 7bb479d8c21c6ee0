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
    for await (const { id, ref, read } of records.scan(type)) {
      const rowsOf = (record: unknown): Ref[] => {
        const isKnown = record !== undefined || id.user !== undefined;
        const people = isKnown ? new Set(peopleIn(type, id, record)) : [ANYONE];
        return [...people].map((user) => rowFor(id, user, ref.key));
      };
      const rows = rowsOf(id.user === undefined ? read() : undefined);
      if (
        rows.length === 0 ||
        (await records.read(rows, (seen) => rows.every((row) => seen.getOr(row, false))))
      )
        continue;
      await records.transact([ref, ...rows], (fresh) => {
        const record = fresh.getOr(ref, undefined);
        if (fresh.getOr(ref, 'unreadable') === ref.fallback) return;
        for (const row of rowsOf(record)) fresh.overwrite(row, { v: 1 });
      });
    }
  }
}

/** The rows for one person: in a space or, without one, on the whole platform. */
export async function* rowsAbout(
  { records }: Services,
  person: { readonly platform: string; readonly user: string; readonly space?: string },
): AsyncGenerator<{ readonly key: string; readonly ownRow?: Ref }> {
  for await (const { id, ref } of records.scan(indexRows, person))
    yield { key: id.record, ownRow: ref };
  for await (const { id } of records.scan(indexRows, { ...person, user: ANYONE }))
    yield { key: id.record };
}

function rowFor({ platform = '', space = '' }: Id, user: string, record: string): Ref {
  return indexRows.at({ platform, user, space, record });
}
