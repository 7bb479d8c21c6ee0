import { moments } from '../../engine/history.ts';
import type { Game } from '../records/game.ts';
import type { Movers, SharedTable } from '../records/table.ts';

/** `user` is left out for a player who asked to be forgotten. */
export interface Credit {
  readonly user?: string;
  readonly moves: number;
}

export function userOf(mover: Movers[number] | null | undefined): string | undefined {
  return typeof mover === 'string' ? mover : undefined;
}

/** A table's players, by moves made. */
export function creditsOf(game: Game, movers: Movers): Credit[] {
  const counts = moments(game.history).map((moment) => moment.moveCount);
  const made = new Map<Movers[number], number>();
  for (const [turn, mover] of movers.slice(0, game.history.cursor).entries()) {
    made.set(mover, (made.get(mover) ?? 0) + (counts[turn + 1] ?? 0) - (counts[turn] ?? 0));
  }
  return [...made]
    .map(([mover, moves]) => ({ user: userOf(mover), moves }))
    .sort((a, b) => b.moves - a.moves);
}

export function withoutMover(movers: Movers, user: string): Movers {
  const firstTurn = movers.indexOf(user);
  return movers.map((mover) => (mover === user ? firstTurn : mover));
}

/** Undefined if the user is not in the record. */
export function withoutUser(table: SharedTable, user: string): SharedTable | undefined {
  const { starter, movers, lastActor } = table;
  if (![starter, lastActor, ...movers].includes(user)) return undefined;
  return {
    ...table,
    starter: starter === user ? null : starter,
    lastActor: lastActor === user ? undefined : lastActor,
    movers: withoutMover(movers, user),
  };
}
