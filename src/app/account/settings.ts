import { transact } from '../../store/transaction.ts';
import { leftGame, type LeftGame } from '../casual/earlier-games.ts';
import { type Call, decline, type Handled, rewrite, tell } from '../chat/call.ts';
import { putAway } from '../chat/earlier-games.ts';
import { speakAs } from '../chat/language.ts';
import { showGame } from '../chat/play.ts';
import { playerIn } from '../players/player.ts';
import {
  followDefaults,
  settingsOf,
  spaceSettingsIn,
  withDefaults,
} from '../players/space-defaults.ts';
import { FORMATS } from '../records/formats.ts';
import { playerKey, spaceSettingsKey } from '../records/keys.ts';
import { type Player, settingsSchema } from '../records/player.ts';
import { settingsView } from '../views/settings.ts';
import { readSettings } from './read-setting.ts';

export async function showSettings(call: Call): Handled {
  const player = await followDefaults(call);
  return tell(call, settingsView(call.words, settingsOf(player)));
}

export async function changeSetting(call: Call, key: string, value: string): Handled {
  const change = readSettings(settingsSchema.partial(), { [key]: value });
  if (!change) return decline(call.words.settings.unknown);
  const now = call.now();
  const keys = [playerKey(call), spaceSettingsKey(call.place)];
  const { result: player } = await transact(call.store, keys, (records) => {
    const before = withDefaults(
      playerIn(call, records),
      spaceSettingsIn(call, records, call.place),
    );
    const touchedAt = Math.max(now, before.touchedAt);
    const settings = { ...before.settings, ...change };
    const chosen = change.boards && { choseBoards: true };
    const after = { ...before, settings, ...chosen, touchedAt };
    records.save(FORMATS.player, playerKey(call), after);
    return after;
  });
  speakAs(call, player.settings);
  await rewrite(call, settingsView(call.words, settingsOf(player)));
  return change.boards === 'private' ? hideBoards(call, player) : undefined;
}

/** Takes every unfinished game out of sight. The current one gets a private board in its place. */
async function hideBoards(call: Call, { casual, earlier }: Player): Handled {
  const declined = isInSight(leftGame(casual))
    ? await showGame(call, { kind: 'casual' })
    : undefined;
  // A click on an earlier game's board switches games without collapsing the one that it leaves.
  for (const left of earlier.map(leftGame).filter(isInSight)) await putAway(call, left);
  return declined;
}

function isInSight(game: LeftGame | undefined): boolean {
  return game?.message !== undefined && game.message.audience !== 'private';
}
