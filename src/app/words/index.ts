import { english } from './english/index.ts';

/** Every sentence that a player reads, in one language. */
export type Words = typeof english;

const LANGUAGES: readonly Words[] = [english];

/** The catalogue for a tag such as `pt-BR`, or English if there is none. */
export function wordsFor(tag = ''): Words {
  const languageOf = (each: string): string | undefined => each.toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((words) => languageOf(words.tag) === languageOf(tag)) ?? english;
}
