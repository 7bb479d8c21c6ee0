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
  ['7♥ → 8♠ at 09:00, par 52. Well-played!', '7♥ → 8♠ at 09:00, par 52. Well-played!'],
  ['1. Ann', '1\\. Ann'],
  [':spades:', '\\:spades:'],
  ['discord.gg/x', 'discord\\.gg/x'],
  ['[a](https://b)', '\\[a](https\\://b)'],
])('%s is sent as %s', (line, content) => {
  expect(toMarkdown([[line]])).toBe(content);
});

test('typed parts become markup', () => {
  const line = [{ bold: 'Won' }, ' ', { user: '12' }, ' ', { code: '7h*' }, ' ', { time: 1999 }];
  expect(toMarkdown([line, [], ['end']])).toBe('**Won** <@12> `7h*` <t:1:f>\n\nend');
});

test('a view that escaping pushes over the limit loses whole lines from its end', () => {
  const stars = '*'.repeat(400);
  expect(read(toMarkdown([[stars], [stars], [stars]]))).toBe(`${stars}\n${stars}\n…`);
  expect(toMarkdown([['x'.repeat(3000)]])).toHaveLength(2000);
});
