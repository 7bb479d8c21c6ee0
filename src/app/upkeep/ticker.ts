import { recordUptime } from '../daily/uptime.ts';
import { dueVisits, type Visit, visitChannelsAhead } from '../daily/visits.ts';
import { refreshChannel } from '../league/refresh.ts';
import { visits } from '../records/formats.ts';
import { sendDueReminders } from '../reminders/sending.ts';
import { quietly, type Services } from '../services.ts';
import { MINUTE } from '../time.ts';
import { sweepIfDue } from './sweep.ts';

/** Enough that slow channels do not hold up the rest, and few enough to leave the solver room. */
const VISITS_AT_ONCE = 12;

const HEARTBEAT_MS = MINUTE;

/** Returns the function that does all the work that is due. Calls may overlap. */
export function createTicker(services: Services): () => Promise<void> {
  let lastHeartbeat = -Infinity;
  const checked = new Set<string>();
  const busyWorkers = new Map<string, number>();
  const countWorkers = (platform: string, change: number): void =>
    void busyWorkers.set(platform, (busyWorkers.get(platform) ?? 0) + change);

  async function visitDueChannels(platform: string): Promise<void> {
    const due = dueVisits(services, platform);
    const visitAll = async (): Promise<void> => {
      for await (const visit of due)
        await quietly(services, 'update a daily post', makeVisit(services, visit));
    };
    // An earlier tick may still be waiting on a slow channel. This one uses the workers left over.
    const free = VISITS_AT_ONCE - (busyWorkers.get(platform) ?? 0);
    countWorkers(platform, free);
    const worker = (): Promise<void> =>
      quietly(services, 'read the schedule', visitAll()).finally(() => countWorkers(platform, -1));
    await Promise.all(Array.from({ length: free }, worker));
  }

  const reminding = new Set<string>();
  async function remind(platform: string): Promise<void> {
    if (reminding.has(platform)) return;
    reminding.add(platform);
    await quietly(services, 'send reminders', sendDueReminders(services, platform));
    reminding.delete(platform);
  }

  /** The clock may also have been mended while the bot was down, or just before a crash. */
  async function heartbeat(platform: string): Promise<void> {
    if (await recordUptime(services, platform)) checked.delete(platform);
    if (checked.has(platform)) return;
    await visitChannelsAhead(services, platform);
    checked.add(platform);
  }

  return async () => {
    const platforms = [...services.platforms.keys()];
    const beats = Math.abs(services.now() - lastHeartbeat) >= HEARTBEAT_MS;
    if (beats) {
      lastHeartbeat = services.now();
      for (const platform of platforms)
        await quietly(services, 'record uptime', heartbeat(platform));
    }
    await Promise.all(platforms.map(visitDueChannels));
    await Promise.all(platforms.map(remind));
    if (beats) await quietly(services, 'sweep old records', sweepIfDue(services));
  };
}

async function makeVisit(services: Services, { key, place }: Visit): Promise<void> {
  // Another process may have made it since the scan.
  if ((await visits(services).get(key)) && (await refreshChannel(services, place)))
    await visits(services).remove(key);
}
