import type { Place } from '../contract/app.ts';
import type { Context } from '../core/context.ts';
import { type Game, openGame } from '../core/stored-game.ts';
import { refuse, type Reply, showGame } from '../play/reply.ts';
import type { GameRef } from '../reading/actions.ts';
import { DAY, SECOND } from '../time.ts';
import { hasUsedAttempt, refreshSoon } from './days/channel.ts';
import { channels, type Day } from './days/record.ts';
import { ensureToday } from './days/today.ts';
import { formatOf } from './formats/format.ts';
import { termsOf } from './house-rules.ts';
import { dailiesOf, type DailyRecord, NO_DAILIES } from './record.ts';
import { closedDmsNote } from './reminders/asking.ts';
import { gameOn, resultOn, withDailyGame, withNewGame } from './results.ts';
import { saveEntry } from './standings/entries.ts';

export function dailyRef(channel: string, date: string, kind = 'daily'): GameRef {
  return { kind, channel, date };
}

/** Turns the player to their game of a date, whichever format it has. */
export async function showDay(context: Context, channel: string, date: string): Promise<Reply> {
  const record = await context.records.get(dailiesOf({ ...context.place, channel }, context.user));
  return showGame(context, dailyRef(channel, date, formatOf(gameOn(record, date) ?? {}).kind));
}

/** Starts the player's attempt at a channel's deal of today, or resumes it. */
export async function playDaily(context: Context, channel: string): Promise<Reply> {
  const place = { ...context.place, channel };
  const day = (await ensureToday(context, place))?.day;
  if (!day) return refuse(context.words.daily.noDeal);
  await enter(context, place, day);
  const shown = await showGame(context, dailyRef(channel, day.date, formatOf(day).kind));
  return 'board' in shown ? { ...shown, note: await closedDmsNote(context, place) } : shown;
}

/** Sees that the player has a game of that day, and an entry that leads the standings to it. */
function enter(context: Context, place: Place, asked: Day): Promise<void> {
  const { user, settings } = context;
  const { date } = asked;
  const now = context.now();
  const own = dailiesOf(place, user);
  return context.records.transact([own, channels.at(place)], (records) => {
    const record = records.get(own) ?? NO_DAILIES;
    const stored = gameOn(record, date);
    const held = stored && openGame(stored);
    if (held?.deal === asked.deal) return;
    // Read with the game: if that is missing because it was just forgotten, the mark is there too.
    const day = records.get(channels.at(place)).days.find((each) => each.date === date) ?? asked;
    const ranked = !hasUsedAttempt(day, user);
    const start = { id: date, now, automatic: settings.automatic === 'on' };
    const damaged = held ? undefined : stored;
    const { game, puzzles } = formatOf(day).newGame(day, start, damaged);
    const again = { ...game, revision: revisionAfresh(date, now) };
    const begun = { date, game: ranked && !stored ? game : again, terms: termsOf(day), puzzles };
    records.save(
      own,
      damaged
        ? withDailyGame(record, { ...damaged, game: resumed(record, again), puzzles })
        : withNewGame(record, begun, ranked),
    );
    if (ranked) saveEntry(records, place, date, { user });
    if (day.post) refreshSoon(records, place, now);
  });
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
