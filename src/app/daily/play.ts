import { readLine } from '../../engine/notation.ts';
import { type Call, type Handled, quietly, refuse } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { showGame } from '../play/delivery.ts';
import { newGame } from '../play/game.ts';
import { touch } from '../players/player.ts';
import { attemptKey, attempts, gameOn, NO_ATTEMPT, withNewGame } from './attempt.ts';
import type { Day } from './channel.ts';
import { markOf } from './forget.ts';
import { dailySeat, openDayOn } from './seat.ts';
import { ensureToday } from './today.ts';
import { refreshSoon } from './visits.ts';

/** Starts the caller's attempt at today's deal, or resumes it. */
export async function playDaily(call: Call, place: Place): Handled {
  const day = (await ensureToday(call, place))?.day;
  if (!day)
    return refuse("I couldn't prepare today's deal just now. Please try again in a moment.");
  const seat = dailySeat(call, place, day.date);
  if (!(await seat.peek())) await startAttempt(call, place, day);
  return showGame(call, seat);
}

async function startAttempt(call: Call, place: Place, day: Day): Promise<void> {
  const { date } = day;
  const { automatic } = await touch(call, call.place.channel, {
    on: 'daily',
    channel: place.channel,
    date,
  });
  const game = newGame(
    { number: BigInt(day.deal), rules: 'yukon', clicks: readLine(day.clicks) },
    { id: date, now: call.now(), automatic: automatic === 'on' },
  );
  // Read afresh: if the attempt is missing because it was just forgotten, the mark is there by now.
  const ranked = !(await openDayOn(call, place, date))?.forgotten.includes(markOf(day, call.user));
  await attempts(call).update(attemptKey(place, call.user), (attempt = NO_ATTEMPT) => ({
    save: gameOn(attempt, date) ? undefined : withNewGame(attempt, game, ranked),
    result: undefined,
  }));
  if (day.post) await quietly(call, 'book an edit of the standings', refreshSoon(call, place));
}

/** A button in a DM names its daily's channel. Only someone who has played there may use it. */
export async function inChannel(
  call: Call,
  channel: string,
  handle: (place: Place) => Handled,
): Handled {
  const place = { ...call.place, channel };
  const belongs =
    channel === call.place.channel || (await attempts(call).get(attemptKey(place, call.user)));
  return belongs
    ? handle(place)
    : refuse('Use ', { code: '/yukon daily' }, ' in that channel first.');
}
