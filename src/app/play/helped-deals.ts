import type { RulesName } from '../../engine/rules.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../core/context.ts';
import { type Player, playerRef } from '../core/player.ts';

// A player who was shown how to win a deal could deal it again by its number, and copy the moves.
// So their record lists the deals that they had help with, in any kind of game.

const DEALS_KEPT = 50;

export function hadHelpWith(player: Player, rules: RulesName, deal: string): boolean {
  return player.helpedDeals?.includes(`${rules}:${deal}`) === true;
}

/** Adds a deal to the player's list, unless their record cannot be read. */
export function saveHelpedDeal(
  context: Context,
  records: Transaction,
  rules: RulesName,
  deal: string,
): void {
  const player = records.getOr(playerRef(context), undefined);
  if (!player || hadHelpWith(player, rules, deal)) return;
  records.save(playerRef(context), {
    ...player,
    helpedDeals: [...(player.helpedDeals ?? []), `${rules}:${deal}`].slice(-DEALS_KEPT),
    touchedAt: Math.max(context.now(), player.touchedAt),
  });
}
