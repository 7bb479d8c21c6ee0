import { type Call, decline, type Handled, rewrite, tell } from '../chat/call.ts';
import type { Options } from '../contract/commands.ts';
import { addDays, weekdayOf } from '../daily/calendar.ts';
import { isExcluded, readChannel } from '../daily/channel.ts';
import { setExcluded, setStruck } from '../daily/moderation.ts';
import { resultOn } from '../daily/results.ts';
import { currentSlot } from '../daily/today.ts';
import { button } from '../reading/controls.ts';
import { takeDays } from '../reading/days.ts';
import { dailies } from '../records/formats.ts';
import { dailyKey } from '../records/keys.ts';

type Answer = typeof tell | typeof rewrite;

/** `admin remove`. Without a day, it means the player's latest result that it can change. */
export async function removeResult(call: Call, { player = '', day, action }: Options): Handled {
  const { moderation } = call.words.league;
  const struck = action !== 'undo';
  if (day !== undefined) {
    const date = await dateMeant(call, day);
    return date ? strike(call, player, date, struck, tell) : decline(moderation.badDay(day));
  }
  const { results = [] } = (await dailies(call).get(dailyKey(call.place, player))) ?? {};
  // Running it twice must not strike a second result.
  const result = struck ? results.at(-1) : results.findLast((each) => each.struck);
  if (result) return strike(call, player, result.date, struck, tell);
  return decline(struck ? moderation.noResults(player) : moderation.nothingRemoved(player));
}

export async function strike(
  call: Call,
  user: string,
  date: string,
  struck: boolean,
  answer: Answer = rewrite,
): Handled {
  const { moderation } = call.words.league;
  if (!resultOn(await dailies(call).get(dailyKey(call.place, user)), date))
    return decline(moderation.noResultOn(user, date));
  await setStruck(call, call.place, { user, date }, struck);
  if (!struck) return answer(call, moderation.restored(user, date));
  return answer(call, {
    lines: [moderation.removed(user, date)],
    controls: [[button(call.words.buttons.undo, 'unstrike', user, date)]],
  });
}

/** `admin exclude`. */
export function excludePlayer(call: Call, { player = '', action }: Options): Handled {
  return exclude(call, player, action !== 'undo', tell);
}

export async function exclude(
  call: Call,
  user: string,
  isOut: boolean,
  answer: Answer = rewrite,
): Handled {
  const { moderation } = call.words.league;
  if (!isOut && !isExcluded(await readChannel(call, call.place), user))
    return decline(moderation.notExcluded(user));
  await setExcluded(call, call.place, user, isOut);
  if (!isOut) return answer(call, moderation.included(user));
  return answer(call, {
    lines: [moderation.excluded(user)],
    controls: [[button(call.words.buttons.undo, 'include', user)]],
  });
}

/** `today`, `yesterday`, a date, or the latest day of that name. */
async function dateMeant(call: Call, typed: string): Promise<string | undefined> {
  const text = typed.toLowerCase();
  if (/^\d{4}-\d\d-\d\d$/.test(text))
    return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text ? text : undefined;
  const { date } = await currentSlot(call, call.place, await readChannel(call, call.place));
  if (text === 'today') return date;
  if (text === 'yesterday') return addDays(date, -1);
  const { days: [weekday, other] = [], rest } = takeDays(text, true);
  if (weekday === undefined || other !== undefined || rest.trim() !== '') return undefined;
  return addDays(date, -((weekdayOf(date) - weekday + 7) % 7));
}
