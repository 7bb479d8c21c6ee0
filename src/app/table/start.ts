import type { Context } from '../core/context.ts';
import { randomId } from '../core/services.ts';
import { openGame } from '../core/stored-game.ts';
import { dealTo, fellBackToShuffle, type Order } from '../play/dealer.ts';
import { isOver, newGame } from '../play/game.ts';
import { boardWords } from '../play/kind.ts';
import { refuse, type Reply, showGame } from '../play/reply.ts';
import { type SharedTable, TABLE, tables } from './record.ts';

/** Sets up the channel's table, or brings back the one in play. With no order, it is like the last. */
export async function openTable(context: Context, order?: Order): Promise<Reply> {
  const status = await startTable(context, order);
  if (status === 'no-deal') return refuse(context.words.table.noDeal);
  const shown = await showGame(context, TABLE);
  if ('refused' in shown || status === 'started') return shown;
  return { ...shown, note: [boardWords(context, shown.board).table.alreadyHere] };
}

async function startTable(
  context: Context,
  asked?: Order,
): Promise<'started' | 'in-play' | 'no-deal'> {
  const ref = tables.at(context.place);
  const last = await context.records.get(ref);
  if (isInPlay(last)) return 'in-play';

  const rules = (last && openGame(last)?.history.rules) ?? 'yukon';
  const order = asked ?? { rules, level: last?.level };
  const deal = await dealTo(context, order);
  if (fellBackToShuffle(order, deal)) return 'no-deal';
  const game = newGame(deal, { id: randomId(context), now: context.now(), automatic: true });
  return context.records.transact([ref], (records) => {
    const current = records.get(ref);
    if (isInPlay(current)) return 'in-play';
    records.save(ref, {
      ...current,
      v: 2,
      game,
      settings: {
        ...context.settings,
        automatic: 'on',
        boards: 'public',
        language: context.spaceLocale,
      },
      level: order.level,
      starter: context.user,
      movers: [],
      message: undefined,
      lastActor: undefined,
    });
    return 'started';
  });
}

function isInPlay(table: SharedTable | undefined): boolean {
  const game = table && openGame(table);
  return game !== undefined && !isOver(game);
}
