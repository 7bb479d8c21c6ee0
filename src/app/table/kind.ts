import { type Game, withGame } from '../core/stored-game.ts';
import type { GameEvent } from '../play/codes.ts';
import { keepFinished, type Movers } from '../play/finished.ts';
import { isComplete, isOver } from '../play/game.ts';
import type { GameKind } from '../play/kind.ts';
import { type Outcome, stateOf } from '../play/outcome.ts';
import { button } from '../reading/controls.ts';
import { type Credit, creditsOf, userOf } from './credits.ts';
import { tableFrame } from './frame.ts';
import { needsAuthority, tableRules } from './house-rules.ts';
import { TABLE, tables } from './record.ts';

export interface TableOutcome extends Outcome {
  readonly deal: string;
  /** Left out if they have asked to be forgotten. */
  readonly starter?: string;
  /** Empty until the game is won. */
  readonly credits: readonly Credit[];
}

export const tableKind: GameKind<TableOutcome> = {
  name: TABLE.kind,
  storedIn: tables,
  objections: { missing: { code: 'no-table' }, damaged: { code: 'damaged-table' } },
  typedMoveFallback: 'channel',
  invite: ({ table, buttons }) => ({
    note: [table.typedElsewhere],
    button: button(buttons.joinTable, 'run', 'table'),
  }),
  recordsFor: ({ place }) => [tables.at(place)],
  needsAdmin: needsAuthority,
  frame: tableFrame,

  find(context, records) {
    const { user, space } = context;
    const ref = tables.at(context.place);
    const table = records.get(ref);
    if (!table) return undefined;
    return {
      stored: table,
      houseRules: (game, isAdmin) => tableRules(table, game, { user, isAdmin, now: context.now() }),
      save(before, game, events) {
        if (game === before) return;
        const movers = moversAfter(table.movers, before, events, user);
        records.save(ref, withGame({ ...table, lastActor: user, movers }, game));
        if (isOver(game))
          keepFinished(context, records, { game, movers: isComplete(game) ? movers : undefined });
      },
      replace: (changes) => records.save(ref, { ...table, ...changes }),
      describe(game) {
        const state = stateOf(game, 'moves');
        const isMove = !state.nonMove && !game.practice;
        return {
          ref: TABLE,
          isShared: true,
          settings: {
            ...table.settings,
            language: space.language ?? table.settings.language,
          },
          audience: 'public',
          message: table.message,
          deal: game.deal,
          starter: userOf(table.starter),
          lastActor: isMove ? userOf(table.movers[game.history.cursor - 1]) : table.lastActor,
          credits: isComplete(game) ? creditsOf(game, table.movers) : [],
          ...state,
        };
      },
    };
  },
};

/** Only new moves change who made each turn. Undone ones keep their owner, who may redo them. */
function moversAfter(
  movers: Movers,
  before: Game,
  events: readonly GameEvent[],
  user: string,
): Movers {
  const played = events.flatMap((event) => (event.code === 'played' ? event.moves : []));
  if (played.length === 0 || before.practice) return movers;
  return [...movers.slice(0, before.history.cursor), ...played.map(() => user)];
}
