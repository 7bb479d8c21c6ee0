import { settingsIn } from '../players/player.ts';
import { FORMATS } from '../records/formats.ts';
import { type Game, openGame, withGame } from '../records/game.ts';
import { playerKey, tableKey } from '../records/keys.ts';
import type { Settings } from '../records/player.ts';
import type { SharedTable } from '../records/table.ts';
import type { GameEvent } from '../referee/codes.ts';
import { keepFinished } from '../referee/finished.ts';
import { isComplete, isOver } from '../referee/game.ts';
import { changedGame, eventsOf, type Keeper, mayReadMore } from '../referee/keeper.ts';
import { type BasicOutcome, stateOf } from '../referee/outcome.ts';
import type { Caller } from '../services.ts';
import { tableRules } from './house-rules.ts';
import { type Credit, creditsOf, userOf } from './movers.ts';

export interface TableOutcome extends BasicOutcome {
  readonly kind: 'table';
  readonly deal: string;
  /** Each is left out if that player has asked to be forgotten. */
  readonly starter?: string;
  readonly lastMover?: string;
  /** Empty until the game is won. */
  readonly credits: readonly Credit[];
  /** The caller's own. `settings` are the table's. */
  readonly ownSettings: Settings;
}

interface Current {
  readonly table: SharedTable;
  readonly game: Game;
}

export function tableKeeper(caller: Caller, isAdmin = false): Keeper<TableOutcome> {
  const { place, user } = caller;
  const key = tableKey(place);
  return {
    keys: [key, playerKey(caller)],
    play(records, decide) {
      const stored = records.get(FORMATS.table, key);
      const old = stored && openGame(stored);
      if (!old) return { code: stored ? 'damaged-table' : 'no-table' };
      const ruling = decide(old, tableRules(stored, old, { user, isAdmin, now: caller.now() }));
      const [changed, events] = [changedGame(ruling), eventsOf(ruling)];
      const game = changed ?? old;
      const table = changed ? withTurn({ table: stored, game: old }, game, events, user) : stored;
      records.save(FORMATS.table, key, table);
      if (changed && isOver(game) && mayReadMore(ruling)) {
        const movers = isComplete(game) ? table.movers : undefined;
        keepFinished(caller, records, { game, movers });
      }
      const settings = settingsIn(caller, records);
      return { game, ruling, outcome: tableOutcome({ table, game }, events, settings) };
    },
  };
}

function tableOutcome(
  { table, game }: Current,
  events: readonly GameEvent[],
  ownSettings: Settings,
): TableOutcome {
  return {
    kind: 'table',
    events,
    settings: table.settings,
    ownSettings,
    audience: 'public',
    message: table.message,
    deal: game.deal,
    starter: userOf(table.starter),
    lastMover: userOf(table.movers[game.history.cursor - 1]),
    credits: isComplete(game) ? creditsOf(game, table.movers) : [],
    ...stateOf(game, 'moves'),
  };
}

/** Only new moves change who made each turn. Undone ones keep their owner, who may redo them. */
function withTurn(
  before: Current,
  game: Game,
  events: readonly GameEvent[],
  user: string,
): SharedTable {
  const table = withGame({ ...before.table, lastActor: user }, game);
  const played = events.flatMap((event) => (event.code === 'played' ? event.moves : []));
  if (played.length === 0) return table;
  const kept = table.movers.slice(0, before.game.history.cursor);
  return { ...table, movers: [...kept, ...played.map(() => user)] };
}
