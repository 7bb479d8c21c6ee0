import type { Call } from '../core/call.ts';
import { playerRef } from '../core/player.ts';
import { platformOf, type PrivateBoard } from '../core/services.ts';
import { MINUTE } from '../time.ts';
import type { Outcome } from './outcome.ts';

// A platform lets the bot change an ephemeral message only through the request that showed it, and
// not for long. So each process remembers the last private board that it showed a player, for each
// kind of game and channel, and deletes it when it sends the next.

/** Just under the shortest time for which a platform lets a request change its message. */
export const REQUEST_LIFETIME_MS = 14 * MINUTE;

/** Call it straight after showing a board. One that shows a result is not noted, and so stays. */
export function notePrivateBoard(call: Call, outcome: Outcome): PrivateBoard | undefined {
  const message = call.conversation.lastPrivate?.();
  const board = message && { message, at: call.clock.system(), ...outcome.stamp };
  if (board && outcome.status === 'playing') call.privateBoards.set(keyOf(call, outcome), board);
  else call.privateBoards.delete(keyOf(call, outcome));
  return board;
}

/** Has `send` show a board as a new message, and then deletes the private one before it. */
export async function replacePrivateBoard<Sent>(
  call: Call,
  outcome: Outcome,
  send: () => Promise<Sent>,
): Promise<Sent> {
  const { place, privateBoards } = call;
  // Read first, because a quick tap on the new board can be noted before `send` has settled.
  const before = privateBoards.get(keyOf(call, outcome));
  const result = await send();
  const sent = notePrivateBoard(call, outcome);
  if (!before || call.clock.system() - before.at >= REQUEST_LIFETIME_MS) return result;
  // Two quick moves can be answered out of order, and the board with the later one must stay.
  const isLate = before.game === outcome.stamp.game && before.revision > outcome.stamp.revision;
  if (isLate) privateBoards.set(keyOf(call, outcome), before);
  const needless = isLate ? sent : before;
  if (needless) await platformOf(call, place).remove?.(place, needless.message);
  return result;
}

function keyOf(call: Call, { ref }: Outcome): string {
  return JSON.stringify([playerRef(call).key, call.place.channel, ref]);
}
