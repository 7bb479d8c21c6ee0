import type { View } from '../contract/view.ts';
import { type Call, rewrite, tell } from '../core/call.ts';
import { platformOf } from '../core/services.ts';
import { changeSchedule } from '../daily/index.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { rowsOf } from '../play/views/buttons.ts';
import { button } from '../reading/controls.ts';
import {
  SETUP_DAYS,
  SETUP_HOURS,
  SETUP_ZONES,
  type SetupDays,
  type SetupHour,
  type SetupZone,
} from '../reading/setup-choices.ts';
import type { Words } from '../words/index.ts';

const WEEKDAY_NUMBERS: Record<SetupDays, readonly number[]> = {
  'every-day': [1, 2, 3, 4, 5, 6, 7],
  weekdays: [1, 2, 3, 4, 5],
};

/** Asks an admin for a zone, an hour and the days. Each button carries the answers so far. */
export async function startSetup(call: Call): Handled {
  if (!(await call.isAdmin())) return refuse(call.words.setup.adminsOnly);
  return tell(call, zoneQuestion(call.words, call.place.channel));
}

export async function continueSetup(
  call: Call,
  channel: string,
  zone?: SetupZone,
  hour?: SetupHour,
  days?: SetupDays,
): Handled {
  const { words, place, conversation } = call;
  // A set-up that began on the home page goes on in a DM, of which anyone is an admin.
  const isAdmin =
    channel === place.channel
      ? await call.isAdmin()
      : platformOf(call, place).hasHome && (await conversation.runsSpace?.());
  if (!isAdmin) return refuse(words.setup.adminsOnly);
  if (!zone) return rewrite(call, zoneQuestion(words, channel));
  if (!hour) return rewrite(call, hourQuestion(words, channel, zone));
  if (!days) return rewrite(call, daysQuestion(words, channel, zone, hour));

  await rewrite(call, words.setup.chosen(channel));
  const there = { ...call, place: { ...place, channel }, isAdmin: () => Promise.resolve(true) };
  return changeSchedule(there, { zone, minute: Number(hour) * 60, days: WEEKDAY_NUMBERS[days] });
}

function zoneQuestion({ setup, buttons }: Words, channel: string): View {
  const zones = SETUP_ZONES.map((zone) => button(setup.zones[zone], 'setup-step', channel, zone));
  return {
    lines: [setup.intro(channel), [{ bold: setup.askZone }], setup.otherChoices],
    controls: [...rowsOf(zones), [button(buttons.cancel, 'cancel')]],
  };
}

function hourQuestion({ setup, buttons }: Words, channel: string, zone: SetupZone): View {
  const hours = SETUP_HOURS.map((hour) =>
    button(setup.hour(Number(hour)), 'setup-step', channel, zone, hour),
  );
  return {
    lines: [[{ bold: setup.askHour(setup.zones[zone]) }], setup.otherChoices],
    controls: [hours, [button(buttons.back, 'setup-step', channel)]],
  };
}

function daysQuestion(words: Words, channel: string, zone: SetupZone, hour: SetupHour): View {
  const { setup, buttons } = words;
  const choices = SETUP_DAYS.map((days) =>
    button(setup.days[days], 'setup-step', channel, zone, hour, days),
  );
  return {
    lines: [[{ bold: setup.askDays }], [setup.postsAtOnce]],
    controls: [choices, [button(buttons.back, 'setup-step', channel, zone)]],
  };
}
