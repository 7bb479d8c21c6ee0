import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toMarkdown } from '../../adapters/discord/markdown.ts';
import { readMarkdown } from './reader.ts';

const read = (content: string): string => readMarkdown(content, () => 'Ann');

const PIECES = [
  ...'\\*_~`|<>[]()#-:/@. \na1♥',
  ...['@everyone', '@here', '<@1>', '<#1>', '<t:1:f>', 'https://', '-# ', '1. ', '](', '**'],
];

test('any text reads back as itself, plain or bold', () => {
  const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 });
  fc.assert(
    fc.property(texts, texts, texts, (first, second, bold) => {
      expect(read(toMarkdown([[first, second, { bold }]]))).toBe(first + second + bold);
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ['7 → 8 at 09:00, par 52. Well-played!', '7 → 8 at 09:00, par 52. Well-played!'],
  ['1. Ann', '1\\. Ann'],
  [':spades:', '\\:spades:'],
  ['discord.gg/x', 'discord\\.gg/x'],
  ['[a](https://b)', '\\[a](https\\://b)'],
])('%s is sent as %s', (line, content) => {
  expect(toMarkdown([[line]])).toBe(content);
});

test('typed parts become markup', () => {
  const line = [{ bold: 'Won' }, ' ', { user: '12' }, ' ', { code: '7h*' }, ' ', { time: 1999 }];
  expect(toMarkdown([line, [], ['end']])).toBe('**Won** \u2068<@12>\u2069 `7h*` <t:1:f>\n\nend');
});

test('no suit sign can turn into an emoji', () => {
  const line = ['7♥ → 8♠\ufe0f ', { bold: 'A♣' }, { code: 'K♦' }];
  expect(toMarkdown([line])).toBe('7♥\ufe0e → 8♠\ufe0e **A♣\ufe0e**`K♦\ufe0e`');
});

test.each([
  [
    { name: 'new', options: { difficulty: 'easy', rules: undefined } },
    '/yukon new difficulty:easy',
  ],
  [
    { name: 'admin daily', options: { time: '9am', zone: 'Oslo' } },
    '/yukon-admin daily time:9am zone:Oslo',
  ],
  [{ name: 'admin daily' }, '/yukon-admin daily'],
] as const)('%o is written as Discord takes it', (command, typed) => {
  expect(toMarkdown([[{ command }]])).toBe(`\`${typed}\``);
});

test('channels and roles become mentions', () => {
  expect(read(toMarkdown([[{ channel: '1' }, ' ', { role: '2' }]]))).toBe('#1 @2');
});

test('any name reads back as itself', () => {
  const texts = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(texts, texts, (name, after) => {
      const content = toMarkdown([[{ user: '1' }, after]], new Map([['1', name]]));
      expect(read(content)).toBe(name + after);
    }),
    { numRuns: 1000, seed: 1 },
  );
});

test('a view that escaping pushes over the limit loses whole lines from its end', () => {
  const stars = '*'.repeat(400);
  expect(read(toMarkdown([[stars], [stars], [stars]]))).toBe(`${stars}\n${stars}\n…`);
  expect(toMarkdown([['x'.repeat(3000)]])).toHaveLength(2000);
});
