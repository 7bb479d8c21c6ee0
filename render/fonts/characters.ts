import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// Only bundled fonts are used. A system font would make pictures differ between machines.

/** Barlow has Latin. Roboto adds Cyrillic and Greek, and Noto adds Japanese. */
const FILES = {
  barlow:
    '@expo-google-fonts/barlow-semi-condensed/600SemiBold/BarlowSemiCondensed_600SemiBold.ttf',
  roboto: '#fonts/roboto.ttf',
  noto: '#fonts/noto.ttf',
} as const;

export type Font = keyof typeof FILES;

const MAX_CHARACTERS = 80;

const require = createRequire(import.meta.url);
const listed = require('#fonts/characters.json') as Record<Font, string>;
const fontOf = new Map(
  (Object.keys(FILES) as Font[]).flatMap((font) =>
    Array.from(listed[font], (character) => [character, font] as const),
  ),
);

export function readFont(font: Font): Buffer {
  return readFileSync(require.resolve(FILES[font]));
}

/** The fonts that `text` is set in. No character belongs to two. */
export function fontsFor(text: string): Set<Font> {
  return new Set(Array.from(text, (character) => fontOf.get(character) ?? 'barlow'));
}

/** Joins accents to their letters, makes every space a plain one, and drops what never shows. */
function tidy(text: string): string {
  return text
    .normalize()
    .replace(/\s/g, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

function isCovered(text: string): boolean {
  return Array.from(text).every((character) => fontOf.has(character));
}

/** Whether a picture can show every character of `text`. */
export function canDraw(text: string): boolean {
  return isCovered(tidy(text));
}

/** The character, or a plainer form of it: `A` for `𝓐`. Failing that, `…` for a letter. */
function standIn(character: string): string {
  if (fontOf.has(character)) return character;
  const plainer = character.normalize('NFKD').replace(/\p{M}/gu, '');
  if (isCovered(plainer)) return plainer;
  return /[\p{L}\p{N}]/u.test(character) ? '…' : '';
}

/** As much of `text` as the fonts can show. Missing letters become one `…`, and emoji nothing. */
export function drawable(text: string): string {
  const tidied = tidy(text).trim();
  const shown = Array.from(tidied.slice(0, 2 * MAX_CHARACTERS), standIn)
    .join('')
    .replace(/ +/g, ' ')
    .replace(/…( ?…)+/g, '…')
    .trim();
  return shown === '' && tidied !== '' ? '…' : shown.slice(0, MAX_CHARACTERS);
}
