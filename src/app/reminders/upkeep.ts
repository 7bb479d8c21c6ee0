import { keyOf, partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import { alarms, reminders } from '../records/formats.ts';
import { reminderKey, spacePrefix } from '../records/keys.ts';
import type { Caller, Services } from '../services.ts';
import { setAlarmSoon } from './alarms.ts';

/** By key alone, so that those that cannot be read go too. */
export async function forgetReminders(caller: Caller, everywhere: boolean): Promise<void> {
  const { place, user, store } = caller;
  const prefix = everywhere
    ? keyOf('reminder', place.platform, '')
    : spacePrefix('reminder', place);
  for await (const [key] of store.scan(prefix)) {
    if (partsOf(key).at(-1) === user) await reminders(caller).remove(key);
  }
}

/** Safe to repeat. */
export async function moveReminders(services: Services, from: Place, to: Place): Promise<void> {
  for await (const [key, reminder] of reminders(services).scan(reminderKey(from, ''))) {
    await setAlarmSoon(services, to);
    const moved = reminderKey(to, partsOf(key).at(-1) ?? '');
    await reminders(services).create(moved, reminder);
    await reminders(services).remove(key);
  }
}

/** An alarm that was set by a clock far ahead would silence its channel, so each gets a new one. */
export async function renewAlarms(services: Services): Promise<void> {
  for await (const [key] of reminders(services).scan(keyOf('reminder', ''))) {
    const [, platform = '', space = '', channel = ''] = partsOf(key);
    if (services.platforms.has(platform))
      await setAlarmSoon(services, { platform, space, channel });
  }
}

/** Drops what has not fallen due since `oldest`, as on a platform that is no longer connected. */
export async function sweepReminders(services: Services, oldest: number): Promise<void> {
  await reminders(services).sweep(keyOf('reminder', ''), (reminder) =>
    reminder.touchedAt < oldest ? undefined : reminder,
  );
  await alarms(services).sweep(keyOf('alarm', ''), (alarm, key) =>
    Number(partsOf(key)[2]) < oldest ? undefined : alarm,
  );
}
