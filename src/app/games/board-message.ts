import type { Change } from '../../store/store.ts';
import type { MessageRef } from '../contract/app.ts';
import { gameOn, withDailyGame } from '../daily/results.ts';
import { dailies, players, tables } from '../records/formats.ts';
import { type BoardMessage, labelOf, type StoredGame } from '../records/game.ts';
import { dailyKey, playerKey, tableKey } from '../records/keys.ts';
import type { Caller } from '../services.ts';
import type { Outcome } from './keepers.ts';

export function sameMessage(a: MessageRef | undefined, b: MessageRef | undefined): boolean {
  return a?.id === b?.id && a?.channel === b?.channel;
}

/**
 * Notes that `message` now shows a game, and changes nothing else. Gives the message that is no
 * longer needed: the one before or, if a newer board got there first, this one.
 */
export function recordMessage(
  caller: Caller,
  shown: Outcome,
  message: BoardMessage | undefined,
): Promise<MessageRef | undefined> {
  function change<Stored extends StoredGame, Whole>(
    stored: Stored | undefined,
    put: (stored: Stored) => Whole | undefined,
  ): Change<Whole, MessageRef | undefined> {
    if (!stored || sameMessage(message, stored.message)) return { result: undefined };
    if (isOvertaken(shown, stored)) return { result: message };
    return { save: put({ ...stored, message }), result: stored.message };
  }

  switch (shown.kind) {
    case 'casual':
      return players(caller).update(playerKey(caller), (player) =>
        change(player?.casual, (casual) => player && { ...player, casual }),
      );
    case 'daily': {
      const key = dailyKey({ ...caller.place, channel: shown.channel }, caller.user);
      return dailies(caller).update(key, (record) =>
        change(gameOn(record, shown.date), (stored) => record && withDailyGame(record, stored)),
      );
    }
    case 'table':
      return tables(caller).update(tableKey(caller.place), (table) =>
        change(table, (next) => next),
      );
  }
}

/** When two boards race, the one that shows the older game gives way. */
function isOvertaken({ stamp, message }: Outcome, stored: StoredGame): boolean {
  const latest = labelOf(stored);
  if (latest?.id !== stamp.game) return true;
  return latest.revision > stamp.revision && !sameMessage(stored.message, message);
}
