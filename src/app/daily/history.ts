import type { RulesName } from '../../engine/rules.ts';
import { partsOf } from '../../store/records.ts';
import type { DayMark, StatsCard } from '../contract/picture.ts';
import { type DailyRecord, NO_DAILIES, type Result } from '../records/daily.ts';
import { dailies } from '../records/formats.ts';
import { dailyKey, spacePrefix } from '../records/keys.ts';
import type { Tally } from '../records/player.ts';
import type { Caller } from '../services.ts';
import { DAY } from '../time.ts';
import { addDays, mondayOf } from './calendar.ts';
import { readChannel, rulesOf, scheduleOf } from './channel.ts';
import { readDailies } from './entries.ts';
import { resultOn } from './results.ts';
import { type Titles, titlesOf } from './standings.ts';
import { survives } from './streak.ts';
import { currentSlot, type Slot } from './today.ts';

const EARLIER_WEEKS = 4;

export interface Streaks {
  readonly current: number;
  readonly longest: number;
  readonly calendar: StatsCard['calendar'];
  readonly titles: Titles;
  /** Those of the channel's daily. */
  readonly rules: RulesName;
}

/** The caller's streaks, titles and recent days in the channel that they are in. */
export async function streaksOf(caller: Caller): Promise<Streaks> {
  const channel = await readChannel(caller, caller.place);
  const today = await currentSlot(caller, caller.place, channel);
  const record = (await dailies(caller).get(dailyKey(caller.place, caller.user))) ?? NO_DAILIES;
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
    titles: record === NO_DAILIES ? { weeks: 0, months: 0 } : await titlesOf(caller, today.date),
    rules: rulesOf(scheduleOf(channel)),
  };
}

/** The caller's dailies of those rules, in each channel of their space. */
export async function dailyTallies(caller: Caller, rules: RulesName): Promise<Tally[]> {
  const found: Tally[] = [];
  for await (const [key] of caller.store.scan(spacePrefix('channel', caller.place))) {
    const place = { ...caller.place, channel: partsOf(key).at(-1) ?? '' };
    const record = await readDailies(caller, place, caller.user);
    const tally = record === 'unreadable' ? undefined : record?.tallies[rules];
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
