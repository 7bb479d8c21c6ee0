import { keyOf, partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import type { Control, View } from '../contract/view.ts';
import type { Span } from '../daily/calendar.ts';
import { openDay, readChannel, scheduleOf } from '../daily/channel.ts';
import { gameOn } from '../daily/results.ts';
import { currentSlot } from '../daily/today.ts';
import { chosenLanguage } from '../players/player.ts';
import { button } from '../reading/controls.ts';
import { alarms, dailies, presences, reminders } from '../records/formats.ts';
import { dailyKey, reminderKey } from '../records/keys.ts';
import type { Reminder } from '../records/reminder.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import { platformOf, quietly, type Services } from '../services.ts';
import { HOUR, MINUTE } from '../time.ts';
import { type Words, wordsFor } from '../words/index.ts';
import { dueAlarms, setAlarm } from './alarms.ts';
import { isWakingHour, reminderTime } from './timing.ts';

/** After so many in a row without a game, reminders stop. */
export const MOST_UNANSWERED = 7;

const RETRY_MS = 10 * MINUTE;

interface DueDay extends Span {
  readonly dueAt: number;
}

/** Sends the reminders that are due. Any number of processes may do so at once. */
export async function sendDueReminders(services: Services, platform: string): Promise<void> {
  for await (const { key, place } of dueAlarms(services, platform)) {
    const next = await remindChannel(services, place).catch((error: unknown) => {
      services.log.warn({ err: error }, 'Could not send the reminders of a channel');
      return (Math.floor(services.now() / RETRY_MS) + 1) * RETRY_MS;
    });
    if (next !== undefined) await setAlarm(services, place, next);
    await alarms(services).remove(key);
  }
}

/** Gives the time at which to look again, which is always ahead, unless nobody is left to remind. */
async function remindChannel(services: Services, place: Place): Promise<number | undefined> {
  const users: string[] = [];
  for await (const [key] of reminders(services).scan(reminderKey(place, '')))
    users.push(partsOf(key).at(-1) ?? '');
  if (users.length === 0) return undefined;

  const channel = await readChannel(services, place);
  const schedule = scheduleOf(channel);
  const slot = await currentSlot(services, place, channel);
  const day = { ...slot, dueAt: reminderTime(schedule, slot.date) };
  const now = services.now();
  if (now < day.dueAt) return day.dueAt;
  // After an outage or a change of zone, one that is late waits for the morning.
  if (!isWakingHour(schedule, now)) return (Math.floor(now / HOUR) + 1) * HOUR;
  // Without a schedule, the day is dealt as soon as someone asks.
  const hasDeal = !channel.schedule || (!schedule.paused && openDay(channel, now) !== undefined);
  const asked = presences(services).get(keyOf('space', place.platform, place.space));
  const presence = await unlessUnreadable(services, asked, undefined);
  if (hasDeal && presence?.present !== false) {
    for (const user of users)
      await quietly(services, 'send a reminder', remind(services, place, user, day));
  }
  return day.closesAt + HOUR;
}

/** The day is noted before the message is sent, so a crash can lose it but never repeat it. */
async function remind(services: Services, place: Place, user: string, day: DueDay): Promise<void> {
  const key = reminderKey(place, user);
  const record = await dailies(services).get(dailyKey(place, user));
  const lastPlayed = record?.results.at(-1)?.date;
  const touchedAt = services.now();
  if (touchedAt >= day.closesAt) return;
  const due = await reminders(services).update<Reminder | undefined>(key, (old) => {
    if (!old || old.date === day.date || wasAskedLate(old, day)) return { result: undefined };
    const noted = { ...old, date: day.date, touchedAt, unanswered: 0 };
    if (gameOn(record, day.date)) return { save: noted, result: undefined };
    const ignored = lastPlayed !== undefined && lastPlayed >= (old.date ?? '') ? 0 : old.unanswered;
    if (ignored >= MOST_UNANSWERED) return { remove: true, result: undefined };
    const save = { ...noted, unanswered: ignored + 1 };
    return { save, result: save };
  });
  if (!due) return;
  const platform = platformOf(services, place);
  const words = wordsFor((await chosenLanguage(services, place, user)) ?? due.language);
  const view = reminderView(words, due, place, day, platform.channelUrl?.(place));
  if (!(await platform.sendDirect(place, user, view))) await reminders(services).remove(key);
}

/** Someone who asked after the day's reminders fell due has just seen its deal. */
function wasAskedLate({ touchedAt }: Reminder, { dueAt, closesAt }: DueDay): boolean {
  return touchedAt > dueAt && touchedAt <= closesAt;
}

function reminderView(
  words: Words,
  reminder: Reminder,
  place: Place,
  day: Span,
  url?: string,
): View {
  const { due, last, play, goToChannel } = words.reminders;
  const start = url
    ? { id: 'link', label: goToChannel, url }
    : button(play, 'today', place.channel);
  return {
    lines: [
      due(place.channel, day.closesAt),
      ...(reminder.unanswered >= MOST_UNANSWERED ? [[last]] : []),
    ],
    controls: [[start, stopButton(words, place)]],
    language: words.tag,
  };
}

export function stopButton(words: Words, { space, channel }: Place): Control {
  return button(words.reminders.stop, 'stop-reminders', space, channel);
}
