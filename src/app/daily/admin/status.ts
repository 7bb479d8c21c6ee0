import type { Control, Line, View } from '../../contract/view.ts';
import type { Call } from '../../core/call.ts';
import { platformOf } from '../../core/services.ts';
import { button } from '../../reading/controls.ts';
import { formatTime } from '../../reading/time.ts';
import type { Words } from '../../words/index.ts';
import { checkRole } from '../champion.ts';
import { localDate, opening, spanAt } from '../days/calendar.ts';
import { openDay, rulesOf } from '../days/channel.ts';
import { isSameGame, wantedOn } from '../days/deals.ts';
import { type Channel, channels, type Day, type Schedule } from '../days/record.ts';

const EXCLUDED_NAMED = 10;

export async function statusView(call: Call): Promise<View> {
  const { admin } = call.words.league;
  const channel = await call.records.get(channels.at(call.place));
  const { schedule, stopped } = channel;
  const excluded = excludedLines(call.words, channel);
  if (!schedule)
    return { lines: [stopped ? admin.off(whenOf(stopped)) : admin.never, ...excluded] };

  const when = whenOf(schedule);
  const roles = [...(await pingLines(call, schedule)), ...(await checkRole(call, call.space))];
  if (schedule.paused) {
    const { remedy } = schedule.paused;
    return {
      lines: [admin.paused(call.words.remedies[remedy]), admin.retry(when), ...roles, ...excluded],
      controls: remedy === 'invite-to-server' ? inviteLink(call) : undefined,
    };
  }
  const day = openDay(channel, call.now());
  return {
    lines: [
      admin.on(when),
      ...(call.clock.behindMs() > 0 ? [[admin.clockBehind]] : []),
      ...(day?.post ? nextPost(call, schedule, day) : [[admin.notPosted]]),
      ...settingsLines(call.words, schedule, day),
      ...roles,
      ...excluded,
    ],
  };
}

function whenOf({ minute, zone, days }: Schedule): {
  time: string;
  zone: string;
  days?: readonly number[];
} {
  return { time: formatTime(minute), zone, days };
}

function nextPost(call: Call, schedule: Schedule, { closesAt }: Day): Line[] {
  const { admin } = call.words.league;
  const isUsualHour = closesAt === opening(schedule, localDate(schedule, closesAt));
  if (!isUsualHour) return [admin.nextPost(closesAt), [admin.offTheHour]];
  const isSoonest = closesAt === spanAt(schedule, call.now()).closesAt;
  return [admin.nextPost(closesAt), ...(isSoonest ? [] : [[admin.skipsOne]])];
}

function settingsLines({ board, league, puzzles }: Words, schedule: Schedule, day?: Day): Line[] {
  const { admin } = league;
  const { difficulty = 'climbing', hints = true } = schedule;
  const facts = [
    schedule.format === 'puzzles' ? puzzles.format : admin.rules(board.rules[rulesOf(schedule)]),
    admin.difficulty[difficulty],
    hints ? admin.hintsOn : admin.hintsOff,
  ];
  const wanted = day && wantedOn(schedule, day.date);
  const differs =
    day &&
    wanted &&
    (!isSameGame(day, wanted) ||
      (day.rating ?? wanted.difficulty) !== wanted.difficulty ||
      (day.hints ?? true) !== hints);
  return [[facts.join(' · ')], ...(differs ? [[admin.fromNextDeal]] : [])];
}

async function pingLines(call: Call, { role }: Schedule): Promise<Line[]> {
  if (role === undefined) return [];
  const { admin } = call.words.league;
  const problem = await platformOf(call, call.place).whyNoPing?.(call.place, role);
  if (problem === 'everyone') return [admin.neverPingsEveryone];
  return [problem ? admin.cannotPing(role) : admin.pings(role)];
}

function excludedLines({ league }: Words, { excluded }: Channel): Line[] {
  if (!excluded) return [];
  const named = excluded.users.slice(0, EXCLUDED_NAMED);
  const others = excluded.users.length + excluded.marks.length - named.length;
  return [league.admin.excluded(named, others)];
}

function inviteLink(call: Call): Control[][] | undefined {
  const url = platformOf(call, call.place).inviteUrl?.();
  if (url === undefined) return undefined;
  return [[{ ...button(call.words.league.buttons.invite, 'cancel'), url }]];
}
