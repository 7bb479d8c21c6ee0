import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drawBoard } from '../../render/index.ts';
import { readLines } from '../../src/cli/lines.ts';
import { readPosition } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import { runYukon, spawnYukon } from '../support/bot-process.ts';
import { rows } from '../support/fixtures.ts';
import { expectRefusal, folderWith } from './helpers.ts';

const DEAL_1 = rows('deals.tsv')[0]![1]!;
const NO_MOVES = '- / - / - / - / - / - / -';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test('deal prints the position', async () => {
  expect(await runYukon(['deal', '1'])).toEqual({ code: 0, stdout: `${DEAL_1}\n`, stderr: '' });
});

test.each(['yukon', 'russian', 'alaska'])('moves lists the legal moves of %s', async (rules) => {
  const cases = rows('moves.tsv').filter(([name]) => name === rules);
  const input = cases.map(([, position]) => position).join('\n');
  const { stdout } = await runYukon(['moves', '--rules', rules.toUpperCase()], { input });
  const sorted = (line = '') => line.split(' ').sort();
  expect(cases).not.toEqual([]);
  expect(stdout.split('\n').slice(0, -1).map(sorted)).toEqual(cases.map((row) => sorted(row[2])));
});

test('moves answers each line as it comes, and names the line that it cannot read', async () => {
  const moves = spawnYukon(['moves']);
  moves.child.stdin.write(`# A comment\r\n${NO_MOVES}\r`);
  await moves.printed('stdout', /^\n$/);
  moves.child.stdin.end(`\n\r\n${DEAL_1.replace('3D', '3X')}\r\n`);
  expectRefusal(await moves.exited, 'line 4: column 1: "3X" is not a card');
});

test('a reader that closes the pipe ends the command quietly', async () => {
  const cwd = folderWith({ 'many.txt': `${DEAL_1}\n`.repeat(50_000) });
  const moves = spawnYukon(['moves', 'many.txt'], { cwd });
  await moves.printed('stdout', /\n/);
  moves.child.stdout.destroy();
  expect(await moves.exited).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffa\n\n♥\n')],
  ['CRLF', Buffer.from('a\r\n\r\n♥\r\n')],
  ['CR and no last ending', Buffer.from('a\r\r♥')],
  ['UTF-16 with a mark', utf16('\ufeffa\r\n\r\n♥\r\n')],
  ['UTF-16 without one', utf16('a\n\n♥')],
  ['big-endian UTF-16', utf16('\ufeffa\n\n♥').swap16()],
])('lines are read from %s', async (_, bytes) => {
  const lines = [];
  for await (const line of readLines(join(folderWith({ bytes }), 'bytes'))) lines.push(line);
  expect(lines).toEqual(['a', '', '♥']);
});

test('render saves the picture of the position', async () => {
  const cwd = folderWith({ 'deal.txt': utf16(`\ufeff${DEAL_1}\r\n`) });
  await runYukon(['render', 'deal.txt', '-o', 'out.png', '--deck', 'four-colour'], { cwd });
  const board = visible(readPosition(DEAL_1));
  const expected = drawBoard({
    board,
    deck: 'four-colour',
    title: 'Yukon',
    detail: '0 cards home',
  });
  expect(readFileSync(join(cwd, 'out.png')).equals(expected)).toBe(true);
});

test.each([
  ['deal 0', '', 'not a deal number'],
  ['deal ms32000', '', 'not supported'],
  ['moves absent.txt', '', 'Cannot read absent.txt: no such file'],
  ['render -o out.png', '', 'no position to draw'],
  ['render -o out.png', `${DEAL_1}\n${DEAL_1}`, 'holds several'],
  ['render -o absent/out.png', DEAL_1, 'Cannot write absent/out.png'],
])('%s is refused with its cause', async (command, input, cause) => {
  expectRefusal(await runYukon(command.split(' '), { input }), cause);
});
