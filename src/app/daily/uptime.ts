import { keyOf } from '../../store/records.ts';
import { uptimes } from '../records/formats.ts';
import type { Uptime } from '../records/upkeep.ts';
import type { Services } from '../services.ts';
import { SHORTEST_DAY } from './calendar.ts';

const OUTAGES_KEPT = 100;

function runningAt(uptime: Uptime | undefined, now: number): Uptime {
  if (!uptime) return { v: 1, seenAt: now, outages: [] };
  const gap: Uptime['outages'] = now - uptime.seenAt >= SHORTEST_DAY ? [[uptime.seenAt, now]] : [];
  const outages = [...uptime.outages, ...gap].slice(-OUTAGES_KEPT);
  return { ...uptime, seenAt: Math.max(now, uptime.seenAt), outages };
}

export function recordUptime(services: Services, platform: string): Promise<void> {
  const now = services.now();
  return uptimes(services).update(keyOf('uptime', platform), (uptime) => ({
    save: runningAt(uptime, now),
    result: undefined,
  }));
}

/** Gives a test for whether the bot was down throughout a stretch of time. */
export async function readDowntime(
  services: Services,
  platform: string,
): Promise<(from: number, to: number) => boolean> {
  const { outages } = runningAt(
    await uptimes(services).get(keyOf('uptime', platform)),
    services.now(),
  );
  return (from, to) => outages.some(([stopped, resumed]) => stopped < from && resumed >= to);
}
