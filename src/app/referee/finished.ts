import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import type { Finished } from '../records/finished.ts';
import { finishedGames, FORMATS } from '../records/formats.ts';
import { type Game, labelOf, openGame } from '../records/game.ts';
import { finishedKey } from '../records/keys.ts';
import { ifReadable } from '../records/unreadable.ts';
import type { Caller, Services } from '../services.ts';

export type FinishedGame = Omit<Finished, 'v' | 'game'> & { readonly game: Game };

export async function readFinished(
  services: Services,
  place: Place,
  id: string,
): Promise<FinishedGame | undefined> {
  return opened(await finishedGames(services).get(finishedKey(place, id)));
}

/** Undefined also if it cannot be read, since no board should fail for want of a copy. */
export function finishedIn(
  caller: Caller,
  records: Transaction,
  id: string,
): FinishedGame | undefined {
  const key = finishedKey(caller.place, id);
  return opened(ifReadable(caller, records, FORMATS.finished, key)?.record);
}

/** Safe to repeat. */
export function keepFinished(caller: Caller, records: Transaction, finished: FinishedGame): void {
  const { id, revision } = finished.game;
  const key = finishedKey(caller.place, id);
  const found = ifReadable(caller, records, FORMATS.finished, key);
  const kept = found?.record;
  if (!found || (kept && (labelOf(kept)?.revision ?? -1) >= revision)) return;
  records.save(FORMATS.finished, key, { ...kept, v: 1, ...finished });
}

function opened(kept: Finished | undefined): FinishedGame | undefined {
  const game = kept && openGame(kept);
  return game && { ...kept, game };
}
