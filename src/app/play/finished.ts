import { z } from 'zod';
import type { Ref } from '../../store/record-type.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../core/context.ts';
import { defineRecord } from '../core/lifecycle.ts';
import { type Game, isStale, openGame } from '../core/stored-game.ts';
import { KEEP } from '../time.ts';

/**
 * Who made each turn of a shared game. A player who asked to be forgotten becomes the number of
 * their first turn, so that they still count as one player and nobody's place in the credits moves.
 */
export const moversSchema = z.array(z.union([z.string(), z.int()]));

export type Movers = z.infer<typeof moversSchema>;

/** A copy of a game that ended, so that anyone can use the buttons under it. */
const finishedSchema = z.object({
  v: z.literal(1),
  /** Absent for a shared table. */
  user: z.string().optional(),
  /** For a shared table only. */
  movers: moversSchema.optional(),
  /** When its owner last offered it as a challenge. It is kept from then, as if just played. */
  offeredAt: z.number().optional(),
  game: z.unknown(),
});
export type Finished = Readonly<z.infer<typeof finishedSchema>>;

export type FinishedGame = Omit<Finished, 'v' | 'game'> & { readonly game: Game };

export const finishedGames = defineRecord({
  name: 'finished',
  key: ['platform', 'space', 'game'],
  schema: finishedSchema,
  age(finished, now) {
    const isOnOffer = now - (finished.offeredAt ?? 0) <= KEEP.finishedGame;
    return isOnOffer || !isStale(finished, now, KEEP.finishedGame) ? finished : undefined;
  },
  forget: {
    people: ({ user, movers = [] }) => [user, ...movers].filter((each) => typeof each === 'string'),
    without: (finished, user) => ({
      ...finished,
      movers: finished.movers && withoutMover(finished.movers, user),
    }),
  },
  move: 'stay',
});

export function finishedRef(
  { place }: Pick<Context, 'place'>,
  game: string,
): Ref<Finished, undefined> {
  return finishedGames.at({ ...place, game });
}

/** Undefined if there is no copy, or if its game is damaged. */
export function openFinished(kept: Finished | undefined): FinishedGame | undefined {
  const game = kept && openGame(kept);
  return game && { ...kept, game };
}

/** Safe to repeat. A copy that cannot be read is left alone: no move should fail for that. */
export function keepFinished(
  context: Pick<Context, 'place'>,
  records: Transaction,
  finished: FinishedGame,
): void {
  const ref = finishedRef(context, finished.game.id);
  const kept = records.getOr(ref, 'unreadable');
  if (kept !== 'unreadable') records.save(ref, { ...kept, v: 1, ...finished });
}

export function withoutMover(movers: Movers, user: string): Movers {
  const firstTurn = movers.indexOf(user);
  return movers.map((mover) => (mover === user ? firstTurn : mover));
}
