import type { Place } from '../contract/app.ts';
import type { Finished } from '../records/finished.ts';
import { finishedGames } from '../records/formats.ts';
import { type Game, labelOf, openGame } from '../records/game.ts';
import { finishedKey } from '../records/keys.ts';
import type { Services } from '../services.ts';

export type FinishedGame = Omit<Finished, 'v' | 'game'> & { readonly game: Game };

export async function readFinished(
  services: Services,
  place: Place,
  id: string,
): Promise<FinishedGame | undefined> {
  const kept = await finishedGames(services).get(finishedKey(place, id));
  const game = kept && openGame(kept);
  return game && { ...kept, game };
}

/** Safe to repeat. It runs before each showing of a finished board, which repairs a crash. */
export function keepFinished(
  services: Services,
  place: Place,
  finished: FinishedGame,
): Promise<void> {
  const { id, revision } = finished.game;
  return finishedGames(services).update(finishedKey(place, id), (kept) => {
    const isCurrent = kept && (labelOf(kept)?.revision ?? -1) >= revision;
    return { save: isCurrent ? undefined : { ...kept, v: 1, ...finished }, result: undefined };
  });
}
