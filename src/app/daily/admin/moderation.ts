import type { Options } from '../../contract/commands.ts';
import { type Call, rewrite, tell } from '../../core/call.ts';
import { type Context, isSomeone } from '../../core/context.ts';
import { randomId } from '../../core/services.ts';
import { type Handled, refuse } from '../../play/reply.ts';
import { button } from '../../reading/controls.ts';
import { takeDays } from '../../reading/days.ts';
import { addDays, localDate, weekdayOf } from '../days/calendar.ts';
import { isExcluded, markOf, refreshSoon, scheduleOf } from '../days/channel.ts';
import { channels } from '../days/record.ts';
import { currentSlot } from '../days/today.ts';
import { dailiesOf } from '../record.ts';
import { resultOn, withResult } from '../results.ts';
import { recountChannelStreak } from '../standings/channel-streak.ts';
import { saveEntry } from '../standings/entries.ts';
import { countAgain } from '../standings/records.ts';

type Answer = typeof rewrite;

/** `admin remove`. Without a day, it means the player's latest result that it can change. */
export async function removeResult(call: Call, { player = '', day, action }: Options): Handled {
  const { moderation } = call.words.league;
  const struck = action !== 'undo';
  if (day !== undefined) {
    const date = await dateMeant(call, day);
    return date ? strike(call, player, date, struck, tell) : refuse(moderation.badDay(day));
  }
  const { results = [] } = (await call.records.get(dailiesOf(call.place, player))) ?? {};
  // Running it twice must not strike a second result.
  const result = struck ? results.at(-1) : results.findLast((each) => each.struck);
  if (result) return strike(call, player, result.date, struck, tell);
  return refuse(struck ? moderation.noResults(player) : moderation.nothingRemoved(player));
}

export async function strike(
  call: Call,
  user: string,
  date: string,
  struck: boolean,
  answer: Answer = rewrite,
): Handled {
  const { moderation } = call.words.league;
  if (!(await setStruck(call, user, date, struck)))
    return refuse(moderation.noResultOn(user, date));
  await recountChannelStreak(call, call.place, user);
  if (!struck) return answer(call, moderation.restored(user, date));
  return answer(call, {
    lines: [moderation.removed(user, date)],
    controls: [[button(call.words.buttons.undo, 'unstrike', user, date)]],
  });
}

/** `admin exclude`. */
export async function excludePlayer(call: Call, { player = '', action }: Options): Handled {
  const isOut = action !== 'undo';
  const hasPlayed = await call.records.has(dailiesOf(call.place, player));
  if (isOut && !hasPlayed && !(await isSomeone(call, player)))
    return refuse(call.words.reading.problem({ code: 'bad-user', typed: player }));
  return exclude(call, player, isOut, tell);
}

export async function exclude(
  call: Call,
  user: string,
  isOut: boolean,
  answer: Answer = rewrite,
): Handled {
  const { moderation } = call.words.league;
  if (!isOut && !isExcluded(await call.records.get(channels.at(call.place)), user))
    return refuse(moderation.notExcluded(user));
  await setExcluded(call, user, isOut);
  await recountChannelStreak(call, call.place, user);
  if (!isOut) return answer(call, moderation.included(user));
  return answer(call, {
    lines: [moderation.excluded(user)],
    controls: [[button(call.words.buttons.undo, 'include', user)]],
  });
}

/** Takes one result off the standings, or puts it back. False if there is none. The player's stats keep it. */
function setStruck(
  { records: all, place, now }: Context,
  user: string,
  date: string,
  struck: boolean,
): Promise<boolean> {
  const ref = dailiesOf(place, user);
  return all.transact([ref], (records) => {
    const record = records.get(ref);
    const old = resultOn(record, date);
    if (!record || !old) return false;
    const result = { ...old, struck: struck || undefined };
    records.save(ref, withResult(record, result));
    saveEntry(records, place, date, { user, result });
    countAgain(records, place);
    refreshSoon(records, place, now());
    return true;
  });
}

/** Keeps a player off the standings, or lets them back on with all that they have played. */
function setExcluded(context: Context, user: string, isOut: boolean): Promise<void> {
  const { place } = context;
  const ref = channels.at(place);
  const nobody = { users: [], marks: [], salt: randomId(context) };
  return context.records.transact([ref], (records) => {
    const channel = records.get(ref);
    const { excluded = nobody } = channel;
    const users = [...excluded.users.filter((each) => each !== user), ...(isOut ? [user] : [])];
    const marks = excluded.marks.filter((mark) => mark !== markOf(excluded.salt, user));
    const isEmpty = users.length + marks.length === 0;
    records.save(ref, {
      ...channel,
      excluded: isEmpty ? undefined : { ...excluded, users, marks },
    });
    countAgain(records, place);
    refreshSoon(records, place, context.now());
  });
}

/** `today` is the open deal. `yesterday`, a date and the name of a day go by the calendar. */
async function dateMeant(call: Call, typed: string): Promise<string | undefined> {
  const text = typed.toLowerCase();
  if (/^\d{4}-\d\d-\d\d$/.test(text))
    return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text ? text : undefined;
  const channel = await call.records.get(channels.at(call.place));
  const { date } = await currentSlot(call, call.place, channel);
  if (text === 'today') return date;
  if (text === 'yesterday') return addDays(localDate(scheduleOf(channel), call.now()), -1);
  const { days: [weekday, other] = [], rest } = takeDays(text, true);
  if (weekday === undefined || other !== undefined || rest.trim() !== '') return undefined;
  return addDays(date, -((weekdayOf(date) - weekday + 7) % 7));
}
