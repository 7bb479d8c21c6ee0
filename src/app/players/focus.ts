import { casualSeat } from '../casual/seat.ts';
import { attemptKey, attempts, gameOn } from '../daily/attempt.ts';
import { dailySeat } from '../daily/seat.ts';
import type { Seat } from '../play/seat.ts';
import { tableSeat } from '../table/seat.ts';
import { tableKey, tables } from '../table/table.ts';
import { type Caller, focusIn, readPlayer } from './player.ts';

/** The game that the caller last touched in this channel, or else their casual one. */
export async function focusedSeat(caller: Caller): Promise<Seat> {
  const focus = focusIn(await readPlayer(caller), caller.place.channel);
  if (focus?.on === 'daily') {
    const place = { ...caller.place, channel: focus.channel };
    const attempt = await attempts(caller).get(attemptKey(place, caller.user));
    if (gameOn(attempt, focus.date)) return dailySeat(caller, place, focus.date);
  }
  if (focus?.on === 'table' && (await tables(caller).get(tableKey(caller.place))))
    return tableSeat(caller);
  return casualSeat(caller);
}
