import type { Finding } from '../../adapters/common/adapter.ts';
import { acceptClock } from '../app/core/clock.ts';
import { upkeepOf } from '../app/index.ts';
import type { Store } from '../store/store.ts';

/** Compares this machine's clock with the latest time that the store has seen. */
export async function examineClock(store: Store, accept: boolean): Promise<Finding> {
  const subject = 'Clock';
  const upkeep = upkeepOf(store, Date.now);
  const { clock } = upkeep;
  await clock.ready();
  const [now, seen] = [clock.system(), clock.now()].map(
    (time) => `${new Date(time).toISOString().slice(0, 16)}Z`,
  );
  if (clock.behindMs() === 0)
    return { subject, ok: true, detail: `It reads ${now}, which agrees with the store.` };
  if (accept) {
    await acceptClock(upkeep);
    return {
      subject,
      ok: true,
      detail: `The store now follows ${now}. A date that was dealt early gets no second deal.`,
    };
  }
  const detail =
    `It reads ${now}, but the store has seen ${seen}, so posts and reminders are waiting. If it is wrong, ` +
    'set it. If it is right, stop the bot, run yukon doctor --accept-clock, and start the bot again.';
  return { subject, ok: false, detail };
}
