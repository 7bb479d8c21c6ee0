import type { Place } from '../../contract/app.ts';
import { Postponed } from '../../contract/postponed.ts';
import type { Control, View } from '../../contract/view.ts';
import { NEW_PLAYER, playerRef } from '../../core/player.ts';
import { platformOf, type Services } from '../../core/services.ts';
import { presences } from '../../core/space.ts';
import { button } from '../../reading/controls.ts';
import { HOUR, MINUTE, SECOND } from '../../time.ts';
import { type Words, wordsFor } from '../../words/index.ts';
import type { Span } from '../days/calendar.ts';
import { openDay, scheduleOf } from '../days/channel.ts';
import { channels } from '../days/record.ts';
import { currentSlot } from '../days/today.ts';
import { dailiesOf } from '../record.ts';
import { gameOn } from '../results.ts';
import { alarms, type Reminder, reminderOf, reminders } from './record.ts';
import { type DueDay, dueDay, dueTime, isWakingHour } from './timing.ts';

/** After so many in a row without a game, reminders stop. */
export const MOST_UNANSWERED = 7;

/** A channel sends this many, and then goes to the back of the queue. */
const SENDS_A_TURN = 20;
const RETRY_MS = 10 * MINUTE;
/** How long to wait when the platform is pacing its DMs. */
const PAUSE_MS = 5 * SECOND;

/** The job that sends a channel's reminders. Any number of processes may run it at once. */
export async function sendReminders(services: Services, place: Place): Promise<boolean> {
  const next = await remindChannel(services, place).catch((err: unknown) => {
    services.log.warn({ err }, 'Could not send the reminders of a channel');
    return nextMultiple(RETRY_MS, services.now());
  });
  if (next !== undefined) await alarms.book(services.records, place, next);
  return true;
}

/** Rounded, so that processes which book the same job agree on its time. */
function nextMultiple(ms: number, now: number): number {
  return (Math.floor(now / ms) + 1) * ms;
}

/** Gives the time at which to look again, which is always ahead, unless nobody is left to remind. */
async function remindChannel(services: Services, place: Place): Promise<number | undefined> {
  const { records } = services;
  if (!(await records.hasAny(reminders, place))) return undefined;
  const channel = await records.get(channels.at(place));
  const schedule = scheduleOf(channel);
  const slot = await currentSlot(services, place, channel);
  const day = dueDay(schedule, slot);
  const now = services.now();
  if (now < day.dueAt) return day.dueAt;
  // After an outage or a change of zone, one that is late waits for the morning.
  if (!isWakingHour(schedule, now)) return nextMultiple(HOUR, now);
  // Without a schedule, the day is dealt as soon as someone asks.
  const hasDeal = !channel.schedule || (!schedule.paused && openDay(channel, now) !== undefined);
  const presence = await records.getOr(presences.at(place), undefined);
  const retryAt =
    hasDeal && presence?.present !== false ? await takeTurn(services, place, day) : undefined;
  return retryAt ?? day.closesAt + HOUR;
}

/** Sends some of a day's reminders. Gives the time at which to go on, if any are left. */
async function takeTurn(
  services: Services,
  place: Place,
  day: DueDay,
): Promise<number | undefined> {
  let sent = 0;
  let retryAt: number | undefined;
  for await (const { id, read } of services.records.scan(reminders, place)) {
    const time = timeOf(read(), day);
    if (time === undefined) continue;
    if (time > services.now()) {
      retryAt ??= time;
      continue;
    }
    if (sent === SENDS_A_TURN) return nextMultiple(SECOND, services.now());
    try {
      await remind(services, place, id.user, day);
      sent++;
    } catch (err) {
      if (err instanceof Postponed) return nextMultiple(PAUSE_MS, services.now());
      services.log.warn({ err }, 'Could not send a reminder');
      retryAt = nextMultiple(RETRY_MS, services.now());
    }
  }
  return retryAt;
}

/**
 * The day is noted before the message is sent, so a crash can lose it but never repeat it. If the
 * platform fails, the note is taken back, so that it is tried again and does not count as ignored.
 */
async function remind(services: Services, place: Place, user: string, day: DueDay): Promise<void> {
  const [ref, own, player] = [
    reminderOf(place, user),
    dailiesOf(place, user),
    playerRef({ place, user }),
  ];
  const touchedAt = services.now();
  if (touchedAt >= day.closesAt) return;
  const due = await services.records.transact([ref, own, player], (records) => {
    const old = records.get(ref);
    if (!old || (timeOf(old, day) ?? Infinity) > touchedAt) return undefined;
    const record = records.get(own);
    const hasPlayedSince = (record?.results.at(-1)?.date ?? '') >= (old.date ?? '0');
    const ignored = hasPlayedSince ? 0 : old.unanswered;
    const hasPlayedToday = gameOn(record, day.date) !== undefined;
    const noted = {
      ...old,
      date: day.date,
      touchedAt,
      unanswered: hasPlayedToday ? 0 : ignored + 1,
    };
    if (noted.unanswered > MOST_UNANSWERED) records.remove(ref);
    else records.save(ref, noted);
    if (hasPlayedToday || noted.unanswered > MOST_UNANSWERED) return undefined;
    return {
      old,
      noted,
      language: records.getOr(player, NEW_PLAYER).settings.language ?? old.language,
    };
  });
  if (!due) return;

  const platform = platformOf(services, place);
  const view = reminderView(
    wordsFor(due.language),
    due.noted,
    place,
    day,
    platform.channelUrl?.(place),
  );
  const isDelivered = await platform.sendDirect(place, user, view).catch(async (error: unknown) => {
    await services.records.amend(ref, () => due.old);
    throw error;
  });
  if (!isDelivered) await services.records.amend(ref, (noted) => ({ ...noted, isBlocked: true }));
}

/** Undefined if none is to be sent for that day. */
function timeOf(reminder: Reminder | undefined, day: DueDay): number | undefined {
  if (!reminder || reminder.isBlocked || reminder.date === day.date) return undefined;
  return dueTime(day, reminder.touchedAt);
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
