// Cuts the fallback fonts down to what pictures need, and lists the characters of each font.
// The full fonts are large, so they are not dependencies. From the project's folder:
//
//   npm i --no-save subset-font fontkit @expo-google-fonts/roboto-condensed @expo-google-fonts/noto-sans-jp
//   node render/fonts/cut.js
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(`${process.cwd()}/`);
const fontkit = require('fontkit');
const subsetFont = require('subset-font');

const read = (path) => readFileSync(require.resolve(`@expo-google-fonts/${path}`));
const write = (name, data) => writeFileSync(new URL(name, import.meta.url), data);

/** The 2,965 common kanji of JIS X 0208, which are its rows 16 to 47. */
function commonKanji() {
  const bytes = [];
  for (let row = 16; row <= 47; row++) {
    for (let cell = 1; cell <= 94; cell++) bytes.push(0xa0 + row, 0xa0 + cell);
  }
  return new TextDecoder('euc-jp').decode(Uint8Array.from(bytes)).replaceAll('\ufffd', '');
}

const OTHER_SCHOOL_KANJI = '丼傲刹哺喩嗅嘲毀彙恣惧慄憬拉摯曖楷鬱璧瘍箋籠緻羞訃諧貪踪辣錮塡剝頰';
const OTHER_NAME_KANJI =
  '髙﨑澤邊邉齋齊濱廣國眞惠櫻實壽榮冨嶌凛凜翔颯莉茉昴昊晄煌琥珀絆栞漣澪遙穰黎';
const kanji = new Set(commonKanji() + OTHER_SCHOOL_KANJI + OTHER_NAME_KANJI);

/** In the order in which they are tried. The first is a dependency, and is used whole. */
const FONTS = [
  {
    name: 'barlow',
    source: 'barlow-semi-condensed/600SemiBold/BarlowSemiCondensed_600SemiBold.ttf',
    wants: () => true,
  },
  {
    name: 'roboto',
    source: 'roboto-condensed/600SemiBold/RobotoCondensed_600SemiBold.ttf',
    wants: (character) => /[\u00a1-\u052f\u1e00-\u1eff\u2010-\u2122]/.test(character),
  },
  {
    name: 'noto',
    source: 'noto-sans-jp/600SemiBold/NotoSansJP_600SemiBold.ttf',
    wants: (character) =>
      kanji.has(character) ||
      /[←-↓★☆♠-♧♪✓※\u3001-\u301f\u3041-\u30ff\uff01-\uff5e]/.test(character),
  },
];

const characters = {};
const licences = [];
for (const { name, source, wants } of FONTS) {
  const taken = Object.values(characters).join('');
  const font = fontkit.create(read(source));
  characters[name] = font.characterSet
    .filter((point) => font.hasGlyphForCodePoint(point))
    .map((point) => String.fromCodePoint(point))
    .filter((character) => /[\p{L}\p{N}\p{P}\p{S} ]/u.test(character))
    .filter((character) => wants(character) && !taken.includes(character))
    .join('');
  if (name === 'barlow') continue;
  write(`${name}.ttf`, await subsetFont(read(source), characters[name], { targetFormat: 'sfnt' }));
  const licence = read(`${source.split('/')[0]}/LICENSE_FONT`);
  licences.push(`${name}.ttf is a subset of ${font.fullName}.\n${font.copyright}\n\n${licence}`);
}
write('characters.json', `${JSON.stringify(characters, null, 2)}\n`);
write('OFL.txt', licences.join('\n\n'));
