import type { Transaction } from '../../store/transaction.ts';
import { findGame, gameBefore } from '../casual/earlier-games.ts';
import { casualKeeper, type CasualOutcome, currentGame } from '../casual/keeper.ts';
import { dailyKeeper, dailyKeys, type DailyOutcome } from '../daily/keeper.ts';
import { focusIn, playerIn } from '../players/player.ts';
import type { GameRef } from '../reading/actions.ts';
import { FORMATS } from '../records/formats.ts';
import { playerKey, tableKey } from '../records/keys.ts';
import type { Focus, Player } from '../records/player.ts';
import { ifReadable } from '../records/unreadable.ts';
import { isOver } from '../referee/game.ts';
import type { Keeper } from '../referee/keeper.ts';
import type { Caller } from '../services.ts';
import { tableKeeper, type TableOutcome } from '../table/keeper.ts';
import { isInPlay } from '../table/start.ts';

export type Outcome = CasualOutcome | DailyOutcome | TableOutcome;

/** `last-touched` is where typed moves go: see `lastTouchedKeeper`. */
export type Target =
  GameRef | 'last-touched' | { readonly kind: 'previous'; readonly from: string };

export function keeperOf(caller: Caller, target: Target, isAdmin = false): Keeper<Outcome> {
  if (target === 'last-touched') return lastTouchedKeeper(caller);
  switch (target.kind) {
    case 'casual': {
      const { game } = target;
      return casualKeeper(
        caller,
        game === undefined ? undefined : (player) => findGame(player, game),
      );
    }
    case 'previous':
      return casualKeeper(caller, (player) => gameBefore(player, target.from));
    case 'daily':
      return dailyKeeper(caller, { ...caller.place, channel: target.channel }, target.date);
    case 'table':
      return tableKeeper(caller, isAdmin);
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
  const { place } = caller;
  return {
    keys: [...new Set([playerKey(caller), tableKey(place), ...dailyKeys(caller, place)])],
    play(records, decide) {
      const player = playerIn(caller, records);
      const focus = focusIn(player, place.channel);
      const keeper = focus && keeperOf(caller, focusedGame(focus));
      records.need(keeper?.keys ?? []);
      const touched = keeper?.play(records, decide);
      if (touched && !isMissing(touched)) return touched;

      const isBesideTable = hasTableInPlay(caller, records);
      if (isBesideTable && !hasGameInPlay(player)) return tableKeeper(caller).play(records, decide);
      const turn = casualKeeper(caller).play(records, decide);
      return 'code' in turn ? turn : { ...turn, outcome: { ...turn.outcome, isBesideTable } };
    },
  };
}

function focusedGame(focus: Focus): GameRef {
  if (focus.on === 'table') return { kind: 'table' };
  return { kind: 'daily', channel: focus.channel, date: focus.date };
}

function hasTableInPlay(caller: Caller, records: Transaction): boolean {
  return isInPlay(ifReadable(caller, records, FORMATS.table, tableKey(caller.place))?.record);
}

function hasGameInPlay(player: Player): boolean {
  const current = currentGame(player);
  return 'game' in current && !isOver(current.game);
}

function isMissing(found: object): boolean {
  return 'code' in found && (found.code === 'no-daily-game' || found.code === 'no-table');
}
