import { english } from './english/index.ts';
import { french } from './french/index.ts';
import { german } from './german/index.ts';
import { japanese } from './japanese/index.ts';
import { portuguese } from './portuguese/index.ts';
import { russian } from './russian/index.ts';
import { spanish } from './spanish/index.ts';
import { type Translation, withFallback } from './translation.ts';

/** Every sentence that a player reads, in one language. */
export type Words = typeof english;

export const TRANSLATIONS: readonly Translation[] = [
  german,
  spanish,
  french,
  portuguese,
  russian,
  japanese,
];

/** English comes first. */
export const LANGUAGES: Words[] = [english, ...TRANSLATIONS.map(withFallback)];

/** The catalogue for a tag such as `pt-BR` or `pt`. Undefined if there is none. */
export function findWords(tag: string): Words | undefined {
  return LANGUAGES.find((words) => languageOf(words.tag) === languageOf(tag));
}

/** The catalogue for a tag, or English if there is none. */
export function wordsFor(tag = ''): Words {
  return findWords(tag) ?? english;
}

function languageOf(tag: string): string | undefined {
  return tag.toLowerCase().split(/[-_]/)[0];
}
