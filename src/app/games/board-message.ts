import { transact, type Transaction } from '../../store/transaction.ts';
import type { MessageRef } from '../contract/app.ts';
import { gameOn, withDailyGame } from '../daily/results.ts';
import { saveFocus } from '../players/player.ts';
import { FORMATS } from '../records/formats.ts';
import { type BoardMessage, labelOf, type StoredGame } from '../records/game.ts';
import { dailyKey, playerKey, tableKey } from '../records/keys.ts';
import type { Caller } from '../services.ts';
import { focusOn, keeperOf, type Outcome, refOf } from './keepers.ts';

/** A game where its record holds it, and how to give it another message there. */
interface Holder {
  readonly stored: StoredGame;
  save(message: BoardMessage | undefined): void;
}

export function sameMessage(a: MessageRef | undefined, b: MessageRef | undefined): boolean {
  return a?.id === b?.id && a?.channel === b?.channel;
}

/**
 * Notes that `message` now shows a game, which is not changed. Gives the message that is no longer
 * needed: the one before or, if a newer board got there first, this one.
 */
export async function recordMessage(
  caller: Caller,
  shown: Outcome,
  message: BoardMessage | undefined,
): Promise<MessageRef | undefined> {
  const ref = refOf(shown);
  const { result } = await transact(caller.store, keeperOf(caller, ref).keys, (records) => {
    const holder = holderOf(caller, records, shown);
    if (!holder) return undefined;
    const { stored } = holder;
    const isSame = sameMessage(message, stored.message);
    if (!isSame && isOvertaken(shown, stored)) return message;
    holder.save(isSame && message ? { ...stored.message, ...message } : message);
    // A private board may have gone to a DM, and moves that are typed there are meant for it.
    if (message && message.channel !== caller.place.channel)
      saveFocus(caller, records, focusOn(ref), message.channel);
    return isSame ? undefined : stored.message;
  });
  return result;
}

function holderOf(caller: Caller, records: Transaction, shown: Outcome): Holder | undefined {
  switch (shown.kind) {
    case 'casual': {
      const key = playerKey(caller);
      const player = records.get(FORMATS.player, key);
      const stored = player?.casual;
      if (!stored) return undefined;
      const save: Holder['save'] = (message) =>
        records.save(FORMATS.player, key, { ...player, casual: { ...stored, message } });
      return { stored, save };
    }
    case 'daily': {
      const key = dailyKey({ ...caller.place, channel: shown.channel }, caller.user);
      const record = records.get(FORMATS.daily, key);
      const stored = gameOn(record, shown.date);
      if (!record || !stored) return undefined;
      const save: Holder['save'] = (message) =>
        records.save(FORMATS.daily, key, withDailyGame(record, { ...stored, message }));
      return { stored, save };
    }
    case 'table': {
      const key = tableKey(caller.place);
      const stored = records.get(FORMATS.table, key);
      if (!stored) return undefined;
      return {
        stored,
        save: (message) => records.save(FORMATS.table, key, { ...stored, message }),
      };
    }
  }
}

/** When two boards race, the one that shows the older game gives way. */
function isOvertaken({ stamp, message }: Outcome, stored: StoredGame): boolean {
  const latest = labelOf(stored);
  if (latest?.id !== stamp.game) return true;
  return latest.revision > stamp.revision && !sameMessage(stored.message, message);
}
