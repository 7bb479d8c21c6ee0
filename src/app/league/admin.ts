import { asAdmin, type Call, type Declined, type Handled, tell } from '../chat/call.ts';
import type { Options } from '../contract/commands.ts';
import type { Line, Part } from '../contract/view.ts';
import { addDays, localDate, type Rollover, type Span, spanOf } from '../daily/calendar.ts';
import { openDay, readChannel, withDay } from '../daily/channel.ts';
import { currentSlot, ensureToday } from '../daily/today.ts';
import { refreshSoon } from '../daily/visits.ts';
import { button } from '../reading/controls.ts';
import { type Channel, NEW_CHANNEL } from '../records/channel.ts';
import { channels } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import { quietly } from '../services.ts';
import { HOUR } from '../time.ts';
import { either, quote, refuse } from './old-words.ts';
import { refreshChannel } from './posting.ts';
import { readSchedule, type ScheduleChange } from '../reading/schedule.ts';
import { formatTime, MINUTES_A_DAY } from '../reading/time.ts';

const MAX_ZONE_CHOICES = 5;

export async function scheduleDaily(call: Call, options: Options): Handled {
  const read = readSchedule(options);
  if ('problem' in read) return refuse(...call.words.reading.problem(read.problem));
  const { minute, zone, zoneChoices, typed = '' } = read;
  if (minute === undefined) return refuse('That needs the time. Such as 9am or 21:30.');
  if (zoneChoices) return askForZone(minute, typed, zoneChoices);
  const { schedule } = await readChannel(call, call.place);
  return setSchedule(call, { minute, zone: zone ?? schedule?.zone ?? 'UTC' });
}

/** Applies a change to the caller's channel, if they are an admin, and answers with the status. */
export function changeSchedule(call: Call, change: ScheduleChange): Handled {
  return asAdmin(call, async () => {
    const { schedule } = await readChannel(call, call.place);
    const { minute = schedule?.minute, zone = schedule?.zone ?? 'UTC' } = change;
    if (minute === undefined) return refuse('That needs the time. Such as 9am or 21:30.');
    const { days, difficulty, rules, hints, role } = { ...schedule, ...change };
    const next = { minute, zone, days, difficulty, rules, hints, role: role ?? undefined };
    return setSchedule(call, next);
  });
}

/** The answer to `askForZone`. */
export function chooseZone(call: Call, minute: number, zone: string): Handled {
  return scheduleDaily(call, { time: minute < MINUTES_A_DAY ? formatTime(minute) : '', zone });
}

function askForZone(minute: number, typed: string, candidates: readonly string[]): Declined {
  const zones = candidates.slice(0, MAX_ZONE_CHOICES);
  if (zones.length === 0) {
    return refuse(
      `I don't know the zone ${quote(typed)}. Try a big city, such as Berlin, or UTC+2.`,
    );
  }
  return {
    declined: {
      lines: [[`By ${quote(typed)}, do you mean ${either(zones)}?`]],
      controls: [zones.map((zone) => button(zone.slice(-30), 'schedule', String(minute), zone))],
    },
  };
}

async function setSchedule(call: Call, rollover: Rollover): Handled {
  const { place } = call;
  // Dealt under the old schedule, which alone can say whether a day was skipped.
  await ensureToday(call, place, firstSpan(rollover, await readChannel(call, place), call.now()));
  // Booked before the change, so that a tick finishes the job if anything below fails.
  await refreshSoon(call, place);
  const now = call.now();
  await channels(call).update(channelKey(place), (channel = NEW_CHANNEL) => ({
    save: withSchedule(channel, rollover, now),
    result: undefined,
  }));
  await quietly(call, 'post a daily deal', refreshChannel(call, place));
  return tell(call, { lines: await statusLines(call) });
}

/** Today's local date, unless that has had its deal or would close within the hour. */
function firstSpan(rollover: Rollover, { days: [latest] }: Channel, now: number): Span {
  let span = spanOf(rollover, localDate(rollover, now));
  while (span.closesAt < now + HOUR || (latest && span.date <= latest.date)) {
    span = spanOf(rollover, addDays(span.date, 1));
  }
  return span;
}

/** An open day keeps its deal and its date, and only ever closes later. */
function withSchedule(channel: Channel, rollover: Rollover, now: number): Channel {
  const scheduled = { ...channel, schedule: rollover };
  const day = openDay(channel, now);
  if (!day) return scheduled;
  const closesAt = Math.max(day.closesAt, spanOf(rollover, day.date).closesAt);
  return withDay(scheduled, day.date, closesAt > day.closesAt ? { closesAt, extended: true } : {});
}

export async function showStatus(call: Call): Handled {
  // Looking also checks that the post is still there.
  if ((await readChannel(call, call.place)).schedule) await refreshSoon(call, call.place);
  return tell(call, { lines: await statusLines(call) });
}

export async function stopDaily(call: Call): Handled {
  const wasOn = await channels(call).update(channelKey(call.place), (channel) => ({
    save: channel?.schedule && { ...channel, schedule: undefined },
    result: channel?.schedule !== undefined,
  }));
  if (!wasOn) return tell(call, { lines: await statusLines(call) });
  const line = [
    "The daily post is off. Today's deal runs to its end, and ",
    { code: '/yukon daily' },
    ' still works.',
  ];
  return tell(call, { lines: [line] });
}

async function statusLines(call: Call): Promise<Line[]> {
  const channel = await readChannel(call, call.place);
  const { schedule } = channel;
  const command: Part = { command: { name: 'admin daily' } };
  if (!schedule)
    return [['There is no daily post here. Turn it on with ', command, ', a time and a zone.']];
  const when = `${formatTime(schedule.minute)} ${schedule.zone}`;
  if (schedule.paused) {
    return [
      [{ bold: 'The daily post is paused.' }, ` ${call.words.remedies[schedule.paused.remedy]}`],
      ['Then run ', command, ` again, or wait for my next try at ${when}.`],
    ];
  }
  const { closesAt } = await currentSlot(call, call.place, channel);
  return [
    [{ bold: 'The daily post is on' }, `, every day at ${when}.`],
    openDay(channel, call.now())?.post
      ? ['Next post: ', { time: closesAt }, '.']
      : ["Today's deal isn't posted yet. I'll keep trying."],
  ];
}
