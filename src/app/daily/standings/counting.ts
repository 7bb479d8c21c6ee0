import type { Place } from '../../contract/app.ts';
import { type Services, unlessUnreadable } from '../../core/services.ts';
import { isExcluded } from '../days/channel.ts';
import type { Channel } from '../days/record.ts';
import { dailies, dailiesOf } from '../record.ts';
import { resultOn } from '../results.ts';
import { copyResult, type Entry, entryOf, readEntries, saveEntry } from './entries.ts';
import { covers, dayRow, idOf, type Period, rowOf } from './periods.ts';
import { RankingBuilder } from './ranking.ts';
import type { Ranking } from './records.ts';

export type Rankings = Readonly<Record<string, Ranking>>;

/** Each read is a round trip to Redis, and each holds a record in memory. */
const READS_AT_ONCE = 50;

/** Which days of which channel are to be counted. */
export interface Count {
  readonly place: Place;
  readonly channel: Channel;
  readonly periods: readonly Period[];
  readonly through: string;
}

/** Adds the players of `dates` to rankings that are counted up to the day before them. */
export async function addDates(
  services: Services,
  { place, channel, periods, through }: Count,
  counted: { readonly rankings: Rankings; readonly through: string },
  dates: readonly string[],
): Promise<Rankings> {
  const entrants = new Map<string, Map<string, Entry>>();
  for (const date of dates) {
    for (const entry of await readEntries(services, place, date)) {
      if (isExcluded(channel, entry.user)) continue;
      entrants.set(
        entry.user,
        (entrants.get(entry.user) ?? new Map<string, Entry>()).set(date, entry),
      );
    }
  }
  const builders = buildersFor(periods, counted.rankings);

  async function add(user: string, entered: ReadonlyMap<string, Entry>): Promise<void> {
    const copyFor = ({ kind, from }: Period): Entry['result'] =>
      kind === 'day' ? entered.get(from)?.result : undefined;
    const record = periods.every(copyFor)
      ? undefined
      : await services.records.getOr(dailiesOf(place, user), 'unreadable');
    for (const [period, builder] of builders) {
      if (![...entered.keys()].some((date) => covers(period, date))) continue;
      if (copyFor(period)) builder.add(dayRow(user, copyFor(period)));
      else if (record === 'unreadable') builder.addUnread();
      else if (record)
        builder.add(
          rowOf(user, record, period, through),
          rowOf(user, record, period, counted.through),
        );
    }
    for (const [date, { result: copy }] of entered) {
      const result = record === 'unreadable' ? undefined : resultOn(record, date);
      if (!copy && result && result.status !== 'playing')
        await services.records.transact([entryOf(place, date, user)], (records) =>
          copyResult(records, place, { user, result }),
        );
    }
  }

  const waiting = [...entrants];
  while (waiting.length > 0)
    await Promise.all(waiting.splice(-READS_AT_ONCE).map(([user, entered]) => add(user, entered)));
  return built(builders);
}

/**
 * Counts from every player's own record, and gives an entry to each result that is too new to
 * count. `isFirst`: no entry has ever been made here, as after an upgrade from format 1.
 */
export async function recount(
  services: Services,
  { place, channel, periods, through }: Count,
  isFirst: boolean,
): Promise<Rankings> {
  const builders = buildersFor(periods, {});
  const newer = channel.dates.filter((date) => date > through);
  const unreadable: string[] = [];

  for await (const { id, read } of services.records.scan(dailies, place)) {
    const [{ user }, record] = [id, read()];
    if (!record) {
      unreadable.push(user);
      continue;
    }
    for (const date of newer.filter((each) => resultOn(record, each)))
      await restoreEntry(services, place, date, user);
    if (isExcluded(channel, user)) continue;
    for (const [period, builder] of builders) builder.add(rowOf(user, record, period, through));
  }

  for (const user of unreadable.filter((each) => !isExcluded(channel, each))) {
    // Nothing says which days they played, so they may have won either of the last two.
    for (const { date } of isFirst ? channel.days : []) {
      const entered = services.records.update(
        entryOf(place, date, user),
        (kept) => kept ?? { v: 1 as const },
      );
      await unlessUnreadable(services, entered, undefined);
    }
    for (const [{ kind, from }, builder] of builders) {
      const entry =
        kind === 'day'
          ? await services.records.getOr(entryOf(place, from, user), { result: undefined })
          : undefined;
      if (entry?.result) builder.add(dayRow(user, entry.result));
      else if (entry ?? kind !== 'day') builder.addUnread();
    }
  }
  return built(builders);
}

/** From the player's record as it is now, since they may have finished or been forgotten meanwhile. */
function restoreEntry(
  { records }: Services,
  place: Place,
  date: string,
  user: string,
): Promise<void> {
  return records.transact([entryOf(place, date, user), dailiesOf(place, user)], (fresh) => {
    const result = resultOn(fresh.getOr(dailiesOf(place, user), undefined), date);
    if (result) saveEntry(fresh, place, date, { user, result });
  });
}

function buildersFor(periods: readonly Period[], start: Rankings): Map<Period, RankingBuilder> {
  return new Map(periods.map((period) => [period, new RankingBuilder(start[idOf(period)])]));
}

function built(builders: ReadonlyMap<Period, RankingBuilder>): Rankings {
  return Object.fromEntries([...builders].map(([period, each]) => [idOf(period), each.build()]));
}
