import type { Place } from '../../contract/app.ts';
import type { Line } from '../../contract/view.ts';
import { type Call, rewrite, tell } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { platformOf } from '../../core/services.ts';
import { type Handled, refuse } from '../../play/reply.ts';
import { wordsFor } from '../../words/index.ts';
import { scheduleOf } from '../days/channel.ts';
import { channels, NEW_CHANNEL } from '../days/record.ts';
import { currentSlot } from '../days/today.ts';
import { reminderOf, setAlarmSoon } from './record.ts';
import { stopButton } from './sending.ts';
import { dueDay, dueTime } from './timing.ts';

/** Asking again leaves it on, so that a double tap does not undo itself. */
export async function startReminders(call: Call): Handled {
  const { place, words } = call;
  const [ref, now] = [reminderOf(place, call.user), call.now()];
  const fresh = {
    v: 1,
    language: wordsFor(call.locale).tag,
    touchedAt: now,
    unanswered: 0,
    isBlocked: undefined,
  } as const;
  const old = await call.records.transact([ref], (records) => {
    const stored = records.getOr(ref, undefined);
    records.overwrite(ref, { ...stored, ...fresh });
    setAlarmSoon(records, place, now);
    return stored;
  });
  const channel = await call.records.getOr(channels.at(place), NEW_CHANNEL);
  const day = dueDay(scheduleOf(channel), await currentSlot(call, place, channel));
  const isTooLate = old?.date !== day.date && dueTime(day, now) === undefined;
  const { on, alreadyOn, openDms, fromNextDeal } = words.reminders;
  return tell(call, {
    lines: [
      ...(old?.isBlocked ? [on, [openDms]] : [old ? alreadyOn : on]),
      ...(isTooLate ? [[fromNextDeal]] : []),
    ],
    controls: [[stopButton(words, place)]],
  });
}

/** Tells a player, once, that their reminders stopped because their DMs are closed. */
export function closedDmsNote(
  { records: all, user, words }: Context,
  place: Place,
): Promise<Line | undefined> {
  const ref = reminderOf(place, user);
  return all.transact([ref], (records) => {
    if (!records.getOr(ref, undefined)?.isBlocked) return undefined;
    records.remove(ref);
    return words.reminders.dmsClosed;
  });
}

/** The button names the daily's place, because a DM may be a space of its own. */
export async function stopReminders(call: Call, space: string, channel: string): Handled {
  const { place, words } = call;
  if (space !== place.space && !platformOf(call, place).sharesUsers)
    return refuse(words.general.unknownButton);
  await call.records.remove(reminderOf({ ...place, space, channel }, call.user));
  return rewrite(call, words.reminders.off(channel));
}
