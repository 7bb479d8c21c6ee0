import type { DayMark, StatsCard } from '../contract/picture.ts';
import { type DailyRecord, NO_DAILIES, type Result } from '../records/daily.ts';
import { dailies } from '../records/formats.ts';
import { dailyKey } from '../records/keys.ts';
import type { Caller } from '../services.ts';
import { DAY } from '../time.ts';
import { addDays, mondayOf } from './calendar.ts';
import { readChannel } from './channel.ts';
import { resultOn } from './results.ts';
import { currentSlot, type Slot } from './today.ts';
import { readDowntime } from './uptime.ts';

const EARLIER_WEEKS = 4;

export interface Streaks {
  readonly current: number;
  readonly longest: number;
  readonly calendar: StatsCard['calendar'];
}

/** The caller's streaks and recent days in the channel that they are in. */
export async function streaksOf(caller: Caller): Promise<Streaks> {
  const channel = await readChannel(caller, caller.place);
  const today = await currentSlot(caller, caller.place, channel);
  const record = (await dailies(caller).get(dailyKey(caller.place, caller.user))) ?? NO_DAILIES;
  const wasDown = await readDowntime(caller, caller.place.platform);
  const since = record.results[0]?.date ?? today.date;
  // Without a schedule, a day is dealt only if someone asks, yet it was there to be played.
  const hadDeal = (date: string): boolean =>
    channel.dates.includes(date) ||
    (!channel.schedule && date > since && !wasDown(Date.parse(date), Date.parse(date) + DAY));
  const start = addDays(mondayOf(today.date), -7 * EARLIER_WEEKS);
  const length = (Date.parse(today.date) - Date.parse(start)) / DAY + 1;
  const calendar = Array.from({ length }, (_, index) => {
    const date = addDays(start, index);
    return {
      date,
      mark: dayMark(resultOn(record, date), date === today.date, hadDeal(date)),
    };
  });
  return { current: currentStreak(record, today), longest: record.streak.longest, calendar };
}

/** Yesterday's streak stands for as long as today can still be won. */
function currentStreak(record: DailyRecord, today: Slot): number {
  const { serial, length } = record.streak;
  const canContinue =
    serial === today.serial - 1 && resultOn(record, today.date)?.status !== 'gave-up';
  return serial === today.serial || canContinue ? length : 0;
}

function dayMark(result: Result | undefined, isToday: boolean, hadDeal: boolean): DayMark {
  if (!result) return hadDeal && !isToday ? 'skipped' : 'none';
  if (result.status === 'won') return result.assisted ? 'assisted' : 'won';
  return result.status === 'playing' && isToday ? 'playing' : 'lost';
}
