import {
  afterCasualTurn,
  casualKeeper,
  type CasualOutcome,
  type CasualTurn,
  currentGame,
  takeCasualTurn,
} from '../casual/keeper.ts';
import { dailyKeeper, type DailyOutcome } from '../daily/keeper.ts';
import { focusIn, readPlayer, seenAt } from '../players/player.ts';
import type { GameRef } from '../reading/actions.ts';
import { players } from '../records/formats.ts';
import { playerKey } from '../records/keys.ts';
import { type Focus, NEW_PLAYER, type Player } from '../records/player.ts';
import type { Objection } from '../referee/codes.ts';
import { isOver } from '../referee/game.ts';
import type { Keeper } from '../referee/keeper.ts';
import type { Caller } from '../services.ts';
import { tableKeeper, type TableOutcome } from '../table/keeper.ts';

export type Outcome = CasualOutcome | DailyOutcome | TableOutcome;

/** `last-touched` is where typed moves go: see `lastTouchedKeeper`. */
export type Target = GameRef | 'last-touched';

export function keeperOf(caller: Caller, target: Target, isAdmin = false): Keeper<Outcome> {
  if (target === 'last-touched') return lastTouchedKeeper(caller);
  switch (target.kind) {
    case 'casual':
      return casualKeeper(caller, target.game);
    case 'daily':
      return dailyKeeper(caller, { ...caller.place, channel: target.channel }, target.date);
    case 'table':
      return tableKeeper(caller, { isAdmin });
  }
}

export function refOf(outcome: Outcome): GameRef {
  if (outcome.kind !== 'daily') return { kind: outcome.kind };
  return { kind: 'daily', channel: outcome.channel, date: outcome.date };
}

export function focusOn(ref: GameRef): Focus | undefined {
  if (ref.kind === 'daily') return { on: 'daily', channel: ref.channel, date: ref.date };
  return ref.kind === 'table' ? { on: 'table' } : undefined;
}

/**
 * The daily or table that the caller last touched in this channel, or else their casual game. With
 * none in play, it is the channel's table if that is.
 */
function lastTouchedKeeper(caller: Caller): Keeper<Outcome> {
  const { channel } = caller.place;
  return {
    async play(decide) {
      // The record that names the game also holds the casual one, so one update serves for both.
      const first = await players(caller).update<Player | CasualTurn | Objection>(
        playerKey(caller),
        (player = NEW_PLAYER) => {
          const focus = focusIn(player, channel);
          if (!focus && hasGameInPlay(player)) return takeCasualTurn(caller, player, decide);
          const seen = focus ? seenAt(player, caller.now(), channel, focus) : player;
          return { save: seen === player ? undefined : seen, result: seen };
        },
      );
      if ('code' in first) return first;
      if ('ruling' in first) return afterCasualTurn(caller, first);
      const saved = await otherKeeper(caller, first).play(decide);
      return isMissing(saved) ? casualKeeper(caller).play(decide) : saved;
    },

    async read() {
      const player = await readPlayer(caller);
      if (!focusIn(player, channel) && hasGameInPlay(player)) return casualKeeper(caller).read();
      const outcome = await otherKeeper(caller, player).read();
      return isMissing(outcome) ? casualKeeper(caller).read() : outcome;
    },
  };
}

function otherKeeper(caller: Caller, player: Player): Keeper<Outcome> {
  const focus = focusIn(player, caller.place.channel);
  if (focus?.on !== 'daily')
    return tableKeeper(caller, focus ? { known: player } : { onlyInPlay: true });
  return dailyKeeper(caller, { ...caller.place, channel: focus.channel }, focus.date, player);
}

function hasGameInPlay(player: Player): boolean {
  const current = currentGame(player);
  return 'game' in current && !isOver(current.game);
}

function isMissing(found: object): boolean {
  return 'code' in found && (found.code === 'no-daily-game' || found.code === 'no-table');
}
