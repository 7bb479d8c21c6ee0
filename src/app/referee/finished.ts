import type { Transaction } from '../../store/transaction.ts';
import type { Finished } from '../records/finished.ts';
import { FORMATS } from '../records/formats.ts';
import { type Game, openGame } from '../records/game.ts';
import { finishedKey } from '../records/keys.ts';
import { ifReadable } from '../records/unreadable.ts';
import type { Caller } from '../services.ts';

export type FinishedGame = Omit<Finished, 'v' | 'game'> & { readonly game: Game };

export function finishedIn(
  caller: Caller,
  records: Transaction,
  id: string,
): FinishedGame | undefined {
  const kept = records.get(FORMATS.finished, finishedKey(caller.place, id));
  const game = kept && openGame(kept);
  return game && { ...kept, game };
}

/** Safe to repeat. A copy that cannot be read is left alone: no move should fail for that. */
export function keepFinished(caller: Caller, records: Transaction, finished: FinishedGame): void {
  const key = finishedKey(caller.place, finished.game.id);
  const found = ifReadable(caller, records, FORMATS.finished, key);
  if (found) records.save(FORMATS.finished, key, { ...found.record, v: 1, ...finished });
}
