import { expect, test } from 'vitest';
import { isWon } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { formatPosition, readLine } from '../../src/engine/notation.ts';
import { RULES, type Rules } from '../../src/engine/rules.ts';
import { playLine } from '../support/engine.ts';
import { runYukon, yukonCommand } from '../support/bot-process.ts';

const layouts = (...numbers: bigint[]) =>
  numbers.map((number) => `${formatPosition(deal(number))}\n`).join('');

function answersIn(stdout: string) {
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function wins(number: bigint, moves: string[], rules: Rules): boolean {
  const end = playLine(deal(number), readLine(moves.join(' ')), rules);
  return end !== undefined && isWon(end.home);
}

test('answers each line in order, and a win lists every move to the last King', async () => {
  const input = `${layouts(1n, 6955n)}- / - / - / - / - / - / -\n`;
  const { code, stdout, stderr } = await runYukon(['solve', '--ms', '50000'], { input });
  const answers = answersIn(stdout);
  expect(answers).toEqual([
    { verdict: 'won', moves: expect.any(Array), ms: expect.any(Number) },
    { verdict: 'lost', moves: [], ms: expect.any(Number) },
    { verdict: 'won', moves: [], ms: expect.any(Number) },
  ]);
  expect(wins(1n, answers[0].moves, RULES.yukon)).toBe(true);
  expect([code, stderr]).toEqual([0, '']);
});

test('--rules picks the game', async () => {
  const args = ['solve', '--rules', 'russian', '--ms', '50000'];
  const [answer] = answersIn((await runYukon(args, { input: layouts(1000015n) })).stdout);
  expect(wins(1000015n, answer.moves, RULES.russian)).toBe(true);
});

test('says unknown when time runs out', async () => {
  const { stdout } = await runYukon(['solve', '--ms', '1'], { input: layouts(1000092n) });
  expect(answersIn(stdout)).toMatchObject([{ verdict: 'unknown', moves: [] }]);
});

test('shows progress on a terminal, and wipes it', async () => {
  const command = yukonCommand('--import', 'data:text/javascript,process.stderr.isTTY=true');
  const { stdout, stderr } = await runYukon(['solve'], { command, input: layouts(6955n) });
  expect(stderr).toBe('\rSolving position 1\x1b[K\r\x1b[K');
  expect(answersIn(stdout)).toHaveLength(1);
});

test('a malformed position gets its line number and cause, after the answers before it', async () => {
  const input = `${layouts(6955n)}KS KS / - / - / - / - / - / -\n`;
  const { code, stdout, stderr } = await runYukon(['solve'], { input });
  expect(answersIn(stdout)).toMatchObject([{ verdict: 'lost' }]);
  expect(stderr).toMatch(/line 2.*KS appears twice/);
  expect(code).toBe(1);
});

test.each(['0', 'soon'])('--ms %s is refused', async (ms) => {
  const { code, stderr } = await runYukon(['solve', '--ms', ms], { input: '' });
  expect(stderr).toContain('whole number of milliseconds');
  expect(code).toBe(1);
});
