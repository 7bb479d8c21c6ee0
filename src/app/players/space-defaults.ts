import type { Place } from '../contract/app.ts';
import { players, spaceSettings } from '../records/formats.ts';
import { playerKey, spaceSettingsKey } from '../records/keys.ts';
import type { Player, Settings } from '../records/player.ts';
import { NO_SPACE_SETTINGS, type SpaceSettings } from '../records/space-settings.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Caller, Services } from '../services.ts';

export async function readSpaceSettings(services: Services, place: Place): Promise<SpaceSettings> {
  const reading = spaceSettings(services).get(spaceSettingsKey(place));
  return (await unlessUnreadable(services, reading, undefined)) ?? NO_SPACE_SETTINGS;
}

/** A player's settings, with the space's default where they have not chosen. */
export function settingsOf({ settings, choseBoards, defaultBoards }: Player): Settings {
  // Boards start public, so `private` can only have been chosen.
  const hasChosen = choseBoards === true || settings.boards === 'private';
  return hasChosen || !defaultBoards ? settings : { ...settings, boards: defaultBoards };
}

/** Copies the defaults into the player's record, so that a move need not read the space's. */
export function withDefaults(player: Player, { boards }: SpaceSettings): Player {
  return boards && boards !== player.defaultBoards ? { ...player, defaultBoards: boards } : player;
}

/** Brings the caller's copy of the defaults up to date. */
export async function followDefaults(caller: Caller): Promise<void> {
  const defaults = await readSpaceSettings(caller, caller.place);
  if (!defaults.boards) return;
  await players(caller).amend(playerKey(caller), (player) => {
    const next = withDefaults(player, defaults);
    return next === player ? undefined : next;
  });
}
