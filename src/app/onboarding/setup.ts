import type { View } from '../contract/view.ts';
import { type Call, rewrite, runsSpace, tell } from '../core/call.ts';
import { platformOf } from '../core/services.ts';
import { spaceSettings } from '../core/space.ts';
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
  return tell(call, await zoneQuestion(call, call.place.channel));
}

export async function continueSetup(
  call: Call,
  channel: string,
  zone?: SetupZone,
  hour?: SetupHour,
  days?: SetupDays,
): Handled {
  const { words, place } = call;
  if (!(await maySetUp(call, channel))) return refuse(words.setup.adminsOnly);
  if (!zone) return rewrite(call, await zoneQuestion(call, channel));
  if (!hour) return rewrite(call, hourQuestion(words, channel, zone));
  if (!days) return rewrite(call, daysQuestion(words, channel, zone, hour));

  await rewrite(call, words.setup.chosen(channel));
  const there = { ...call, place: { ...place, channel }, isAdmin: () => Promise.resolve(true) };
  return changeSchedule(there, { zone, minute: Number(hour) * 60, days: WEEKDAY_NUMBERS[days] });
}

/** The step that chooses the games channel, after which the set-up goes on for that channel. */
export async function chooseGamesChannel(
  call: Call,
  current: string,
  step: 'ask' | 'keep' | 'pick',
): Handled {
  const { words, input } = call;
  if (!(await runsSpace(call)) || !(await maySetUp(call, current)))
    return refuse(words.spaceSettings.adminsOnly);
  const picked = input.kind === 'click' ? input.picked : undefined;
  const channel = step === 'keep' ? current : picked;
  if (channel === undefined) return rewrite(call, channelQuestion(words, current));
  const space = await call.records.update(spaceSettings.at(call.place), (before) => ({
    ...before,
    channel,
  }));
  return rewrite(call, await zoneQuestion({ ...call, space }, channel));
}

/**
 * Another channel takes someone who runs the space, and must be known to belong to it. A set-up
 * that began on the home page goes on in a DM, of which anyone is an admin.
 */
async function maySetUp(call: Call, channel: string): Promise<boolean> {
  if (channel === call.place.channel) return call.isAdmin();
  const isInSpace = channel === call.space.channel || platformOf(call, call.place).hasHome;
  return isInSpace === true && runsSpace(call);
}

function channelQuestion({ gamesChannel, buttons }: Words, channel: string): View {
  const picker = button(gamesChannel.pick, 'setup-channel', channel, 'pick');
  return {
    lines: [gamesChannel.ask(channel), [gamesChannel.purpose]],
    controls: [
      [
        button(gamesChannel.keep, 'setup-channel', channel, 'keep'),
        button(buttons.back, 'setup-step', channel),
      ],
      [{ ...picker, picksChannel: true }],
    ],
  };
}

async function zoneQuestion(call: Call, channel: string): Promise<View> {
  const { setup, gamesChannel, buttons } = call.words;
  const zones = SETUP_ZONES.map((zone) => button(setup.zones[zone], 'setup-step', channel, zone));
  const choose = button(gamesChannel.choose, 'setup-channel', channel, 'ask');
  return {
    lines: [
      ...(channel === call.space.channel ? [gamesChannel.is(channel)] : []),
      setup.intro(channel),
      [{ bold: setup.askZone }],
      setup.otherChoices,
    ],
    controls: [
      ...rowsOf(zones),
      [...((await runsSpace(call)) ? [choose] : []), button(buttons.cancel, 'cancel')],
    ],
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
