import { z } from 'zod';
import { keyOf } from '../../store/records.ts';
import { recordKind, refuse, type Services } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { gameSchema } from './game.ts';
import { moversSchema } from './movers.ts';

/** A copy of a game that ended, so that the buttons under it outlive the next deal. */
const finishedSchema = z.object({
  v: z.literal(1),
  /** Absent for a shared table. */
  user: z.string().optional(),
  /** For a shared table only. */
  movers: moversSchema.optional(),
  game: gameSchema,
});
export type Finished = Readonly<z.infer<typeof finishedSchema>>;

export const finishedGames = recordKind<Finished>(finishedSchema);

export const NO_LONGER_KEPT = refuse(
  'That game is no longer kept. ',
  { code: '/yukon new' },
  ' deals a fresh one.',
);

export function finishedKey({ platform, space }: Place, id: string): string {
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
  finished: Omit<Finished, 'v'>,
): Promise<void> {
  const { game } = finished;
  return finishedGames(services).update(finishedKey(place, game.id), (kept) => ({
    save: kept && kept.game.revision >= game.revision ? undefined : { v: 1, ...finished },
    result: undefined,
  }));
}
