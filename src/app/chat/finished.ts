import { finishedKey } from '../records/keys.ts';
import { type FinishedGame, finishedIn } from '../referee/finished.ts';
import type { Call } from './call.ts';
import { transactAndSpeak } from './language.ts';

/** The copy of a game that ended. The same call to the store finds the caller's language. */
export function readFinished(call: Call, id: string): Promise<FinishedGame | undefined> {
  return transactAndSpeak(call, [finishedKey(call.place, id)], (records) =>
    finishedIn(call, records, id),
  );
}
