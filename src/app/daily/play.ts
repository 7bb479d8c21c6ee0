import { readLine } from '../../engine/notation.ts';
import { type Call, type Handled, quietly, refuse } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { showGame } from '../play/delivery.ts';
import { newGame } from '../play/game.ts';
import { touch } from '../players/player.ts';
import { attemptKey, attempts, gameOn, NO_ATTEMPT, withNewGame } from './attempt.ts';
import { markOf } from './forget.ts';
import { dailySeat } from './seat.ts';
import { ensureToday } from './today.ts';
import { refreshSoon } from './visits.ts';

export const NO_DEAL_YET = refuse(
  "I couldn't prepare today's deal just now. Please try again in a moment.",
);

/** Starts the caller's attempt at today's deal, or resumes it. */
export async function playDaily(call: Call, place: Place): Handled {
  const day = (await ensureToday(call, place))?.day;
  if (!day) return NO_DEAL_YET;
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
  const ranked = !day.forgotten.includes(markOf(day, call.user));
  const started = await attempts(call).update(
    attemptKey(place, call.user),
    (attempt = NO_ATTEMPT) =>
      gameOn(attempt, date)
        ? { result: false }
        : { save: withNewGame(attempt, game, ranked), result: true },
  );
  if (started && day.post)
    await quietly(call, 'book an edit of the standings', refreshSoon(call, place));
  return showGame(call, dailySeat(call, place, date));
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
