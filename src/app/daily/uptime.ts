import { z } from 'zod';
import { keyOf } from '../../store/records.ts';
import { recordKind, type Services } from '../call.ts';
import { SHORTEST_DAY } from './calendar.ts';

const OUTAGES_KEPT = 100;

/** When the bot ran, which tells a day that players skipped from one that they never had. */
const uptimeSchema = z.object({
  v: z.literal(1),
  seenAt: z.number(),
  outages: z.array(z.tuple([z.number(), z.number()])),
});
type Uptime = z.infer<typeof uptimeSchema>;

const uptimes = recordKind(uptimeSchema);

function runningAt(uptime: Uptime | undefined, now: number): Uptime {
  if (!uptime) return { v: 1, seenAt: now, outages: [] };
  const gap: Uptime['outages'] = now - uptime.seenAt >= SHORTEST_DAY ? [[uptime.seenAt, now]] : [];
  const outages = [...uptime.outages, ...gap].slice(-OUTAGES_KEPT);
  return { v: 1, seenAt: Math.max(now, uptime.seenAt), outages };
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
