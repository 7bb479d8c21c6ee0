import { z } from 'zod';
import type { Scanned } from '../../store/record-store.ts';
import { keyOf } from '../../store/record-type.ts';
import { DAY, HOUR, KEEP } from '../time.ts';
import { uptimes } from './clock.ts';
import { type AppRecord, defineRecord, deleteRecord } from './lifecycle.ts';
import { buildIndex, indexRows } from './people-index.ts';
import { players } from './player.ts';
import type { Services } from './services.ts';
import { noticeReturn, presences, spaceSettings } from './space.ts';

const sweeps = defineRecord({
  name: 'sweep',
  key: [],
  schema: z.object({
    v: z.literal(1),
    dueAt: z.number(),
    /** Every record has been added to the index of people. */
    isIndexed: z.boolean().optional(),
  }),
  age: 'keep',
  forget: 'keep',
  move: 'stay',
  repair: (sweep, now) => ({ ...sweep, dueAt: Math.min(sweep.dueAt, now + DAY) }),
});
const SWEEP = sweeps.at({});

/** A row goes with its record. This catches those whose record was removed in some other way. */
const people: AppRecord = {
  ...indexRows,
  lifecycle: {
    age: {
      isObsolete: async ({ store }, { record = '' }) => (await store.get(record)) === undefined,
    },
    forget: 'keep',
    move: 'stay',
  },
};

/**
 * They come after the features' records. A space's presence is what leads a second sweep back to it,
 * and the uptime is what tells `doctor` that a repair is unfinished.
 */
export const CORE_RECORDS: readonly AppRecord[] = [
  players,
  spaceSettings,
  people,
  presences,
  sweeps,
  uptimes,
];

export async function hasIndex({ records }: Services): Promise<boolean> {
  return (await records.getOr(SWEEP, undefined))?.isIndexed === true;
}

/**
 * Sweeps once a day, whichever process gets there first. A crashed sweep is retried in an hour.
 *
 * A sweep that seems days late may only have a wrong clock. So it judges by the time at which it
 * was due, and the next one, an hour on, catches up if the clock still says the same.
 */
export async function sweepIfDue(services: Services): Promise<void> {
  const started = services.now();
  const before = await services.records.transact([SWEEP], (records) => {
    const sweep = records.get(SWEEP) ?? { v: 1, dueAt: started + DAY };
    records.save(SWEEP, started < sweep.dueAt ? sweep : { ...sweep, dueAt: started + HOUR });
    return sweep;
  });
  const isDue = started >= before.dueAt;
  if (isDue) {
    const isOnTime = started - before.dueAt <= DAY;
    await sweep(services, isOnTime ? started : before.dueAt);
    if (isOnTime)
      await services.records.amend(SWEEP, (done) => ({ ...done, dueAt: started + DAY }));
  }
  // Daily too, in case an earlier release has run on this store since.
  if (isDue || !before.isIndexed) {
    await buildIndex(services);
    await services.records.amend(SWEEP, (done) => ({ ...done, isIndexed: true }));
  }
}

async function sweep(services: Services, now: number): Promise<void> {
  const removed = await removedSpaces(services, now);
  for (const type of services.recordTypes) {
    for await (const found of services.records.scan(type)) {
      const { platform = '', space = '' } = found.id;
      if (removed.has(keyOf(platform, space))) await services.records.remove(found.ref);
      else await ageRecord(services, type, found, now);
    }
  }
  for (const platform of services.platforms.values()) await platform.sweep?.(now);
}

async function ageRecord(
  services: Services,
  type: AppRecord,
  { id, ref, read }: Scanned<unknown, string, unknown>,
  now: number,
): Promise<void> {
  const { age } = type.lifecycle;
  if (age === 'keep') return;
  if (typeof age === 'object') {
    if (await age.isObsolete(services, id, now)) await services.records.remove(ref);
    return;
  }
  const seen = read();
  if (seen === undefined || age(seen, now) === seen) return;
  // Judged again inside the transaction, in case it has just been used.
  await services.records.transact([ref], (records) => {
    const record = records.get(ref);
    const aged = record === ref.fallback ? undefined : age(record, now);
    if (aged === undefined) deleteRecord(type, id, { records, now });
    else records.save(ref, aged);
  });
}

/** The spaces that the bot left a week ago, and that nobody has played in since. */
async function removedSpaces(
  services: Services,
  now: number,
): Promise<ReadonlyMap<string, number>> {
  const leftAt = new Map<string, number>();
  for await (const { id, read } of services.records.scan(presences)) {
    const presence = read();
    if (presence?.present === false && now - presence.at >= KEEP.removedSpace)
      leftAt.set(keyOf(id.platform, id.space), presence.at);
  }
  if (leftAt.size === 0) return leftAt;

  for await (const { id, read } of services.records.scan(players)) {
    const space = keyOf(id.platform, id.space);
    const playedAt = leftAt.has(space) ? read()?.touchedAt : undefined;
    if (playedAt === undefined || playedAt <= (leftAt.get(space) ?? 0)) continue;
    await noticeReturn(services, id, playedAt);
    leftAt.delete(space);
  }
  return leftAt;
}
