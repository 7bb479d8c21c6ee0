import type { RulesName } from '../../engine/rules.ts';
import type { Place } from '../contract/app.ts';
import type { DayMark, StatsCard } from '../contract/picture.ts';
import type { Context } from '../core/context.ts';
import { unlessUnreadable } from '../core/services.ts';
import type { Tally } from '../core/tally.ts';
import { DAY } from '../time.ts';
import { addDays, mondayOf } from './days/calendar.ts';
import { scheduleOf } from './days/channel.ts';
import { wantedOn } from './days/deals.ts';
import { channels } from './days/record.ts';
import { currentSlot, type Slot } from './days/today.ts';
import { dailiesOf, type DailyRecord, NO_DAILIES } from './record.ts';
import { reminderOf } from './reminders/record.ts';
import type { Result } from './result.ts';
import { resultOn, survives } from './results.ts';
import { type Titles, titlesOf } from './standings/standings.ts';

const EARLIER_WEEKS = 4;

export interface Streaks {
  readonly current: number;
  readonly longest: number;
  readonly calendar: StatsCard['calendar'];
  readonly titles: Titles;
  /** Those of the channel's daily. */
  readonly rules: RulesName;
}

/** The player's streaks, titles and recent days in the channel that they are in. */
export async function streaksOf(context: Context): Promise<Streaks> {
  const channel = await context.records.get(channels.at(context.place));
  const today = await currentSlot(context, context.place, channel);
  const record = (await context.records.get(dailiesOf(context.place, context.user))) ?? NO_DAILIES;
  const since = record.results[0]?.date ?? today.date;
  const undealt = [...(channel.undealt ?? []), ...today.undealt].filter((date) => date > since);
  const playable = [...channel.dates, ...undealt];
  const start = addDays(mondayOf(today.date), -7 * EARLIER_WEEKS);
  const length = (Date.parse(today.date) - Date.parse(start)) / DAY + 1;
  const calendar = Array.from({ length }, (_, index) => {
    const date = addDays(start, index);
    const mark = dayMark(resultOn(record, date), date === today.date, playable.includes(date));
    return { date, mark };
  });
  return {
    current: currentStreak(record, today),
    longest: record.streak.longest,
    calendar,
    titles: record === NO_DAILIES ? { weeks: 0, months: 0 } : await titlesOf(context, today.date),
    rules: wantedOn(scheduleOf(channel), today.date).rules,
  };
}

/** The player's dailies of those rules, in each channel of their space. */
export async function dailyTallies(
  { records, place, user }: Context,
  rules: RulesName,
): Promise<Tally[]> {
  const found: Tally[] = [];
  for await (const { id } of records.scan(channels, {
    platform: place.platform,
    space: place.space,
  })) {
    const tally = (await records.getOr(dailiesOf(id, user), undefined))?.tallies[rules];
    if (tally) found.push(tally);
  }
  return found;
}

/** A streak stands for as long as a win can still add to it. */
function currentStreak(record: DailyRecord, today: Slot): number {
  const { streak } = record;
  const hasLostToday = resultOn(record, today.date)?.status === 'gave-up';
  const missed = today.serial - streak.serial - 1 + Number(hasLostToday);
  return survives(streak, missed) ? streak.length : 0;
}

function dayMark(result: Result | undefined, isToday: boolean, wasPlayable: boolean): DayMark {
  if (!result) return wasPlayable && !isToday ? 'skipped' : 'none';
  if (result.status === 'won') return result.assisted ? 'assisted' : 'won';
  return result.status === 'playing' && isToday ? 'playing' : 'lost';
}

/** How a player stands in one channel's daily. */
export interface OwnDaily {
  readonly channel: string;
  readonly today: Result['status'] | 'unplayed';
  readonly streak: number;
  readonly lastPlayed: string;
}

/** The latest first. Only channels in which they have played or asked for a reminder, since others may be secret. */
export async function ownDailies(context: Context): Promise<OwnDaily[]> {
  const { platform, space } = context.place;
  const found: OwnDaily[] = [];
  for await (const { id: place } of context.records.scan(channels, { platform, space })) {
    const daily = await unlessUnreadable(context, ownDaily(context, place), undefined);
    if (daily) found.push(daily);
  }
  return found.sort((a, b) => b.lastPlayed.localeCompare(a.lastPlayed));
}

async function ownDaily(context: Context, place: Place): Promise<OwnDaily | undefined> {
  const { records, user } = context;
  const record = await records.get(dailiesOf(place, user));
  if (!record && !(await records.has(reminderOf(place, user)))) return undefined;
  const today = await currentSlot(context, place, await records.get(channels.at(place)));
  return {
    channel: place.channel,
    today: resultOn(record, today.date)?.status ?? 'unplayed',
    streak: currentStreak(record ?? NO_DAILIES, today),
    lastPlayed: record?.results.at(-1)?.date ?? '',
  };
}
