import { hideBoards } from '../casual/index.ts';
import type { View } from '../contract/view.ts';
import { type Call, rewrite, tell } from '../core/call.ts';
import { openContext, settingsOf } from '../core/context.ts';
import { playerRef, type Settings, settingsSchema } from '../core/player.ts';
import { deliver } from '../play/delivery.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { languageButton, languageName, readSettings } from './languages.ts';

export function showSettings(call: Call): Handled {
  return tell(call, settingsView(call.words, settingsOf(call.player(), call.space)));
}

export async function changeSetting(call: Call, key: string, value: string): Handled {
  const change = readSettings(settingsSchema.partial(), { [key]: value });
  if (!change) return refuse(call.words.settings.unknown);
  const now = call.now();
  await call.records.update(playerRef(call), (player) => ({
    ...player,
    settings: { ...player.settings, ...change },
    ...(change.boards && { choseBoards: true }),
    touchedAt: Math.max(now, player.touchedAt),
  }));
  // What follows is under the new settings, and perhaps in another language.
  const after = { ...call, ...(await openContext(call, call)) };
  await rewrite(after, settingsView(after.words, after.settings));
  const shown = change.boards === 'private' ? await hideBoards(after) : undefined;
  if (shown) await deliver(after, shown);
  return undefined;
}

type Values = Partial<Record<string, { readonly name: string; readonly button: string }>>;

function settingsView(all: Words, settings: Settings): View {
  const words = all.settings;
  const keys = Object.keys(words.choices) as (keyof typeof words.choices)[];
  const switches = keys.flatMap((key) =>
    Object.entries(words.choices[key].values)
      .filter(([value]) => value !== settings[key])
      .map(([value, choice]) => button(choice.button, 'set', key, value)),
  );
  const lines = keys.map((key) => {
    const { name, values } = words.choices[key];
    return words.line(name, (values as Values)[settings[key]]?.name ?? settings[key]);
  });
  const language = words.line(all.language.title, languageName(all, settings.language));
  return {
    lines: [...lines, language, words.footer],
    controls: [switches.slice(0, 2), switches.slice(2), [languageButton(all, 'set')]],
  };
}
