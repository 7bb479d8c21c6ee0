import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPositions } from '../../src/cli/positions.ts';
import { deal } from '../../src/engine/deal.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { runYukon } from '../support/bot-process.ts';
import { folderWith } from './helpers.ts';

const DEAL_1 = `3D
<JD> AS QH TD 7D 8C
<2D> <7C> AH 4H 4S 6D TC
<9H> <5H> <5S> 3C AC TH 8S 6S
<JC> <KD> <AD> <3H> 4C 4D 8H 8D 9C
<5D> <KC> <QC> <2S> <9D> 5C 7S 2C QS 2H
<7H> <9S> <KH> <KS> <QD> <JS> TS 3S JH 6C 6H
`;
const ONE = formatPosition(deal(1n));
const ENDING = 'Founds: C-Q S-K H-J D-K\n\n<KH> KC\n\nQH\n\n\n\n';
const ENDING_LINE = '- / kh KC / - / QH / - / - / -';
const FIRST_EMPTY = DEAL_1.replace('3D', '').replace('8C', '8C 3D');
const FIRST_EMPTY_LINE = ONE.replace('3D', '-').replace('8C', '8C 3D');

async function read(text: string): Promise<string[]> {
  const lines = [];
  for await (const position of readPositions(join(folderWith({ file: text }), 'file'))) {
    lines.push(formatPosition(position));
  }
  return lines;
}

test.each([
  ['as printed', DEAL_1, [ONE]],
  ['with 10 for a Ten', DEAL_1.replaceAll('T', '10'), [ONE]],
  ['in small letters', DEAL_1.toLowerCase(), [ONE]],
  ['with small letters for face down', ONE.replaceAll('/', '\n'), [ONE]],
  ['double spaced, under a comment', `\n# Deal 1\n${DEAL_1.replaceAll('\n', '\r\r\n')}`, [ONE]],
  ['with colons', `Foundations: H-0 C-0\n${DEAL_1.replace(/^(?=.)/gm, ': ')}`, [ONE]],
  ['with a blank first column', FIRST_EMPTY, [FIRST_EMPTY_LINE]],
  ['with foundations and empty columns', ENDING, [ENDING_LINE]],
  [
    'among others',
    `${FIRST_EMPTY}${DEAL_1}\n${ENDING}\n${ENDING}${ONE}\n${DEAL_1}`,
    [FIRST_EMPTY_LINE, ONE, ENDING_LINE, ENDING_LINE, ONE, ONE],
  ],
])('a layout is read %s', async (_, text, positions) => {
  expect(await read(text)).toEqual(positions);
});

test.each([
  [`\n${DEAL_1.replace('3D\n', '3D ')}`.repeat(2), 'line 2: it is unclear which columns are empty'],
  [
    DEAL_1.replace('3D\n', ''),
    'line 1: expected 7 columns joined by " / " or on a line each, found 6',
  ],
  [`${ONE}\n${DEAL_1.replace('QH', 'QX')}`, 'line 2: column 2: "QX" is not a card'],
  [DEAL_1.replace('QH', '3D'), 'column 2: 3D appears twice'],
  [DEAL_1.replace('8C', '<8C>'), 'column 2: face-down 8c lies on a face-up card'],
  [ENDING.replace('H-J', 'H-10'), 'up to H-J, but the foundations say H-T'],
])('a faulty layout is refused (%#)', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test.each([['moves'], ['solve'], ['coach'], ['render', '-o', '-']])(
  '%s gives the same result for a layout as for its line',
  async (...args) => {
    const result = async (input: string) => {
      const { code, stdout } = await runYukon(args, { input });
      expect(code).toBe(0);
      return stdout.replace(/"ms":[\d.]+/, '');
    };
    expect(await result(ENDING)).toBe(await result(ENDING_LINE));
  },
);
