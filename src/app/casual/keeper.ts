import type { Transaction } from '../../store/transaction.ts';
import { playerIn } from '../players/player.ts';
import { settingsOf } from '../players/space-defaults.ts';
import { countWin } from '../players/tally.ts';
import { FORMATS } from '../records/formats.ts';
import { type Game, openGame, withGame } from '../records/game.ts';
import { playerKey } from '../records/keys.ts';
import { type Casual, NO_GAMES, type Player } from '../records/player.ts';
import type { GameEvent, Objection } from '../referee/codes.ts';
import { keepFinished } from '../referee/finished.ts';
import { isOver } from '../referee/game.ts';
import { changedGame, eventsOf, type Keeper, mayReadMore, movesToDm } from '../referee/keeper.ts';
import { type BasicOutcome, stateOf } from '../referee/outcome.ts';
import type { Caller } from '../services.ts';
import { type Rival, rivalOf, withTarget } from './challenge.ts';
import { leftGame, type LeftGame, previousGame, switchTo } from './earlier-games.ts';

export interface CasualOutcome extends BasicOutcome {
  readonly kind: 'casual';
  readonly user: string;
  readonly deal: string;
  /** An unfinished game is set aside. */
  readonly hasPrevious: boolean;
  readonly rival?: Rival;
  /** The unfinished game whose place this one has just taken. */
  readonly left?: LeftGame;
  /** Set for a typed move while the channel's table is in play, which may have been meant. */
  readonly isBesideTable?: boolean;
}

interface Current {
  readonly player: Player;
  readonly casual: Casual;
  readonly game: Game;
}

/** If `pick` gives one of the player's earlier games, that one is brought back first. */
export function casualKeeper(
  caller: Caller,
  pick?: (player: Player) => Casual | undefined,
): Keeper<CasualOutcome> {
  const key = playerKey(caller);
  return {
    keys: [key],
    play(records, decide) {
      const stored = playerIn(caller, records);
      const earlier = pick?.(stored);
      const comesBack = earlier !== undefined && earlier !== stored.casual;
      const before = currentGame(comesBack ? switchTo(stored, earlier) : stored);
      if ('code' in before) return before;

      const { automatic, language } = stored.settings;
      const ruling = decide(before.game, { automatic: automatic === 'on', language });
      if (ruling.kind === 'declined')
        return { game: before.game, ruling, outcome: casualOutcome(caller, before, []) };
      const changed = changedGame(ruling);
      const board = { audience: settingsOf(stored).boards, message: before.casual.message };
      const hasRoom = !movesToDm(caller, board) || (changed !== undefined && isOver(changed));
      const further = hasRoom && mayReadMore(ruling) ? records : undefined;
      const casual =
        changed && further ? withTarget(caller, further, before.casual) : before.casual;
      const after = changed ? withPlay({ ...before, casual }, changed) : before;
      const { player, game } = after;
      records.save(FORMATS.player, key, player);
      // On every showing, since a player's own games outlast their copies.
      if (further && isOver(game)) keepFinished(caller, further, { game, user: caller.user });
      const outcome = casualOutcome(caller, after, eventsOf(ruling), further);
      return { game, ruling, outcome: comesBack ? afterComingBack(outcome, stored) : outcome };
    },
  };
}

/** With `records`, it names the rival in a challenge. */
export function casualOutcome(
  caller: Caller,
  { player, casual, game }: Current,
  events: readonly GameEvent[],
  records?: Transaction,
): CasualOutcome {
  return {
    kind: 'casual',
    events,
    settings: player.settings,
    audience: settingsOf(player).boards,
    message: casual.message,
    user: caller.user,
    deal: game.deal,
    hasPrevious: previousGame(player) !== undefined,
    rival: rivalOf(caller, records, casual, game),
    ...stateOf(game, 'moves'),
  };
}

function afterComingBack(outcome: CasualOutcome, before: Player): CasualOutcome {
  return {
    ...outcome,
    events: [{ code: 'came-back' }, ...outcome.events],
    left: leftGame(before.casual),
  };
}

export function currentGame(player: Player): Current | Objection {
  const { casual } = player;
  if (!casual) return { code: 'no-casual-game' };
  const game = openGame(casual);
  return game ? { player, casual, game } : { code: 'damaged-casual-game' };
}

/** A game and the stats that it changes are saved as one. It is played from its first move. */
function withPlay({ player, casual: before, game: old }: Current, game: Game): Current {
  const { rules } = game.history;
  const counted = before.counted || game.history.turns.length > 0 || game.gaveUp;
  const sofar = player.tallies[rules] ?? NO_GAMES;
  const tally = { ...sofar, played: sofar.played + Number(counted && !before.counted) };
  const casual = withGame({ ...before, counted }, game);
  const tallies = { ...player.tallies, [rules]: countWin(tally, old, game, 'moves') };
  const touchedAt = Math.max(player.touchedAt, game.touchedAt);
  return { player: { ...player, casual, tallies, touchedAt }, casual, game };
}
