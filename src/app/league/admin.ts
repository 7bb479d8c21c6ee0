import {
  asAdmin,
  type Call,
  decline,
  type Declined,
  type Handled,
  rewrite,
  tell,
} from '../chat/call.ts';
import type { Options } from '../contract/commands.ts';
import { readChannel } from '../daily/channel.ts';
import { saveSchedule, stopSchedule } from '../daily/schedule.ts';
import { refreshSoon } from '../daily/visits.ts';
import { button, MAX_ID_LENGTH } from '../reading/controls.ts';
import { packChange } from '../reading/packed-change.ts';
import { readSchedule, type ScheduleChange } from '../reading/schedule.ts';
import { MINUTES_A_DAY } from '../reading/time.ts';
import { matchZones } from '../reading/zones.ts';
import { isReadable } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import { quietly } from '../services.ts';
import { dangerous } from '../views/buttons.ts';
import { refreshChannel } from './refresh.ts';
import { statusView } from './status.ts';

const MAX_LABEL_LENGTH = 30;

/** `admin daily`. */
export async function scheduleDaily(call: Call, options: Options): Handled {
  const read = readSchedule(options);
  return 'problem' in read ? decline(call.words.reading.problem(read.problem)) : apply(call, read);
}

/** Applies a change to the caller's channel, if they are an admin, and answers with the status. */
export function changeSchedule(call: Call, change: ScheduleChange): Handled {
  return asAdmin(call, () => apply(call, change));
}

/** The answer to being asked which zone was meant. */
export async function chooseZone(call: Call, rest: ScheduleChange, typed: string): Handled {
  const [zone, other] = matchZones(typed);
  const isSound = zone !== undefined && other === undefined && (rest.minute ?? 0) < MINUTES_A_DAY;
  if (!isSound) return decline(call.words.general.unknownButton);
  return changeSchedule(call, { ...rest, zone });
}

export function showStatus(call: Call): Handled {
  return unlessDamaged(call, async () => {
    // Looking also checks that the post is still there.
    if ((await readChannel(call, call.place)).schedule) await refreshSoon(call, call.place);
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
  const key = channelKey(call.place);
  const wasDamaged = await call.store.update(key, (stored) => {
    const remove = stored !== undefined && !isReadable(key, stored);
    return { remove, result: remove };
  });
  return rewrite(call, wasDamaged ? call.words.league.admin.afresh : await statusView(call));
}

function apply(call: Call, change: ScheduleChange): Handled {
  const { place, words } = call;
  return unlessDamaged(call, async () => {
    const channel = await readChannel(call, place);
    if (change.minute === undefined && !channel.schedule && !channel.stopped)
      return decline(words.league.admin.needsTime);
    if (change.zoneChoices) return askForZone(call, change, change.zoneChoices);
    await saveSchedule(call, place, channel, change, call.spaceLocale);
    await quietly(call, 'post a daily deal', refreshChannel(call, place));
    return tell(call, await statusView(call));
  });
}

function askForZone({ words }: Call, change: ScheduleChange, zones: readonly string[]): Declined {
  const rest = packChange(change);
  const choices = zones.map((zone) => button(zone.slice(-MAX_LABEL_LENGTH), 'zone', rest, zone));
  // With a very long name for a role, the zone has to be typed.
  const fits = choices.every(({ id }) => id.length <= MAX_ID_LENGTH);
  return decline({
    lines: [[words.league.admin.whichZone(change.typed ?? '', zones)]],
    controls: fits ? [choices] : undefined,
  });
}

async function unlessDamaged(call: Call, handle: () => Handled): Handled {
  if (await unlessUnreadable(call, readChannel(call, call.place), false)) return handle();
  const { admin, buttons } = call.words.league;
  return decline({
    lines: [[admin.damaged]],
    controls: [
      [
        dangerous(button(buttons.startAfresh, 'afresh')),
        button(call.words.buttons.cancel, 'cancel'),
      ],
    ],
  });
}
