import { setTimeout } from 'node:timers/promises';
import { InFlight } from '../../../adapters/common/in-flight.ts';

/**
 * Calls `tick` now and every `pauseMs`, without waiting for the last call: one slow channel must
 * not make the others late. Resolves after the last one.
 */
export async function keepTicking(
  tick: () => Promise<void>,
  pauseMs: number,
  signal: AbortSignal,
): Promise<void> {
  const ticks = new InFlight();
  while (!signal.aborted) {
    void ticks.track(tick());
    await setTimeout(pauseMs, undefined, { signal }).catch(() => undefined);
  }
  await ticks.drained();
}
