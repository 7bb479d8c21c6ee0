import type { Place } from '../../contract/app.ts';
import type { Context } from '../../core/context.ts';
import type { Services } from '../../core/services.ts';
import { shareWork } from '../../core/shared-work.ts';
import { isExcluded } from '../days/channel.ts';
import type { Channel } from '../days/record.ts';
import { dailies } from '../record.ts';
import type { Result } from '../result.ts';
import { resultOn } from '../results.ts';
import { readClosedDays } from './closed-days.ts';
import { addDates } from './counting.ts';
import { covers, dayOf, idOf, monthOf, type Period, weekOf } from './periods.ts';
import { leadersOf, NO_RANKING, winnersIn } from './ranking.ts';
import { entries, NO_STANDINGS, type Ranking, standings } from './records.ts';

const RECORDS_SAMPLED = 50;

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
  return shareWork(services, `${standings.at(place).key} ${id} ${lastDate}`, async () => {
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

/** A week or a month that has ended. */
export interface Final {
  readonly period: Period;
  readonly ranking: Ranking;
  readonly champions: readonly string[];
}

export async function readFinal(services: Services, place: Place, period: Period): Promise<Final> {
  const ranking = await readRanking(services, place, period);
  const { leaders } = await services.records.getOr(standings.at(place), NO_STANDINGS);
  return { period, ranking, champions: leadersOf(ranking, leaders[idOf(period)]) };
}

/** Whether anyone won a day, or may have, since a record that cannot be read may hold a win. */
export async function wasWon(
  services: Services,
  place: Place,
  channel: Channel,
  date: string,
): Promise<boolean> {
  const isWin = (user: string, result: Result | undefined): boolean =>
    result?.status === 'won' && !result.struck && !isExcluded(channel, user);
  // A crowd is waiting for the new deal, and the first winner found spares it the whole count.
  for await (const { id, read } of services.records.scan(entries, { ...place, date })) {
    if (isWin(id.user, read()?.result)) return true;
  }
  // A day of format 1 has no entries until it is counted.
  let left = RECORDS_SAMPLED;
  for await (const { id, read } of services.records.scan(dailies, place)) {
    if (isWin(id.user, resultOn(read(), date))) return true;
    if (--left === 0) break;
  }
  const ranking = await readRanking(services, place, dayOf(date));
  return winnersIn(ranking) + ranking.unread > 0;
}

/** The weeks and months that the player has won here, of those that were over by `today`. */
export async function titlesOf(context: Context, today: string): Promise<Titles> {
  const { channel, through, leaders } = await readClosedDays(context, context.place);
  const firstUncounted = channel.dates.find((date) => date > through) ?? today;
  const wonBefore = (running: Period): number =>
    Object.entries(leaders).filter(
      ([id, users]) =>
        id.startsWith(running.kind) && id < idOf(running) && users.includes(context.user),
    ).length;
  return { weeks: wonBefore(weekOf(firstUncounted)), months: wonBefore(monthOf(firstUncounted)) };
}
