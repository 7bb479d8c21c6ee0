import { quietly, type Services } from '../call.ts';
import { tend } from '../daily/posting.ts';
import { recordUptime } from '../daily/uptime.ts';
import { dueVisits, type Visit, visits } from '../daily/visits.ts';
import { MINUTE } from '../time.ts';
import { sweepIfDue } from './sweep.ts';

/** Enough that slow channels do not hold up the rest, and few enough to leave the solver room. */
const VISITS_AT_ONCE = 12;

const HEARTBEAT_MS = MINUTE;

/** Returns the function that does all the work that is due. */
export function createTicker(services: Services): () => Promise<void> {
  let lastHeartbeat = -Infinity;

  return async () => {
    const platforms = [...services.platforms.keys()];
    const beats = services.now() - lastHeartbeat >= HEARTBEAT_MS;
    if (beats) {
      lastHeartbeat = services.now();
      for (const platform of platforms)
        await quietly(services, 'record uptime', recordUptime(services, platform));
    }
    await Promise.all(
      platforms.map((platform) =>
        quietly(services, 'read the schedule', payVisits(services, platform)),
      ),
    );
    if (beats) await quietly(services, 'sweep old records', sweepIfDue(services));
  };
}

async function payVisits(services: Services, platform: string): Promise<void> {
  const due = dueVisits(services, platform);
  const work = async (): Promise<void> => {
    for await (const visit of due)
      await quietly(services, 'update a daily post', pay(services, visit));
  };
  const outcomes = await Promise.allSettled(Array.from({ length: VISITS_AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

async function pay(services: Services, { key, place }: Visit): Promise<void> {
  // Another process may have paid it since the scan.
  if ((await visits(services).get(key)) && (await tend(services, place)))
    await visits(services).remove(key);
}
