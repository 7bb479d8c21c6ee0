import { readLine } from '../../engine/notation.ts';
import type { Place } from '../contract/app.ts';
import { setFocus } from '../players/player.ts';
import type { Day } from '../records/channel.ts';
import { type DailyRecord, NO_DAILIES } from '../records/daily.ts';
import { dailies } from '../records/formats.ts';
import { type Game, openGame } from '../records/game.ts';
import { dailyKey } from '../records/keys.ts';
import { newGame } from '../referee/game.ts';
import { type Caller, quietly } from '../services.ts';
import { DAY, SECOND } from '../time.ts';
import { hasUsedAttempt, openDayOn, rulesOf } from './channel.ts';
import { saveEntry } from './entries.ts';
import { termsOf } from './house-rules.ts';
import { gameOn, resultOn, withDailyGame, withNewGame } from './results.ts';
import { ensureToday } from './today.ts';
import { refreshSoon } from './visits.ts';

/** Sees that the caller has a game of today's deal, and gives its date. Undefined without a deal. */
export async function startDaily(caller: Caller, place: Place): Promise<string | undefined> {
  const day = (await ensureToday(caller, place))?.day;
  if (!day) return undefined;
  const stored = gameOn(await dailies(caller).get(dailyKey(place, caller.user)), day.date);
  if (!stored || openGame(stored)?.deal !== day.deal) await enter(caller, place, day);
  return day.date;
}

async function enter(caller: Caller, place: Place, asked: Day): Promise<void> {
  const { user } = caller;
  const { date } = asked;
  const { settings } = await setFocus(caller, { on: 'daily', channel: place.channel, date });
  // Read afresh: if the game is missing because it was just forgotten, the mark is there by now.
  const day = (await openDayOn(caller, place, date)) ?? asked;
  const ranked = !hasUsedAttempt(day, user);
  const { rating } = day;
  const now = caller.now();
  const game = newGame(
    { number: BigInt(day.deal), rules: rulesOf(day), clicks: readLine(day.clicks), rating },
    { id: date, now, automatic: settings.automatic === 'on' },
  );
  const again = { ...game, revision: revisionAfresh(date, now) };
  // Before the game, so that no crash can leave a result that the standings do not find.
  if (ranked) await saveEntry(caller, place, date, { user });
  await dailies(caller).update(dailyKey(place, user), (record = NO_DAILIES) => {
    const stored = gameOn(record, date);
    const held = stored && openGame(stored);
    if (held?.deal === day.deal) return { result: undefined };
    const save =
      stored && !held
        ? withDailyGame(record, { ...stored, game: resumed(record, again) })
        : withNewGame(record, ranked && !stored ? game : again, termsOf(day), ranked);
    return { save, result: undefined };
  });
  if (day.post) await quietly(caller, 'book an edit of the standings', refreshSoon(caller, place));
}

/**
 * A second game of one day has the id of the first. It starts above any revision that the first can
 * have reached, or the boards of that one would pass for newer, and ignore it.
 */
function revisionAfresh(date: string, now: number): number {
  return Math.max(1, Math.floor((now - Date.parse(date) + 2 * DAY) / (SECOND / 10)));
}

/** A damaged game starts over, and keeps what it had cost so far. */
function resumed(record: DailyRecord, game: Game): Game {
  const result = resultOn(record, game.id);
  if (!result) return game;
  const gaveUp = result.status === 'gave-up';
  return { ...game, spent: result.moves, assisted: result.assisted, gaveUp };
}
