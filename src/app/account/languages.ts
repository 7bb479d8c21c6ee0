import type { ZodType } from 'zod';
import type { Options } from '../contract/commands.ts';
import type { Control, View } from '../contract/view.ts';
import { rowsOf } from '../play/views/buttons.ts';
import { button } from '../reading/controls.ts';
import { findWords, LANGUAGES, type Words, wordsFor } from '../words/index.ts';

/** Whose language is being chosen, named by the control that sets it. */
export type LanguageSetting = 'set' | 'space-set';

/** In place of a tag: the platform's language is to be followed. */
export const AUTOMATIC = 'auto';

/** The globe is for someone who cannot read the language that they have been given. */
export function languageButton({ language }: Words, setting: LanguageSetting): Control {
  return button(`🌐 ${language.title}`, 'languages', setting);
}

export function languageName({ language }: Words, chosen: string | undefined): string {
  return chosen === undefined ? language.automatic : wordsFor(chosen).name;
}

export function languagesView({ language }: Words, setting: LanguageSetting): View {
  const choices = [...LANGUAGES, { name: language.automatic, tag: AUTOMATIC }];
  return {
    lines: [[setting === 'set' ? language.chooseOwn : language.chooseForSpace]],
    controls: rowsOf(choices.map(({ name, tag }) => button(name, setting, 'language', tag))),
  };
}

/** Checks the settings that a button or a command names. Undefined if any is unknown. */
export function readSettings<Change extends { readonly language?: string }>(
  schema: ZodType<Change>,
  wanted: Options,
): Change | undefined {
  const change = schema.safeParse(wanted).data;
  if (!change || Object.keys(wanted).some((key) => !Object.hasOwn(change, key))) return undefined;
  const { language } = change;
  if (language === AUTOMATIC) return { ...change, language: undefined };
  return language === undefined || findWords(language)?.tag === language ? change : undefined;
}
