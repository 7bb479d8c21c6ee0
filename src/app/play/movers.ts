import { z } from 'zod';

/**
 * Who made each turn of a shared game. A player who asked to be forgotten becomes the number of
 * their first turn, so that they still count as one player and nobody's place in the credits moves.
 */
export const moversSchema = z.array(z.union([z.string(), z.int()]));
export type Movers = z.infer<typeof moversSchema>;

export function withoutMover(movers: Movers, user: string): Movers {
  const firstTurn = movers.indexOf(user);
  return movers.map((mover) => (mover === user ? firstTurn : mover));
}
