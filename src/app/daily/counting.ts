import { partsOf } from '../../store/records.ts';
import { transact } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import type { Channel } from '../records/channel.ts';
import { dailies, entries } from '../records/formats.ts';
import { dailyKey, entryKey } from '../records/keys.ts';
import type { Ranking } from '../records/standings.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { isExcluded } from './channel.ts';
import { copyResult, type Entry, readDailies, readEntries, saveEntry } from './entries.ts';
import { covers, dayRow, idOf, type Period, rowOf } from './periods.ts';
import { RankingBuilder } from './ranking.ts';
import { resultOn } from './results.ts';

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
    const record = periods.every(copyFor) ? undefined : await readDailies(services, place, user);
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
        await transact(services.store, [entryKey(place, date, user)], (records) =>
          copyResult(services, records, place, { user, result }),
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
  const userIn = (key: string): string => partsOf(key).at(-1) ?? '';
  const unreadable: string[] = [];
  const onUnreadable = (key: string): void => void unreadable.push(userIn(key));

  for await (const [key, record] of dailies(services).scan(dailyKey(place, ''), { onUnreadable })) {
    const user = userIn(key);
    for (const date of newer) {
      const result = resultOn(record, date);
      if (result) await saveEntry(services, place, date, { user, result });
    }
    if (isExcluded(channel, user)) continue;
    for (const [period, builder] of builders) builder.add(rowOf(user, record, period, through));
  }

  for (const user of unreadable.filter((each) => !isExcluded(channel, each))) {
    // Nothing says which days they played, so they may have won either of the last two.
    for (const { date } of isFirst ? channel.days : []) {
      const entered = entries(services).create(entryKey(place, date, user), { v: 1 });
      await unlessUnreadable(services, entered, undefined);
    }
    for (const [{ kind, from }, builder] of builders) {
      const read = kind === 'day' && entries(services).get(entryKey(place, from, user));
      const entry = read
        ? await unlessUnreadable(services, read, { result: undefined })
        : undefined;
      if (entry?.result) builder.add(dayRow(user, entry.result));
      else if (entry ?? kind !== 'day') builder.addUnread();
    }
  }
  return built(builders);
}

function buildersFor(periods: readonly Period[], start: Rankings): Map<Period, RankingBuilder> {
  return new Map(periods.map((period) => [period, new RankingBuilder(start[idOf(period)])]));
}

function built(builders: ReadonlyMap<Period, RankingBuilder>): Rankings {
  return Object.fromEntries([...builders].map(([period, each]) => [idOf(period), each.build()]));
}
