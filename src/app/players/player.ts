import { isDeepStrictEqual } from 'node:util';
import { transact, type Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { FORMATS, players } from '../records/formats.ts';
import { playerKey } from '../records/keys.ts';
import { type Focus, NEW_PLAYER, type Player, type Settings } from '../records/player.ts';
import { ifReadable, unlessUnreadable } from '../records/unreadable.ts';
import type { Caller, Services } from '../services.ts';
import { DAY } from '../time.ts';

const MAX_FOCUS_CHANNELS = 50;

export async function readPlayer(caller: Caller): Promise<Player> {
  return (await players(caller).get(playerKey(caller))) ?? NEW_PLAYER;
}

export function playerIn(caller: Caller, records: Transaction): Player {
  return records.get(FORMATS.player, playerKey(caller)) ?? NEW_PLAYER;
}

/** The caller's own settings, or a newcomer's if their record cannot be read. */
export function settingsIn(caller: Caller, records: Transaction): Settings {
  const found = ifReadable(caller, records, FORMATS.player, playerKey(caller));
  return (found?.record ?? NEW_PLAYER).settings;
}

/** The tag of the language that a player chose in their settings, if they did. */
export async function chosenLanguage(
  services: Services,
  place: Place,
  user: string,
): Promise<string | undefined> {
  const reading = players(services).get(playerKey({ place, user }));
  return (await unlessUnreadable(services, reading, undefined))?.settings.language;
}

/** The game last touched in a channel. Undefined stands for the casual one. */
export function focusIn(player: Player, channel: string): Focus | undefined {
  return player.focus.find(([where]) => where === channel)?.[1];
}

/** The same player, if the record already says that they were here today with that focus. */
export function seenAt(
  player: Player,
  now: number,
  channel: string,
  focus: Focus | undefined,
): Player {
  const touchedAt = Math.max(now, player.touchedAt);
  if (isDeepStrictEqual(focusIn(player, channel), focus))
    return now - player.touchedAt < DAY ? player : { ...player, touchedAt };
  const others = player.focus.filter(([where]) => where !== channel).slice(1 - MAX_FOCUS_CHANNELS);
  return { ...player, touchedAt, focus: focus ? [...others, [channel, focus]] : others };
}

/** Notes which game the caller touched in a channel, unless their record cannot be read. */
export function saveFocus(
  caller: Caller,
  records: Transaction,
  focus: Focus | undefined,
  channel = caller.place.channel,
): void {
  const key = playerKey(caller);
  const found = ifReadable(caller, records, FORMATS.player, key);
  if (!found) return;
  const { record: player = NEW_PLAYER } = found;
  records.save(FORMATS.player, key, seenAt(player, caller.now(), channel, focus));
}

/** `saveFocus` by itself, for a game that is about to be dealt. */
export async function setFocus(caller: Caller, focus: Focus): Promise<Player> {
  const { result } = await transact(caller.store, [playerKey(caller)], (records) => {
    saveFocus(caller, records, focus);
    return playerIn(caller, records);
  });
  return result;
}
