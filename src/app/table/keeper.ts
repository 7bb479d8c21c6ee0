import { isDeepStrictEqual } from 'node:util';
import { setFocus } from '../players/player.ts';
import { finishedGames, tables } from '../records/formats.ts';
import { type Game, labelOf, openGame, withGame } from '../records/game.ts';
import { finishedKey, tableKey } from '../records/keys.ts';
import type { Player, Settings } from '../records/player.ts';
import type { SharedTable } from '../records/table.ts';
import type { GameEvent, Objection } from '../referee/codes.ts';
import { keepFinished } from '../referee/finished.ts';
import { isComplete, isOver } from '../referee/game.ts';
import { changedGame, eventsOf, type Keeper } from '../referee/keeper.ts';
import { type BasicOutcome, stateOf } from '../referee/outcome.ts';
import type { Ruling } from '../referee/referee.ts';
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
  /** The caller's own settings, if the turn happened to read them. `settings` are the table's. */
  readonly ownSettings?: Settings;
}

interface Current {
  readonly table: SharedTable;
  readonly game: Game;
}

interface Options {
  readonly isAdmin?: boolean;
  /** The caller's record, if it has just been read and already names the table. */
  readonly known?: Player;
  /** A table that is over counts as none. */
  readonly onlyInPlay?: boolean;
}

export function tableKeeper(caller: Caller, options: Options = {}): Keeper<TableOutcome> {
  const { isAdmin = false, onlyInPlay = false } = options;
  let { known: player } = options;
  const key = tableKey(caller.place);
  const open = (table: SharedTable | undefined): Current | Objection => {
    const game = table && openGame(table);
    if (!game) return { code: table ? 'damaged-table' : 'no-table' };
    return onlyInPlay && isOver(game) ? { code: 'no-table' } : { table, game };
  };

  return {
    async play(decide) {
      const actor = { user: caller.user, isAdmin, now: caller.now() };
      const turn = await tables(caller).update<(Current & { ruling: Ruling }) | Objection>(
        key,
        (stored) => {
          const before = open(stored);
          if ('code' in before) return { result: before };
          const ruling = decide(before.game, tableRules(before.table, before.game, actor));
          const game = changedGame(ruling);
          if (!game) return { result: { ...before, ruling } };
          const table = withTurn(before, game, eventsOf(ruling), caller.user);
          return { save: table, result: { table, game, ruling } };
        },
      );
      if ('code' in turn) return turn;
      const { game, ruling } = turn;
      if (ruling.kind === 'done' || ruling.kind === 'needs-solver')
        player ??= await setFocus(caller, { on: 'table' });
      if (ruling.kind === 'done' && isComplete(game)) await keepWin(caller, turn);
      if (ruling.kind === 'done' && game.gaveUp) await keepFinished(caller, caller.place, { game });
      const outcome = { ...tableOutcome(turn, eventsOf(ruling)), ownSettings: player?.settings };
      return { game, ruling, outcome };
    },

    async read() {
      const current = open(await tables(caller).get(key));
      return 'code' in current ? current : tableOutcome(current, []);
    },
  };
}

function tableOutcome({ table, game }: Current, events: readonly GameEvent[]): TableOutcome {
  return {
    kind: 'table',
    events,
    settings: table.settings,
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

async function keepWin(caller: Caller, { table: { movers }, game }: Current): Promise<void> {
  const { place } = caller;
  await keepFinished(caller, place, { game, movers });
  // Someone may have been forgotten since the table was read, too early to be taken out of the copy.
  const latest = await tables(caller).get(tableKey(place));
  if (!latest || labelOf(latest)?.id !== game.id || isDeepStrictEqual(latest.movers, movers))
    return;
  await finishedGames(caller).amend(finishedKey(place, game.id), (kept) => ({
    ...kept,
    movers: latest.movers,
  }));
}
