import type { Place } from '../../contract/app.ts';
import type { PeriodName } from '../../contract/commands.ts';
import { type Call, rewrite, tell } from '../../core/call.ts';
import { platformOf } from '../../core/services.ts';
import type { Handled } from '../../play/reply.ts';
import { addDays, localDate } from '../days/calendar.ts';
import { hasUsedAttempt, isExcluded, openDay, postWords, scheduleOf } from '../days/channel.ts';
import { type Channel, channels } from '../days/record.ts';
import { currentSlot } from '../days/today.ts';
import { dailiesOf } from '../record.ts';
import { gameOn } from '../results.ts';
import { type Leaderboard, leaderboardView, postedLeaderboardView } from './leaderboard-view.ts';
import { ALL_TIME, covers, dayOf, monthOf, type Period, rowOf, weekOf } from './periods.ts';
import { PLACES_SHOWN } from './ranking.ts';
import { readRanking } from './standings.ts';

/** Answers in private. A click on one of its own tabs rewrites it. */
export async function showLeaderboard(
  call: Call,
  place: Place,
  name: PeriodName,
  answer: typeof rewrite = tell,
): Handled {
  const board = await readLeaderboard(call, place, name);
  return answer(call, leaderboardView(call.words, board, call.settings.display === 'picture'));
}

export async function postLeaderboard(call: Call, place: Place, name: PeriodName): Handled {
  const words = postWords(call.space, await call.records.get(channels.at(place)), call.words);
  const board = await readLeaderboard({ ...call, words }, place, name);
  return {
    post: postedLeaderboardView(words, board, call.user),
    what: `standings:${name}`,
    channel: place.channel,
  };
}

async function readLeaderboard(call: Call, place: Place, name: PeriodName): Promise<Leaderboard> {
  const { user } = call;
  const channel = await call.records.get(channels.at(place));
  const { date: today } = await currentSlot(call, place, channel);
  const period = periodNamed(name, channel, today);
  const ranking = await readRanking(call, place, period);
  const stored = await call.records.getOr(dailiesOf(place, user), 'unreadable');
  const record = stored === 'unreadable' ? undefined : stored;
  const isOut = isExcluded(channel, user);
  const own = record && !isOut ? rowOf(user, record, period, today) : undefined;

  const day = openDay(channel, call.now());
  const hasHadAttempt = (day && hasUsedAttempt(day, user)) || gameOn(record, today);
  const isOver = !covers(period, today);
  let absence: Leaderboard['absence'] = hasHadAttempt ? 'attempt-used' : 'invited';
  if (own || isOver || stored === 'unreadable') absence = undefined;
  if (isOut) absence = 'excluded';

  const users = ranking.top.slice(0, PLACES_SHOWN).map((row) => row.user);
  const named = own && !users.includes(user) ? [...users, user] : users;
  const names = await platformOf(call, place).namesOf(place, named);
  const titles = periodTitles(call, channel, today);
  return { channel: place.channel, name, period, isOver, titles, ranking, own, absence, names };
}

/** A deal can stay open for days, so "Today" and "Yesterday" are used only where the calendar agrees. */
function periodTitles({ words, now }: Call, channel: Channel, open: string): Leaderboard['titles'] {
  const { periods, openDeal, lastDeal } = words.league.leaderboard;
  const date = localDate(scheduleOf(channel), now());
  const isYesterday = periodNamed('yesterday', channel, open).from === addDays(date, -1);
  return {
    ...periods,
    today: open === date ? periods.today : openDeal,
    yesterday: isYesterday ? periods.yesterday : lastDeal,
  };
}

function periodNamed(name: PeriodName, { days }: Channel, today: string): Period {
  switch (name) {
    case 'today':
      return dayOf(today);
    case 'yesterday':
      // On a Monday, in a channel that plays on weekdays, it is Friday.
      return dayOf(days.find(({ date }) => date < today)?.date ?? addDays(today, -1));
    case 'week':
      return weekOf(today);
    case 'last-week':
      return weekOf(addDays(today, -7));
    case 'month':
      return monthOf(today);
    case 'all':
      return ALL_TIME;
  }
}
