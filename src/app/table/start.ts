import { setFocus } from '../players/player.ts';
import { readSpaceSettings } from '../players/space-defaults.ts';
import { tables } from '../records/formats.ts';
import { openGame } from '../records/game.ts';
import { spacePrefix, tableKey } from '../records/keys.ts';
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
  const player = await setFocus(caller, { on: 'table' });
  const { language = spaceLocale } = await readSpaceSettings(caller, caller.place);
  const table: SharedTable = {
    v: 2,
    game: newGame(deal, { id: randomId(caller), now: caller.now(), automatic: true }),
    settings: { ...player.settings, automatic: 'on', boards: 'public', language },
    level: order.level,
    starter: caller.user,
    movers: [],
    message: undefined,
    lastActor: undefined,
  };
  return tables(caller).update(key, (current) =>
    isInPlay(current)
      ? { result: 'in-play' }
      : { save: { ...current, ...table }, result: 'started' },
  );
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
