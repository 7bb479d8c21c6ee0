import { leftGame } from '../casual/earlier-games.ts';
import { type Call, decline, type Handled, rewrite, tell } from '../chat/call.ts';
import { speakAs } from '../chat/language.ts';
import { showGame } from '../chat/play.ts';
import {
  followDefaults,
  readSpaceSettings,
  settingsOf,
  withDefaults,
} from '../players/space-defaults.ts';
import { players } from '../records/formats.ts';
import { playerKey } from '../records/keys.ts';
import { NEW_PLAYER, settingsSchema } from '../records/player.ts';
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
  const defaults = await readSpaceSettings(call, call.place);
  const player = await players(call).update(playerKey(call), (before = NEW_PLAYER) => {
    const touchedAt = Math.max(now, before.touchedAt);
    const settings = { ...before.settings, ...change };
    const chosen = change.boards && { choseBoards: true };
    const save = { ...withDefaults(before, defaults), settings, ...chosen, touchedAt };
    return { save, result: save };
  });
  speakAs(call, player.settings);
  await rewrite(call, settingsView(call.words, settingsOf(player)));

  // A private board takes over from one that others can see, which collapses it.
  const message = change.boards === 'private' ? leftGame(player)?.message : undefined;
  return message && message.audience !== 'private' ? showGame(call, { kind: 'casual' }) : undefined;
}
