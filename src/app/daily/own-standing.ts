import type { Place } from '../contract/app.ts';
import type { Result, Standing } from '../records/daily.ts';
import { dailies } from '../records/formats.ts';
import { dailyKey, standingsKey } from '../records/keys.ts';
import { type Caller, quietly } from '../services.ts';
import { isExcluded } from './channel.ts';
import { readClosedDays } from './closed-days.ts';
import { readEntries } from './entries.ts';
import type { DailyOutcome } from './keeper.ts';
import { dayOf, dayRow } from './periods.ts';
import { averageWin, placeOf, playersIn, playersWith, RankingBuilder } from './ranking.ts';
import { gameOn, withDailyGame } from './results.ts';
import { shareWork } from './shared-work.ts';
import { readRanking } from './standings.ts';

/** Counts a finished game's place afresh. The game is saved by now, so a failure is only logged. */
export async function withStanding(caller: Caller, outcome: DailyOutcome): Promise<DailyOutcome> {
  const { result, points, status, channel } = outcome;
  if (!result || points === undefined || status === 'playing') return outcome;
  try {
    return { ...outcome, standing: await standingOf(caller, { ...caller.place, channel }, result) };
  } catch (err) {
    caller.log.warn({ err }, 'Could not read the standings');
    return outcome;
  }
}

/** `withStanding`, and the place is kept for the clicks that follow. */
export async function keepingStanding(caller: Caller, before: DailyOutcome): Promise<DailyOutcome> {
  const outcome = await withStanding(caller, before);
  const { standing, channel, date } = outcome;
  if (standing === before.standing) return outcome;
  const key = dailyKey({ ...caller.place, channel }, caller.user);
  const keeping = dailies(caller).amend(key, (record) => {
    const stored = gameOn(record, date);
    return stored && withDailyGame(record, { ...stored, standing });
  });
  await quietly(caller, 'keep a standing', keeping);
  return outcome;
}

/** For a result that counts in the open day. */
async function standingOf(
  caller: Caller,
  place: Place,
  result: Result,
): Promise<Standing | undefined> {
  const row = dayRow(caller.user, result);
  const { channel } = await readClosedDays(caller, place);
  if (!row) return undefined;
  const ranking = await (result.status === 'won'
    ? shareWork(caller, `${standingsKey(place)}:ended:${result.date}`, async () => {
        // Every unfinished game ranks below a win, so none of them needs to be read.
        const builder = new RankingBuilder();
        for (const { user, result: ended } of await readEntries(caller, place, result.date)) {
          if (isExcluded(channel, user)) continue;
          if (ended) builder.add(dayRow(user, ended));
          else builder.addUnread();
        }
        return builder.build();
      })
    : readRanking(caller, place, dayOf(result.date)));
  return {
    place: placeOf(ranking, row.score),
    isShared: playersWith(ranking, row.score) > 1,
    players: playersIn(ranking),
    averageWin: averageWin(ranking),
  };
}
