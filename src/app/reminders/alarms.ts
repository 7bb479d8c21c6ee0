import { keyOf, partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import { alarms } from '../records/formats.ts';
import { sortableTime } from '../records/keys.ts';
import type { Services } from '../services.ts';
import { MINUTE } from '../time.ts';

/**
 * Only a channel with reminders has an alarm, and each alarm sets the next. Its key starts with the
 * time, so a tick reads only what is due. A needless one does no harm.
 */
export async function setAlarm(services: Services, place: Place, at: number): Promise<void> {
  const key = keyOf('alarm', place.platform, sortableTime(at), place.space, place.channel);
  await alarms(services).create(key, { v: 1 });
}

/** Called before a reminder is saved, so that no crash can leave one without an alarm. */
export function setAlarmSoon(services: Services, place: Place): Promise<void> {
  return setAlarm(services, place, (Math.ceil(services.now() / MINUTE) + 1) * MINUTE);
}

/** By key alone, so that a damaged alarm still rings. */
export async function* dueAlarms(
  services: Services,
  platform: string,
): AsyncGenerator<{ key: string; place: Place }> {
  const before = keyOf('alarm', platform, sortableTime(services.now() + 1));
  for await (const [key] of services.store.scan(keyOf('alarm', platform, ''), { before })) {
    const [space = '', channel = ''] = partsOf(key).slice(-2);
    yield { key, place: { platform, space, channel } };
  }
}
