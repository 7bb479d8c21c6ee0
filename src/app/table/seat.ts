import { isDeepStrictEqual } from 'node:util';
import { refuse, type Refused } from '../call.ts';
import { finishedGames, finishedKey, keepFinished } from '../play/finished.ts';
import type { Action } from '../controls.ts';
import { type Game, isComplete } from '../play/game.ts';
import type { Caution, Seat, Seated } from '../play/seat.ts';
import { type Caller, touch } from '../players/player.ts';
import { HOUR } from '../time.ts';
import { tableFrame } from './frame.ts';
import { type Table, tableKey, tables } from './table.ts';

const LONG_SILENCE_HOURS = 24;

const CAUTIONS: Partial<Record<Action['verb'], Caution>> = {
  restart: { question: 'Restart the table for everyone?', yes: 'Yes, restart' },
  'give-up': { question: 'End the table for everyone?', yes: 'Yes, end it' },
};

/** These throw away other people's moves. */
export function needsAuthority({ verb }: Action): boolean {
  return ['restart', 'give-up', 'rewind'].includes(verb);
}

export function tableSeat(caller: Caller, isModerator = false): Seat {
  const { place, user } = caller;
  const seated = (table: Table): Seated => ({
    game: table.game,
    settings: table.settings,
    objection: (action) => objection(table, action, caller, isModerator),
  });

  return {
    empty: refuse('There is no table here now. ', { code: '/yukon table' }, ' sets one up.'),

    async peek() {
      const table = await tables(caller).get(tableKey(place));
      return table && seated(table);
    },

    async update(decide) {
      const done = await tables(caller).update(tableKey(place), (table) => {
        if (!table) return { result: undefined };
        const step = decide(seated(table));
        const save = step.game && withGame(table, step.game, user);
        return { save, result: { table: save ?? table, step } };
      });
      if (!done) return undefined;
      if (!done.step.passive) await touch(caller, place.channel, { on: 'table' });
      const { game, settings } = done.table;
      if (isComplete(game)) await keepWin(caller, done.table);
      return {
        sitting: { game, settings, frame: tableFrame(done.table) },
        result: done.step.result,
      };
    },
  };
}

async function keepWin(caller: Caller, { game, movers }: Table): Promise<void> {
  const { place } = caller;
  await keepFinished(caller, place, { game, movers });
  // Someone may have been forgotten since the table was read, too early to be taken out of the copy.
  const latest = await tables(caller).get(tableKey(place));
  if (latest?.game.id !== game.id || isDeepStrictEqual(latest.movers, movers)) return;
  await finishedGames(caller).amend(finishedKey(place, game.id), (kept) => ({
    ...kept,
    movers: latest.movers,
  }));
}

function objection(
  { game, movers, starter }: Table,
  action: Action,
  { user, now }: Caller,
  isModerator: boolean,
): Refused | Caution | undefined {
  const { cursor, turns } = game.history;
  if (action.verb === 'undo' && cursor > 0 && movers[cursor - 1] !== user) {
    return refuse("The last move wasn't yours, so it isn't yours to undo.");
  }
  if (action.verb === 'redo' && cursor < turns.length && movers[cursor] !== user) {
    return refuse("That move wasn't yours to redo, but you can play it again.");
  }
  const isSilent = now() - game.touchedAt >= LONG_SILENCE_HOURS * HOUR;
  if (needsAuthority(action) && user !== starter && !isModerator && !isSilent) {
    return refuse(
      `Only the table's starter or a moderator can do that, until nobody has played for ${LONG_SILENCE_HOURS} hours.`,
    );
  }
  return CAUTIONS[action.verb];
}

function withGame(table: Table, game: Game, user: string): Table {
  const before = table.game.history;
  if (game.history.turns === before.turns) return { ...table, game };
  const added = Array<string>(game.history.cursor - before.cursor).fill(user);
  return { ...table, game, movers: [...table.movers.slice(0, before.cursor), ...added] };
}
