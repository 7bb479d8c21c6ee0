import { quietly, type Services } from '../call.ts';
import { tend } from '../daily/posting.ts';
import { recordUptime } from '../daily/uptime.ts';
import { dueVisits, type Visit, visits } from '../daily/visits.ts';
import { MINUTE } from '../time.ts';
import { sweepIfDue } from './sweep.ts';

/** Enough that slow channels do not hold up the rest, and few enough to leave the solver room. */
const VISITS_AT_ONCE = 12;

const HEARTBEAT_MS = MINUTE;

/** Returns the function that does all the work that is due. Calls may overlap. */
export function createTicker(services: Services): () => Promise<void> {
  let lastHeartbeat = -Infinity;
  const workers = new Map<string, number>();
  const hire = (platform: string, change: number): void =>
    void workers.set(platform, (workers.get(platform) ?? 0) + change);

  async function payVisits(platform: string): Promise<void> {
    const due = dueVisits(services, platform);
    const work = async (): Promise<void> => {
      for await (const visit of due)
        await quietly(services, 'update a daily post', pay(services, visit));
    };
    // An earlier tick may still be waiting on a slow channel. This one uses the workers left over.
    const free = VISITS_AT_ONCE - (workers.get(platform) ?? 0);
    hire(platform, free);
    const shift = (): Promise<void> =>
      quietly(services, 'read the schedule', work()).finally(() => hire(platform, -1));
    await Promise.all(Array.from({ length: free }, shift));
  }

  return async () => {
    const platforms = [...services.platforms.keys()];
    const beats = services.now() - lastHeartbeat >= HEARTBEAT_MS;
    if (beats) {
      lastHeartbeat = services.now();
      for (const platform of platforms)
        await quietly(services, 'record uptime', recordUptime(services, platform));
    }
    await Promise.all(platforms.map(payVisits));
    if (beats) await quietly(services, 'sweep old records', sweepIfDue(services));
  };
}

async function pay(services: Services, { key, place }: Visit): Promise<void> {
  // Another process may have paid it since the scan.
  if ((await visits(services).get(key)) && (await tend(services, place)))
    await visits(services).remove(key);
}
