import type { Place } from '../contract/app.ts';
import { PERIOD_NAMES } from '../contract/commands.ts';
import { type Call, rewrite } from '../core/call.ts';
import { pressButton } from '../play/chat.ts';
import type { Feature } from '../play/feature.ts';
import { replayFinished } from '../play/replays.ts';
import { asAdmin, type Handled, refuse } from '../play/reply.ts';
import { exclude, excludePlayer, removeResult, strike } from './admin/moderation.ts';
import { chooseZone, scheduleDaily, showStatus, startAfresh, stopDaily } from './admin/schedule.ts';
import { champions, moveRole, roleMoves } from './champion.ts';
import { refreshes } from './days/channel.ts';
import { solutions } from './days/deals.ts';
import { channels } from './days/record.ts';
import { unlessElsewhere } from './games-channel.ts';
import { dailyKind } from './kind.ts';
import { showMore } from './post/posting.ts';
import { refreshChannel } from './post/refresh.ts';
import { dailies, dailiesOf } from './record.ts';
import { startReminders, stopReminders } from './reminders/asking.ts';
import { alarms, reminderOf, reminders } from './reminders/record.ts';
import { sendReminders } from './reminders/sending.ts';
import { replayDaily, shareResult, showSolution } from './sharing.ts';
import { postLeaderboard, showLeaderboard } from './standings/leaderboard.ts';
import { entries, standings } from './standings/records.ts';
import { dailyRef, playDaily, showDay } from './start.ts';

export { changeSchedule } from './admin/schedule.ts';
export { checkRole, roleMoves, whyNoRole } from './champion.ts';
export { markOf } from './days/channel.ts';
export { findSecretDeal } from './days/deals.ts';
export { scoreOf } from './standings/periods.ts';
export { dailyTallies, type OwnDaily, ownDailies, type Streaks, streaksOf } from './history.ts';
export { dailyPuzzles } from './puzzles/index.ts';

/** Each channel's deal of the day, with its post, standings and reminders. */
export const daily = {
  kind: dailyKind,
  commands: {
    daily: (call) => unlessElsewhere(call, () => playDaily(call, call.place.channel)),
    remind: (call) => unlessElsewhere(call, () => startReminders(call)),
    leaderboard: (call, { period }) =>
      unlessElsewhere(call, () =>
        showLeaderboard(call, call.place, PERIOD_NAMES.find((name) => name === period) ?? 'today'),
      ),
    'admin daily': scheduleDaily,
    'admin status': showStatus,
    'admin stop': stopDaily,
    'admin remove': removeResult,
    'admin exclude': excludePlayer,
  },
  controls: {
    daily: async (call, channel, owner, ...values) =>
      owner === call.user
        ? pressButton(call, dailyRef(channel, values[0]), values)
        : refuse(call.words.daily.notYours),
    attempt: showDay,
    today: (call, channel) => inChannel(call, channel, () => playDaily(call, channel)),
    'post-more': (call, channel) => inChannel(call, channel, (place) => showMore(call, place)),
    share: shareResult,
    'daily-replay': (call, channel, date) => replayDaily(call, channel, date),
    'post-replay': (call, channel, of, id) =>
      (of === 'daily' ? replayDaily : replayFinished)(call, channel, id, true),
    standings: (call, channel) =>
      inChannel(call, channel, (place) => showLeaderboard(call, place, 'today')),
    period: (call, channel, name) =>
      inChannel(call, channel, (place) => showLeaderboard(call, place, name, rewrite)),
    'post-standings': (call, channel, name) =>
      inChannel(call, channel, (place) => postLeaderboard(call, place, name)),
    solution: (call, number) => showSolution(call, number, 'yukon'),
    'solution-of': showSolution,
    schedule: (call, minute, zone) => chooseZone(call, { minute: Number(minute) }, zone),
    zone: chooseZone,
    afresh: (call) => asAdmin(call, () => startAfresh(call)),
    unstrike: (call, user, date) => asAdmin(call, () => strike(call, user, date, false)),
    include: (call, user) => asAdmin(call, () => exclude(call, user, false)),
    'stop-reminders': stopReminders,
  },
  // Each comes before those that are worked out from it.
  records: [entries, dailies, channels, standings, solutions, reminders, champions],
  jobs: [
    { queue: refreshes, run: refreshChannel },
    { queue: alarms, run: sendReminders },
    { queue: roleMoves, run: moveRole },
  ],
} satisfies Feature;

/** A button in a DM names its daily's channel. It is for those who have played or asked there. */
async function inChannel(call: Call, channel: string, handle: (place: Place) => Handled): Handled {
  const { records, user } = call;
  const place = { ...call.place, channel };
  const belongs =
    channel === call.place.channel ||
    (await records.has(dailiesOf(place, user))) ||
    (await records.has(reminderOf(place, user)));
  return belongs ? handle(place) : refuse(call.words.daily.playThereFirst);
}
