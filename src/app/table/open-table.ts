import { type Call, type Handled, randomId, refuse } from '../call.ts';
import { dealTo, type Order } from '../play/dealer.ts';
import { showGame } from '../play/delivery.ts';
import { isOver, newGame } from '../play/game.ts';
import { touch } from '../players/player.ts';
import { tableSeat } from './seat.ts';
import { type Table, tableKey, tables } from './table.ts';

/** Sets up the channel's table, or brings back the one that is in play. */
export async function openTable(call: Call, order: Order): Handled {
  const key = tableKey(call.place);
  const inPlay = (table?: Table): boolean => table !== undefined && !isOver(table.game);
  const rejoin = (): Handled =>
    showGame(call, tableSeat(call), { note: ['This channel already has a table. Here it is.'] });
  if (inPlay(await tables(call).get(key))) return rejoin();

  const deal = await dealTo(call, order);
  if (order.level !== 'any' && !deal.difficulty) {
    return refuse("I couldn't find a winnable deal just now. Please try again in a moment.");
  }
  const own = await touch(call, call.place.channel, { on: 'table' });
  const settings = { ...own, automatic: 'on', boards: 'public' } as const;
  const start = { id: randomId(call), now: call.now(), automatic: true };
  const created = await tables(call).update(key, (table) => {
    if (inPlay(table)) return { result: false };
    const game = newGame(deal, { ...start, after: table?.game });
    return { save: { v: 1, game, settings, starter: call.user, movers: [] }, result: true };
  });
  return created ? showGame(call, tableSeat(call)) : rejoin();
}
