import { type Call, type Handled, refuse, rewrite, tell } from '../call.ts';
import type { View } from '../contract/view.ts';
import { button } from '../controls.ts';
import {
  NEW_PLAYER,
  playerKey,
  players,
  readPlayer,
  type Settings,
  settingsSchema,
} from './player.ts';

/** Each setting's name, and for each of its values the button that chooses it. */
const WORDING: {
  [Key in keyof Settings]: { name: string; buttons: Record<Settings[Key], string> };
} = {
  automatic: {
    name: 'Automatic moves',
    buttons: { on: 'Turn automatic moves on', off: 'Turn automatic moves off' },
  },
  boards: {
    name: 'Casual boards',
    buttons: { public: 'Make boards public', private: 'Make boards private' },
  },
  display: { name: 'Board', buttons: { picture: 'Use picture board', text: 'Use text board' } },
  deck: {
    name: 'Deck',
    buttons: { classic: 'Use classic deck', 'four-colour': 'Use four-colour deck' },
  },
};
const KEYS = Object.keys(WORDING) as (keyof Settings)[];

export async function showSettings(call: Call): Handled {
  return tell(call, settingsView((await readPlayer(call)).settings));
}

export async function changeSetting(call: Call, key: string, value: string): Handled {
  const touchedAt = call.now();
  const settings = await players(call).update(playerKey(call), (player = NEW_PLAYER) => {
    const { data } = settingsSchema.strict().safeParse({ ...player.settings, [key]: value });
    return { save: data && { ...player, settings: data, touchedAt }, result: data };
  });
  if (!settings) return refuse("That isn't a setting. Try ", { code: '/yukon settings' }, '.');
  return rewrite(call, settingsView(settings));
}

function settingsView(settings: Settings): View {
  const switches = KEYS.flatMap((key) =>
    Object.entries(WORDING[key].buttons)
      .filter(([value]) => value !== settings[key])
      .map(([value, label]) => button(label, 'set', key, value)),
  );
  return {
    lines: [
      ...KEYS.map((key) => [`${WORDING[key].name}: `, { bold: settings[key] }]),
      ['Changes show on your next board: ', { code: '/yukon board' }],
    ],
    controls: [switches.slice(0, 2), switches.slice(2)],
  };
}
