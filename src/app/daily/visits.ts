import { keyOf, partsOf } from '../../store/records.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { channels, FORMATS, visits } from '../records/formats.ts';
import { sortableTime } from '../records/keys.ts';
import { ifReadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { SECOND } from '../time.ts';
import { withoutFuture } from './channel.ts';

/** Changes within one such window share one edit of the post. */
const BATCH_MS = 10 * SECOND;

/**
 * A visit is a note to bring one channel up to date. Its key starts with the time, so a tick
 * reads only what is due. Visits are safe to repeat, and a needless one does no harm.
 */
export interface Visit {
  readonly key: string;
  readonly place: Place;
}

export async function bookVisit(services: Services, place: Place, at: number): Promise<void> {
  await visits(services).create(visitKey(place, at), { v: 1 });
}

export function refreshSoon(services: Services, place: Place): Promise<void> {
  return bookVisit(services, place, soon(services));
}

/** `refreshSoon` as part of a transaction. */
export function bookRefresh(services: Services, records: Transaction, place: Place): void {
  const key = visitKey(place, soon(services));
  const booked = ifReadable(services, records, FORMATS.visit, key);
  if (booked && !booked.record) records.save(FORMATS.visit, key, { v: 1 });
}

function visitKey({ platform, space, channel }: Place, at: number): string {
  return keyOf('visit', platform, sortableTime(at), space, channel);
}

/** At least a second ahead, so as not to join a visit that has already read the standings. */
function soon(services: Services): number {
  return Math.ceil((services.now() + SECOND) / BATCH_MS) * BATCH_MS;
}

export async function* dueVisits(services: Services, platform: string): AsyncGenerator<Visit> {
  const before = keyOf('visit', platform, sortableTime(services.now() + 1));
  for await (const [key] of visits(services).scan(keyOf('visit', platform, ''), { before })) {
    const [space = '', channel = ''] = partsOf(key).slice(-2);
    yield { key, place: { platform, space, channel } };
  }
}

/** A channel that a wrong clock dealt to has all its visits in the future, so none would come. */
export async function visitChannelsAhead(services: Services, platform: string): Promise<void> {
  for await (const [key, stored] of channels(services).scan(keyOf('channel', platform, ''))) {
    const [space = '', channel = ''] = partsOf(key).slice(-2);
    if (withoutFuture(stored, services.now()) !== stored)
      await bookVisit(services, { platform, space, channel }, services.now());
  }
}
