import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../core/context.ts';
import { type Player, playerRef } from '../core/player.ts';
import type { Game } from '../core/stored-game.ts';

// A player who was shown how to win a deal could deal it again by its number, and copy the moves.
// So their record lists the deals that they had help with, in any kind of game.

const DEALS_KEPT = 50;

export function hadHelpWith(player: Player, game: Game): boolean {
  return player.helpedDeals?.includes(nameOf(game)) === true;
}

/** Adds an assisted game's deal to the player's list, unless their record cannot be read. */
export function saveHelpedDeal(context: Context, records: Transaction, game: Game): void {
  const player = game.assisted ? records.getOr(playerRef(context), undefined) : undefined;
  if (!player || hadHelpWith(player, game)) return;
  const helpedDeals = [...(player.helpedDeals ?? []), nameOf(game)].slice(-DEALS_KEPT);
  records.save(playerRef(context), { ...player, helpedDeals });
}

function nameOf({ history, deal }: Game): string {
  return `${history.rules}:${deal}`;
}
