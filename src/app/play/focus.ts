import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../core/context.ts';
import { type Focus, type Player, playerRef } from '../core/player.ts';
import { openGame } from '../core/stored-game.ts';
import type { GameRef } from '../reading/actions.ts';
import { DAY } from '../time.ts';
import { isOver } from './game.ts';
import { type GameKind, kindOf, type GameSlot } from './kind.ts';

// Typed moves name no game, so each player's record notes the one last touched in each channel.

const MAX_FOCUS_CHANNELS = 50;

export interface LastTouched {
  readonly ref: GameRef;
  /** The channel's own game, if that is in play too and so may have been meant. */
  readonly alsoInPlay?: GameKind;
}

/** The game that a typed move or `/yukon board` means. There may be no such game. */
export function lastTouched(context: Context): Promise<LastTouched> {
  const focus = focusIn(context.player(), context.place.channel);
  const focused = focus && {
    kind: focus.on,
    channel: focus.channel,
    date: focus.date,
    game: focus.game,
  };
  const [own, shared] = ['own', 'channel'].map((role) =>
    context.kinds.find(({ typedMoveFallback }) => typedMoveFallback === role),
  );
  if (!own) throw new Error('No kind of game takes typed moves by default');

  return context.records.read([playerRef(context)], (records) => {
    const find = (ref: GameRef): GameSlot | undefined =>
      kindOf(context, ref).find(context, records, ref);
    const isInPlay = (kind: GameKind): boolean => {
      const [holder] = kind.recordsFor(context, { kind: kind.name });
      const slot = records.getOr(holder, undefined) ? find({ kind: kind.name }) : undefined;
      const game = slot && openGame(slot.stored);
      return game !== undefined && !isOver(game);
    };
    if (focused && find(focused)) return { ref: focused };
    if (!shared || !isInPlay(shared)) return { ref: { kind: own.name } };
    return isInPlay(own)
      ? { ref: { kind: own.name }, alsoInPlay: shared }
      : { ref: { kind: shared.name } };
  });
}

/** Notes that the player was here, and which game they touched, unless their record cannot be read. */
export function saveFocus(
  context: Context,
  records: Transaction,
  ref: GameRef,
  channel = context.place.channel,
): void {
  const player = records.getOr(playerRef(context), undefined);
  if (!player) return;
  const now = context.now();
  const focus = kindOf(context, ref).typedMoveFallback === 'own' ? undefined : focusOn(ref);
  if (isDeepStrictEqual(focusIn(player, channel), focus) && now - player.touchedAt < DAY) return;
  const others = player.focus.filter(([where]) => where !== channel).slice(1 - MAX_FOCUS_CHANNELS);
  records.save(playerRef(context), {
    ...player,
    touchedAt: Math.max(now, player.touchedAt),
    focus: focus ? [...others, [channel, focus]] : others,
  });
}

function focusIn(player: Player, channel: string): Focus | undefined {
  return player.focus.find(([where]) => where === channel)?.[1];
}

/** Without undefined fields, so that it equals its stored copy. */
function focusOn({ kind, channel, date, game }: GameRef): Focus {
  return {
    on: kind,
    ...(channel !== undefined && { channel }),
    ...(date !== undefined && { date }),
    ...(game !== undefined && { game }),
  };
}
