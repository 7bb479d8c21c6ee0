import { type Outcome, refOf } from '../games/keepers.ts';
import { playerKey } from '../records/keys.ts';
import type { Caller } from '../services.ts';
import { MINUTE } from '../time.ts';
import type { Words } from '../words/index.ts';
import type { Call } from './call.ts';
import { viewOf } from './delivery.ts';

/** Just under the shortest time for which a platform lets a click rewrite its message. */
export const CLICK_LIFETIME_MS = 14 * MINUTE;

/** Only a click on a private board can rewrite it, so the click on Open board is kept a while. */
export function keepClick(call: Call, outcome: Outcome): void {
  if (outcome.audience !== 'private' || call.clicked) return;
  const { conversation } = call;
  call.keptClicks?.set(keyOf(call, outcome), { conversation, at: call.now() });
}

/** Brings a private board up to date, if this process has a click on it. Never rejects. */
export async function refreshPrivateBoard(
  caller: Caller,
  words: Words,
  outcome: Outcome,
  { isLeaving }: { readonly isLeaving: boolean },
): Promise<void> {
  const key = keyOf(caller, outcome);
  const kept = caller.keptClicks?.get(key);
  if (!kept || caller.now() - kept.at >= CLICK_LIFETIME_MS) return;
  const { conversation, shown } = kept;
  const { revision } = outcome.stamp;
  const canWait = outcome.status === 'playing' && !isLeaving;
  if (shown === revision || (conversation.hasFewReplaces && canWait)) return;
  kept.shown = revision;
  try {
    await conversation.replace(viewOf({ ...caller, words }, { ...outcome, events: [] }));
  } catch (err) {
    // The player may well have dismissed the message.
    caller.log.debug({ err }, 'Could not update a private board');
    caller.keptClicks?.delete(key);
  }
}

function keyOf(caller: Caller, outcome: Outcome): string {
  return JSON.stringify([playerKey(caller), refOf(outcome), outcome.stamp.game]);
}
