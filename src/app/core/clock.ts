import { z } from 'zod';
import { RecordStore } from '../../store/record-store.ts';
import { HOUR, MINUTE } from '../time.ts';
import { defineRecord } from './lifecycle.ts';
import type { Services } from './services.ts';

/** A clock that is behind by no more than this is left to catch up. */
const TOLERANCE_MS = HOUR;
/** The time is saved once a minute, so the last process may have seen up to this much more. */
const UNSAVED_MS = 2 * MINUTE;
/** A shorter gap cannot have hidden a whole day of the daily. */
const SHORTEST_OUTAGE_MS = 12 * HOUR;
const OUTAGES_KEPT = 100;

/** When the bot ran, which also tells a day that players skipped from one that they never had. */
const uptimeSchema = z.object({
  v: z.literal(1),
  /** The latest time that any process has seen. Only `acceptClock` moves it back. */
  seenAt: z.number(),
  outages: z.array(z.tuple([z.number(), z.number()])),
});
type Uptime = z.infer<typeof uptimeSchema>;

export const uptimes = defineRecord({
  name: 'uptime',
  key: ['platform'],
  schema: uptimeSchema,
  age: 'keep',
  forget: 'keep',
  move: 'stay',
  repair: (uptime, now) => ({
    ...uptime,
    seenAt: Math.min(uptime.seenAt, now),
    outages: uptime.outages.filter(([, resumed]) => resumed <= now),
  }),
});

/** The machine's clock, set against the latest time that the store has seen. */
export class Clock {
  /** For short waits, such as a link's lifetime, which must run out even while `now` stands still. */
  readonly system: () => number;
  readonly #records: RecordStore;
  #seenAt: number | undefined;

  constructor(system: () => number, records: RecordStore) {
    this.system = system;
    this.#records = records;
  }

  /** It stands still while the machine's clock is behind. */
  readonly now = (): number => Math.max(this.system(), this.#seenAt ?? -Infinity);

  /** How far the machine's clock is behind, if scheduled work must wait for it. Otherwise 0. */
  behindMs(): number {
    const gap = (this.#seenAt ?? -Infinity) - this.system();
    return gap > TOLERANCE_MS ? gap : 0;
  }

  /** Reads the store's time at first, and again while the clock is behind, to notice a repair. */
  async ready(): Promise<void> {
    if (this.#seenAt !== undefined && this.behindMs() === 0) return;
    let latest = -Infinity;
    for await (const { read } of this.#records.scan(uptimes))
      latest = Math.max(latest, read()?.seenAt ?? latest);
    // A day may have closed, and been revealed, after the last save. Small gaps are replicas' skew.
    this.#seenAt = latest - this.system() > UNSAVED_MS ? latest + UNSAVED_MS : latest;
  }

  /** Notes in the store that the bot is running on a platform. */
  async recordUptime(platform: string): Promise<void> {
    const now = this.system();
    this.#seenAt = Math.max(now, this.#seenAt ?? now);
    const { seenAt } = await this.#records.update(uptimes.at({ platform }), (old) =>
      runningAt(old, now),
    );
    this.#seenAt = Math.max(seenAt, this.#seenAt);
  }
}

/** Gives a test for whether the bot was down throughout a stretch of time. */
export async function readDowntime(
  services: Services,
  platform: string,
): Promise<(from: number, to: number) => boolean> {
  const uptime = await services.records.getOr(uptimes.at({ platform }), 'unreadable');
  // It may have been, and a doubt must not cost anyone their streak.
  if (uptime === 'unreadable') return () => true;
  const { outages } = runningAt(uptime, services.now());
  return (from, to) => outages.some(([stopped, resumed]) => stopped < from && resumed >= to);
}

/**
 * The host says that the machine's clock is right, and so the store's time came from one that was
 * ahead. Each record is corrected as its lifecycle says. Safe to repeat.
 */
export async function acceptClock(
  services: Pick<Services, 'clock' | 'records' | 'recordTypes' | 'jobs'>,
): Promise<void> {
  await services.clock.ready();
  const [now, seenAt] = [services.clock.system(), services.clock.now()];
  for (const { queue } of services.jobs) await queue.bringForward(services.records, now);
  for (const type of services.recordTypes) {
    const { lifecycle } = type;
    if (!lifecycle.repair) continue;
    for await (const { ref, read } of services.records.scan(type)) {
      if (read() === undefined) continue;
      await services.records.amend(ref, (record) => lifecycle.repair?.(record, now, seenAt));
    }
  }
}

function runningAt(uptime: Uptime | undefined, now: number): Uptime {
  if (!uptime) return { v: 1, seenAt: now, outages: [] };
  const gap: Uptime['outages'] =
    now - uptime.seenAt >= SHORTEST_OUTAGE_MS ? [[uptime.seenAt, now]] : [];
  const outages = [...uptime.outages, ...gap].slice(-OUTAGES_KEPT);
  return { ...uptime, seenAt: Math.max(now, uptime.seenAt), outages };
}
