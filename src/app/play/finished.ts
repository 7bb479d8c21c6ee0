import { z } from 'zod';
import { keyOf } from '../../store/records.ts';
import { recordKind, type Services } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { type Game, gameSchema } from './game.ts';

/** A copy of a game that ended, so that Challenge and Replay outlive its owner's next deal. */
const finishedSchema = z.object({
  v: z.literal(1),
  /** Absent for a shared table. */
  user: z.string().optional(),
  game: gameSchema,
});
export type Finished = Readonly<z.infer<typeof finishedSchema>>;

export const finishedGames = recordKind<Finished>(finishedSchema);

function finishedKey({ platform, space }: Place, id: string): string {
  return keyOf('finished', platform, space, id);
}

export function readFinished(
  services: Services,
  place: Place,
  id: string,
): Promise<Finished | undefined> {
  return finishedGames(services).get(finishedKey(place, id));
}

/** Safe to repeat. It runs before each showing of a finished board, which repairs a crash. */
export function keepFinished(
  services: Services,
  place: Place,
  game: Game,
  user?: string,
): Promise<void> {
  return finishedGames(services).update(finishedKey(place, game.id), (kept) => ({
    save: kept && kept.game.revision >= game.revision ? undefined : { v: 1, user, game },
    result: undefined,
  }));
}
