import { keyOf } from '../../store/records.ts';
import { uptimes } from '../records/formats.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Uptime } from '../records/upkeep.ts';
import type { Services } from '../services.ts';
import { SHORTEST_DAY } from './calendar.ts';

const OUTAGES_KEPT = 100;

function runningAt(uptime: Uptime | undefined, now: number): Uptime {
  if (!uptime) return { v: 1, seenAt: now, outages: [] };
  if (isAhead(uptime, now))
    return { ...uptime, seenAt: now, outages: uptime.outages.filter(([, to]) => to <= now) };
  const gap: Uptime['outages'] = now - uptime.seenAt >= SHORTEST_DAY ? [[uptime.seenAt, now]] : [];
  const outages = [...uptime.outages, ...gap].slice(-OUTAGES_KEPT);
  return { ...uptime, seenAt: Math.max(now, uptime.seenAt), outages };
}

function isAhead({ seenAt }: Uptime, now: number): boolean {
  return seenAt - now >= SHORTEST_DAY;
}

/** True if the clock has been set back since the last time. */
export function recordUptime(services: Services, platform: string): Promise<boolean> {
  const now = services.now();
  const recording = uptimes(services).update(keyOf('uptime', platform), (uptime) => ({
    save: runningAt(uptime, now),
    result: uptime !== undefined && isAhead(uptime, now),
  }));
  return unlessUnreadable(services, recording, false);
}

/** Gives a test for whether the bot was down throughout a stretch of time. */
export async function readDowntime(
  services: Services,
  platform: string,
): Promise<(from: number, to: number) => boolean> {
  const reading = uptimes(services).get(keyOf('uptime', platform));
  const uptime = await unlessUnreadable(services, reading, 'unreadable');
  // It may have been, and a doubt must not cost anyone their streak.
  if (uptime === 'unreadable') return () => true;
  const { outages } = runningAt(uptime, services.now());
  return (from, to) => outages.some(([stopped, resumed]) => stopped < from && resumed >= to);
}
