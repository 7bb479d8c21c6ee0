import { transact } from '../../store/transaction.ts';
import { playerIn, saveFocus } from '../players/player.ts';
import { spaceSettingsIn } from '../players/space-defaults.ts';
import { FORMATS, tables } from '../records/formats.ts';
import { openGame } from '../records/game.ts';
import { playerKey, spacePrefix, spaceSettingsKey, tableKey } from '../records/keys.ts';
import type { SharedTable } from '../records/table.ts';
import { dealTo, missedProof, type Order } from '../referee/dealer.ts';
import { isOver, newGame } from '../referee/game.ts';
import { type Caller, randomId } from '../services.ts';

/** Sets up the channel's table, unless one is in play. With no order, it is like the last one. */
export async function startTable(
  caller: Caller,
  spaceLocale: string | undefined,
  asked?: Order,
): Promise<'started' | 'in-play' | 'no-deal'> {
  const key = tableKey(caller.place);
  const last = await tables(caller).get(key);
  if (isInPlay(last)) return 'in-play';

  const rules = (last && openGame(last)?.history.rules) ?? 'yukon';
  const order = asked ?? { rules, level: last?.level };
  const deal = await dealTo(caller, order);
  if (missedProof(order, deal)) return 'no-deal';
  const game = newGame(deal, { id: randomId(caller), now: caller.now(), automatic: true });
  const keys = [key, playerKey(caller), spaceSettingsKey(caller.place)];
  const { result } = await transact(caller.store, keys, (records) => {
    const { settings } = playerIn(caller, records);
    saveFocus(caller, records, { on: 'table' });
    const current = records.get(FORMATS.table, key);
    if (isInPlay(current)) return 'in-play';
    const { language = spaceLocale } = spaceSettingsIn(caller, records, caller.place);
    records.save(FORMATS.table, key, {
      ...current,
      v: 2,
      game,
      settings: { ...settings, automatic: 'on', boards: 'public', language },
      level: order.level,
      starter: caller.user,
      movers: [],
      message: undefined,
      lastActor: undefined,
    });
    return 'started';
  });
  return result;
}

/** Changes the language of every table in the caller's space, from its next move. */
export function setTableLanguage(caller: Caller, language: string | undefined): Promise<void> {
  return tables(caller).sweep(spacePrefix('table', caller.place), (table) => ({
    ...table,
    settings: { ...table.settings, language },
  }));
}

export function isInPlay(table: SharedTable | undefined): boolean {
  const game = table && openGame(table);
  return game !== undefined && !isOver(game);
}
