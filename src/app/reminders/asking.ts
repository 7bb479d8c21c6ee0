import { type Call, decline, type Handled, rewrite, tell } from '../chat/call.ts';
import { reminders } from '../records/formats.ts';
import { reminderKey } from '../records/keys.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import { platformOf } from '../services.ts';
import { wordsFor } from '../words/index.ts';
import { setAlarmSoon } from './alarms.ts';
import { stopButton } from './sending.ts';

/** Asking again leaves it on, so that a double tap does not undo itself. */
export async function startReminders(call: Call): Handled {
  const { place, words } = call;
  const key = reminderKey(place, call.user);
  const language = wordsFor(call.locale).tag;
  const fresh = { v: 1, language, touchedAt: call.now(), unanswered: 0 } as const;
  await setAlarmSoon(call, place);
  const turnOn = (): Promise<boolean> =>
    reminders(call).update(key, (old) => ({ save: { ...old, ...fresh }, result: !!old }));
  const wasOn = await unlessUnreadable(call, turnOn(), undefined);
  if (wasOn === undefined) await reminders(call).remove(key).then(turnOn);
  return tell(call, {
    lines: [wasOn ? words.reminders.alreadyOn : words.reminders.on],
    controls: [[stopButton(words, place)]],
  });
}

/** The button names the daily's place, because a DM may be a space of its own. */
export async function stopReminders(call: Call, space: string, channel: string): Handled {
  const { place, words } = call;
  if (space !== place.space && !platformOf(call, place).sharesUsers)
    return decline(words.general.unknownButton);
  await reminders(call).remove(reminderKey({ ...place, space, channel }, call.user));
  return rewrite(call, words.reminders.off(channel));
}
