import { within } from '../../../common/timeout.ts';
import { keyOf } from '../../../store/record-type.ts';
import type { Place } from '../../contract/app.ts';
import type { Context } from '../../core/context.ts';
import { shareWork } from '../../core/shared-work.ts';
import { isExcluded } from '../days/channel.ts';
import { channels } from '../days/record.ts';
import type { Result } from '../result.ts';
import { readClosedDays } from './closed-days.ts';
import { addDates } from './counting.ts';
import { readEntries } from './entries.ts';
import { dayOf, dayRow, idOf } from './periods.ts';
import {
  averageWin,
  NO_RANKING,
  placeOf,
  playersIn,
  playersWith,
  RankingBuilder,
} from './ranking.ts';
import { NO_STANDINGS, standings } from './records.ts';

/** A first count that takes longer goes on behind, and that answer gives no place. */
const FIRST_COUNT_MS = 1000;

/** Where an ended attempt stands among the day's. */
export interface DayStanding {
  readonly place: number;
  readonly isShared: boolean;
  readonly players: number;
  /** In moves, over the channel's unassisted wins, if it has several. */
  readonly averageWin?: number;
}

/** For a result that counts in the open day. It reads that day alone, so it waits for no recount. */
export async function standingOf(
  context: Context,
  place: Place,
  result: Result,
): Promise<DayStanding | undefined> {
  const { records, user } = context;
  const { date, status } = result;
  const row = dayRow(user, result);
  if (!row) return undefined;
  // The players of a day of format 1 get their entries from the channel's first count.
  const { through } = await records.getOr(standings.at(place), NO_STANDINGS);
  if (through === undefined && !(await within(FIRST_COUNT_MS, readClosedDays(context, place))))
    return undefined;

  const beatsUnfinished = status === 'won' && !result.puzzles;
  const ranking = await shareWork(
    context,
    keyOf(standings.at(place).key, date, status),
    async () => {
      const channel = await records.get(channels.at(place));
      if (!beatsUnfinished) {
        const count = { place, channel, periods: [dayOf(date)], through: date };
        const counted = await addDates(context, count, { rankings: {}, through: '' }, [date]);
        return counted[idOf(dayOf(date))] ?? NO_RANKING;
      }
      // Every unfinished deal ranks below a win, so none of them needs to be read.
      const builder = new RankingBuilder();
      for (const entry of await readEntries(context, place, date)) {
        if (isExcluded(channel, entry.user)) continue;
        if (entry.result) builder.add(dayRow(entry.user, entry.result));
        else builder.addUnread();
      }
      return builder.build();
    },
  );
  return {
    place: placeOf(ranking, row.score),
    isShared: playersWith(ranking, row.score) > 1,
    players: playersIn(ranking),
    averageWin: averageWin(ranking),
  };
}
