import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDealNumber } from '../../src/engine/deal.ts';
import { present } from '../../src/engine/history.ts';
import { formatPosition, parsePosition, readPosition } from '../../src/engine/notation.ts';
import { histories } from '../support/arbitraries.ts';

test('every position survives being written and read', () => {
  fc.assert(
    fc.property(histories, (history) => {
      const { position } = present(history);
      expect(readPosition(formatPosition(position))).toEqual(position);
    }),
  );
});

test.each([
  ['KC / KD', 'expected 7 columns joined by " / ", found 2'],
  ['KC / KC / - / - / - / - / -', 'column 2: KC appears twice'],
  ['KC / 1D / - / - / - / - / -', 'column 2: "1D" is not a card such as TH or th'],
  ['Kc / - / - / - / - / - / -', 'column 1: "Kc" is not a card such as TH or th'],
  ['KC kd / - / - / - / - / - / -', 'column 1: face-down kd lies on a face-up card'],
  ['kc / - / - / - / - / - / -', 'column 1: its exposed card is face down'],
  ['KC / / - / - / - / - / -', 'column 2: write an empty column as "-"'],
  ['QC / - / - / - / - / - / -', 'KC is missing, but cannot be home while QC is in play'],
])('refuses the position %s', (text, reason) => {
  expect(parsePosition(text)).toEqual({ ok: false, reason });
});

test.each([
  ['617', 617n],
  [' #617 ', 617n],
  ['ms617', 617n],
  ['00000000000000000617', 617n],
  ['1,000,000', 1_000_000n],
  ['1.000.000', 1_000_000n],
  ['1 000 000', 1_000_000n],
  ['`617`', 617n],
  ['ms31,999', 31_999n],
  ['1.000,000', undefined],
  ['61 7', undefined],
  ['9'.repeat(64), 10n ** 64n - 1n],
  ...['0', '-1', '1.5', '1e9', '0x10', '', '1,00', 'ms32000', '9'.repeat(65)].map((text) => [
    text,
    undefined,
  ]),
] as [string, bigint | undefined][])('reads the deal number "%s" as %s', (text, number) => {
  expect(parseDealNumber(text)).toBe(number);
});
