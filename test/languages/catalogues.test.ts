import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandDefinitions } from '../../adapters/discord/commands.ts';
import { readTypedMoves } from '../../src/app/reading/moves.ts';
import { LANGUAGES, TRANSLATIONS, wordsFor } from '../../src/app/words/index.ts';
import { withFallback } from '../../src/app/words/translation.ts';
import { present } from '../../src/engine/history.ts';
import { choices } from '../../src/engine/moves.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { checkCommands } from '../discord/stand-in/checks.ts';
import { histories } from '../support/arbitraries.ts';

function pathsIn(section: unknown, path = ''): string[] {
  if (typeof section !== 'object' || Array.isArray(section)) return [path];
  return Object.entries(section!).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`));
}

test.each(TRANSLATIONS)('$name has every entry', (translation) => {
  const own = new Set(pathsIn(translation));
  expect(pathsIn(wordsFor()).filter((path) => !own.has(path))).toEqual([]);
});

describe.each(LANGUAGES)('$name', (words) => {
  test('has labels that fit a button', () => {
    expect(Object.values(words.buttons).filter((label) => label.length > 30)).toEqual([]);
  });

  test('reads back what a move button shows', () => {
    fc.assert(
      fc.property(histories, (history) => {
        const { position } = present(history);
        const [board, rules] = [visible(position), RULES[history.rules]];
        const settings = { automatic: false, visibleOnly: true };
        for (const move of choices(board, rules)) {
          const label = words.cards.move(board, move);
          const read = readTypedMoves(label, position, rules, settings, words.reading.vocabulary);
          expect(read, label).toEqual({ moves: [move] });
        }
      }),
      { numRuns: 40 },
    );
  });
});

test.each([
  ['de-AT', 'de'],
  ['es-419', 'es'],
  ['pt', 'pt-BR'],
  ['ja_JP', 'ja'],
  ['ko', 'en'],
  ['', 'en'],
  ['constructor', 'en'],
])('the tag "%s" is answered in %s', (tag, language) => {
  expect(wordsFor(tag).tag).toBe(language);
});

test('an entry that a language lacks is said in English', () => {
  const words = withFallback({ tag: 'nl', name: 'Nederlands', buttons: { undo: 'Terug' } });
  expect([words.buttons.undo, words.buttons.redo, words.board.moves(2)]).toEqual([
    'Terug',
    'Redo',
    '2 moves',
  ]);
});

test("Discord's menu is translated within its limits, and keeps its names", () => {
  const commands: any[] = commandDefinitions();
  checkCommands(commands);
  const [deal] = commands[0].options;
  expect(deal.name).toBe('new');
  // Discord has two kinds of Spanish.
  const tags = TRANSLATIONS.flatMap(({ tag }) => (tag === 'es' ? ['es-419', 'es-ES'] : tag));
  const languages = tags.sort();
  expect(Object.keys(deal.description_localizations).sort()).toEqual(languages);
  const [easy] = deal.options.find(({ name }: any) => name === 'difficulty').choices;
  expect([easy.value, Object.keys(easy.name_localizations).sort()]).toEqual(['easy', languages]);
});
