import { transact, type Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { FORMATS } from '../records/formats.ts';
import { playerKey, spaceSettingsKey } from '../records/keys.ts';
import { NEW_PLAYER, type Player, type Settings } from '../records/player.ts';
import { NO_SPACE_SETTINGS, type SpaceSettings } from '../records/space-settings.ts';
import { ifReadable } from '../records/unreadable.ts';
import type { Caller, Services } from '../services.ts';

/** Settings that cannot be read may have asked for private boards. */
const IF_UNREADABLE: SpaceSettings = { v: 1, boards: 'private' };

export function spaceSettingsIn(
  services: Services,
  records: Transaction,
  place: Place,
): SpaceSettings {
  const found = ifReadable(services, records, FORMATS.settings, spaceSettingsKey(place));
  return found ? (found.record ?? NO_SPACE_SETTINGS) : IF_UNREADABLE;
}

/** A player's settings, with the space's default where they have not chosen. */
export function settingsOf({ settings, choseBoards, defaultBoards }: Player): Settings {
  // Boards start public, so `private` can only have been chosen.
  const hasChosen = choseBoards === true || settings.boards === 'private';
  return hasChosen || !defaultBoards ? settings : { ...settings, boards: defaultBoards };
}

/** Copies the defaults into the player's record, so that a move need not read the space's. */
export function withDefaults(player: Player, { boards }: SpaceSettings): Player {
  return boards === player.defaultBoards ? player : { ...player, defaultBoards: boards };
}

/** Brings the caller's copy of the defaults up to date, and gives their record. */
export async function followDefaults(caller: Caller): Promise<Player> {
  const { place } = caller;
  const key = playerKey(caller);
  const { result } = await transact(caller.store, [key, spaceSettingsKey(place)], (records) => {
    const stored = records.get(FORMATS.player, key);
    const player = withDefaults(stored ?? NEW_PLAYER, spaceSettingsIn(caller, records, place));
    if (stored) records.save(FORMATS.player, key, player);
    return player;
  });
  return result;
}
