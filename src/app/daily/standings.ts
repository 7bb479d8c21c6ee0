import { partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import type { Channel } from '../records/channel.ts';
import type { Result } from '../records/daily.ts';
import { dailies, entries } from '../records/formats.ts';
import { dailyKey, entryKey, standingsKey } from '../records/keys.ts';
import type { Ranking } from '../records/standings.ts';
import type { Caller, Services } from '../services.ts';
import { isExcluded } from './channel.ts';
import { readClosedDays } from './closed-days.ts';
import { addDates } from './counting.ts';
import { covers, dayOf, idOf, monthOf, type Period, weekOf } from './periods.ts';
import { NO_RANKING, winnersIn } from './ranking.ts';
import { resultOn } from './results.ts';
import { shareWork } from './shared-work.ts';

const RECORDS_GLANCED_AT = 50;

export interface Titles {
  readonly weeks: number;
  readonly months: number;
}

/**
 * The stored sum of the closed days, plus the open day's players unless `lastDate` is before it.
 * Nobody else's record is read.
 */
export function readRanking(
  services: Services,
  place: Place,
  period: Period,
  lastDate = period.to,
): Promise<Ranking> {
  const id = idOf(period);
  return shareWork(services, `${standingsKey(place)} ${id} ${lastDate}`, async () => {
    const closed = await readClosedDays(services, place);
    const { channel } = closed;
    const dates = channel.dates.filter(
      (date) => date > closed.through && date <= lastDate && covers(period, date),
    );
    const through = dates.at(-1);
    if (through === undefined) return closed.rankings[id] ?? NO_RANKING;
    const count = { place, channel, periods: [period], through };
    return (await addDates(services, count, closed, dates))[id] ?? NO_RANKING;
  });
}

/** Whether anyone won a day, or may have, since a record that cannot be read may hold a win. */
export async function wasWon(
  services: Services,
  place: Place,
  channel: Channel,
  date: string,
): Promise<boolean> {
  const isWin = (key: string, result: Result | undefined): boolean =>
    result?.status === 'won' && !result.struck && !isExcluded(channel, partsOf(key).at(-1) ?? '');
  // A crowd is waiting for the new deal, and the first winner found spares it the whole count.
  for await (const [key, { result }] of entries(services).scan(entryKey(place, date, ''))) {
    if (isWin(key, result)) return true;
  }
  // A day of format 1 has no entries until it is counted.
  let left = RECORDS_GLANCED_AT;
  for await (const [key, record] of dailies(services).scan(dailyKey(place, ''))) {
    if (isWin(key, resultOn(record, date))) return true;
    if (--left === 0) break;
  }
  const ranking = await readRanking(services, place, dayOf(date));
  return winnersIn(ranking) + ranking.unread > 0;
}

/** The weeks and months that the caller has won here, of those that were over by `today`. */
export async function titlesOf(caller: Caller, today: string): Promise<Titles> {
  const { channel, through, leaders } = await readClosedDays(caller, caller.place);
  const firstUncounted = channel.dates.find((date) => date > through) ?? today;
  const wonBefore = (running: Period): number =>
    Object.entries(leaders).filter(
      ([id, users]) =>
        id.startsWith(running.kind) && id < idOf(running) && users.includes(caller.user),
    ).length;
  return { weeks: wonBefore(weekOf(firstUncounted)), months: wonBefore(monthOf(firstUncounted)) };
}
