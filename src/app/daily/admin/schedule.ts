import type { Options } from '../../contract/commands.ts';
import { type Call, rewrite, tell } from '../../core/call.ts';
import { quietly } from '../../core/services.ts';
import { asAdmin, type Handled, type Refusal, refuse } from '../../play/reply.ts';
import { dangerous } from '../../play/views/buttons.ts';
import { button, MAX_ID_LENGTH } from '../../reading/controls.ts';
import { packChange } from '../../reading/packed-change.ts';
import { readSchedule, type ScheduleChange } from '../../reading/schedule.ts';
import { MINUTES_A_DAY } from '../../reading/time.ts';
import { matchZones } from '../../reading/zones.ts';
import { refreshSoon } from '../days/channel.ts';
import { channels } from '../days/record.ts';
import { saveSchedule, stopSchedule } from '../days/schedule.ts';
import { refreshChannel } from '../post/refresh.ts';
import { rescheduleReminders } from '../reminders/record.ts';
import { statusView } from './status.ts';

const MAX_LABEL_LENGTH = 30;

/** `admin daily`. */
export async function scheduleDaily(call: Call, options: Options): Handled {
  const read = readSchedule(options);
  return 'problem' in read ? refuse(call.words.reading.problem(read.problem)) : apply(call, read);
}

/** Applies a change to the player's channel, if they are an admin, and answers with the status. */
export function changeSchedule(call: Call, change: ScheduleChange): Handled {
  return asAdmin(call, () => apply(call, change));
}

/** The answer to being asked which zone was meant. */
export async function chooseZone(call: Call, rest: ScheduleChange, typed: string): Handled {
  const [zone, other] = matchZones(typed);
  const isSound = zone !== undefined && other === undefined && (rest.minute ?? 0) < MINUTES_A_DAY;
  if (!isSound) return refuse(call.words.general.unknownButton);
  return changeSchedule(call, { ...rest, zone });
}

export function showStatus(call: Call): Handled {
  return unlessDamaged(call, async () => {
    // Looking also checks that the post is still there.
    if ((await call.records.get(channels.at(call.place))).schedule)
      await refreshSoon(call.records, call.place, call.now());
    return tell(call, await statusView(call));
  });
}

export function stopDaily(call: Call): Handled {
  return unlessDamaged(call, async () => {
    const wasOn = await stopSchedule(call, call.place);
    return tell(call, wasOn ? call.words.league.admin.stopped : await statusView(call));
  });
}

/** Deletes the channel's record if it cannot be read. The players' own records stay. */
export async function startAfresh(call: Call): Handled {
  const ref = channels.at(call.place);
  const wasDamaged = await call.records.transact([ref], (records) => {
    const isDamaged = !records.getOr(ref, false);
    if (isDamaged) records.remove(ref);
    return isDamaged;
  });
  return rewrite(call, wasDamaged ? call.words.league.admin.afresh : await statusView(call));
}

function apply(call: Call, change: ScheduleChange): Handled {
  const { place, words } = call;
  return unlessDamaged(call, async () => {
    const channel = await call.records.get(channels.at(place));
    if (change.minute === undefined && !channel.schedule && !channel.stopped)
      return refuse(words.league.admin.needsTime);
    if (change.zoneChoices) return askForZone(call, change, change.zoneChoices);
    await saveSchedule(call, place, channel, change, call.spaceLocale);
    await rescheduleReminders(call, place);
    await quietly(call, 'post a daily deal', refreshChannel(call, place));
    return tell(call, await statusView(call));
  });
}

function askForZone({ words }: Call, change: ScheduleChange, zones: readonly string[]): Refusal {
  const rest = packChange(change);
  const choices = zones.map((zone) => button(zone.slice(-MAX_LABEL_LENGTH), 'zone', rest, zone));
  // With a very long name for a role, the zone has to be typed.
  const fits = choices.every(({ id }) => id.length <= MAX_ID_LENGTH);
  return refuse({
    lines: [[words.league.admin.whichZone(change.typed ?? '', zones)]],
    controls: fits ? [choices] : undefined,
  });
}

async function unlessDamaged(call: Call, handle: () => Handled): Handled {
  if (await call.records.getOr(channels.at(call.place), false)) return handle();
  const { admin, buttons } = call.words.league;
  return refuse({
    lines: [[admin.damaged]],
    controls: [
      [
        dangerous(button(buttons.startAfresh, 'afresh')),
        button(call.words.buttons.cancel, 'cancel'),
      ],
    ],
  });
}
