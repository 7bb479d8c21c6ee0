import type { View } from '../contract/view.ts';
import { button } from '../reading/controls.ts';
import type { Settings } from '../records/player.ts';
import type { Words } from '../words/index.ts';
import { languageButton, languageName } from './languages.ts';

type Values = Partial<Record<string, { readonly name: string; readonly button: string }>>;

export function settingsView(all: Words, settings: Settings): View {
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
