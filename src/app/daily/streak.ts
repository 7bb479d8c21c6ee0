import type { DayMark, StatsCard } from '../contract/picture.ts';
import type { Caller } from '../players/player.ts';
import { DAY } from '../time.ts';
import {
  type Attempt,
  attemptKey,
  attempts,
  NO_ATTEMPT,
  type Result,
  resultOn,
} from './attempt.ts';
import { addDays, mondayOf } from './calendar.ts';
import { readChannel } from './channel.ts';
import { currentSlot, type Slot } from './today.ts';
import { readDowntime } from './uptime.ts';

const EARLIER_WEEKS = 4;

export interface DailyRecord {
  readonly current: number;
  readonly longest: number;
  readonly calendar: StatsCard['calendar'];
}

/** The caller's streaks and recent days in the channel that they are in. */
export async function dailyRecordOf(caller: Caller): Promise<DailyRecord> {
  const channel = await readChannel(caller, caller.place);
  const today = await currentSlot(caller, caller.place, channel);
  const attempt = (await attempts(caller).get(attemptKey(caller.place, caller.user))) ?? NO_ATTEMPT;
  const wasDown = await readDowntime(caller, caller.place.platform);
  const since = attempt.results[0]?.date ?? today.date;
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
      mark: dayMark(resultOn(attempt, date), date === today.date, hadDeal(date)),
    };
  });
  return { current: currentStreak(attempt, today), longest: attempt.streak.longest, calendar };
}

/** Yesterday's streak stands for as long as today can still be won. */
function currentStreak(attempt: Attempt, today: Slot): number {
  const { serial, length } = attempt.streak;
  const canContinue =
    serial === today.serial - 1 && resultOn(attempt, today.date)?.status !== 'gave-up';
  return serial === today.serial || canContinue ? length : 0;
}

function dayMark(result: Result | undefined, isToday: boolean, hadDeal: boolean): DayMark {
  if (!result) return hadDeal && !isToday ? 'skipped' : 'none';
  if (result.status === 'won') return result.assisted ? 'assisted' : 'won';
  return result.status === 'playing' && isToday ? 'playing' : 'lost';
}
