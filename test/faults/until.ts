import { setTimeout as sleep } from 'node:timers/promises';

/** Far longer than any recovery takes, so that a busy machine is not taken for a stuck bot. */
const GIVE_UP_MS = 60_000;

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + GIVE_UP_MS;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(2);
  }
}
