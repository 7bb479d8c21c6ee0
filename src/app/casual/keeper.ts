import type { Change } from '../../store/store.ts';
import { readPlayer, seenAt } from '../players/player.ts';
import { settingsOf } from '../players/space-defaults.ts';
import { countWin } from '../players/tally.ts';
import { players } from '../records/formats.ts';
import { type Game, openGame, withGame } from '../records/game.ts';
import { playerKey } from '../records/keys.ts';
import { type Casual, NEW_PLAYER, NO_GAMES, type Player } from '../records/player.ts';
import type { GameEvent, Objection } from '../referee/codes.ts';
import { keepFinished } from '../referee/finished.ts';
import { isOver } from '../referee/game.ts';
import { changedGame, type Decide, eventsOf, type Keeper, type Saved } from '../referee/keeper.ts';
import { type BasicOutcome, stateOf } from '../referee/outcome.ts';
import type { Ruling } from '../referee/referee.ts';
import type { Caller } from '../services.ts';
import { type Rival, rivalOf } from './challenge.ts';
import { findGame, previousGame, switchTo } from './earlier-games.ts';

export interface CasualOutcome extends BasicOutcome {
  readonly kind: 'casual';
  readonly user: string;
  readonly deal: string;
  /** An unfinished game is set aside. */
  readonly hasPrevious: boolean;
  readonly rival?: Rival;
}

interface Current {
  readonly player: Player;
  readonly casual: Casual;
  readonly game: Game;
}

export interface CasualTurn extends Current {
  readonly ruling: Ruling;
  readonly cameBack: boolean;
}

/** With `wanted`, the earlier game of that id is brought back first, if it is still kept. */
export function casualKeeper(caller: Caller, wanted?: string): Keeper<CasualOutcome> {
  return {
    async play(decide) {
      const turn = await players(caller).update(playerKey(caller), (player = NEW_PLAYER) =>
        takeCasualTurn(caller, player, decide, wanted),
      );
      return 'code' in turn ? turn : afterCasualTurn(caller, turn);
    },

    async read() {
      const current = currentGame(await readPlayer(caller));
      return 'code' in current ? current : casualOutcome(caller, current, []);
    },
  };
}

/** The part of `play` that runs inside the update of the player's record. */
export function takeCasualTurn(
  caller: Caller,
  stored: Player,
  decide: Decide,
  wanted?: string,
): Change<Player, CasualTurn | Objection> {
  const earlier = wanted === undefined ? undefined : findGame(stored, wanted);
  const cameBack = earlier !== undefined && earlier !== stored.casual;
  const before = currentGame(cameBack ? switchTo(stored, earlier) : stored);
  if ('code' in before) return { result: before };

  const { automatic, language } = stored.settings;
  const ruling = decide(before.game, { automatic: automatic === 'on', language });
  if (ruling.kind === 'declined') return { result: { ...before, ruling, cameBack: false } };
  const game = changedGame(ruling);
  const after = game ? withPlay(before, game) : before;
  const player = seenAt(after.player, caller.now(), caller.place.channel, undefined);
  const save = player === stored ? undefined : player;
  return { save, result: { ...after, player, ruling, cameBack } };
}

export async function afterCasualTurn(
  caller: Caller,
  turn: CasualTurn,
): Promise<Saved<CasualOutcome>> {
  const { game, ruling, cameBack } = turn;
  if (isOver(game) && ruling.kind === 'done')
    await keepFinished(caller, caller.place, { game, user: caller.user });
  const events = [...(cameBack ? [{ code: 'came-back' } as const] : []), ...eventsOf(ruling)];
  return { game, ruling, outcome: await casualOutcome(caller, turn, events) };
}

export async function casualOutcome(
  caller: Caller,
  { player, casual, game }: Current,
  events: readonly GameEvent[],
): Promise<CasualOutcome> {
  return {
    kind: 'casual',
    events,
    settings: player.settings,
    audience: settingsOf(player).boards,
    message: casual.message,
    user: caller.user,
    deal: game.deal,
    hasPrevious: previousGame(player) !== undefined,
    rival: await rivalOf(caller, casual, game),
    ...stateOf(game, 'moves'),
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
