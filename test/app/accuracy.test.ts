import { describe, expect, test } from 'vitest';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { trap } from '../support/fixtures.ts';
import { moveLabels } from '../support/player.ts';
import { setUp } from './setup.ts';

const coach = createLocalSolver();

describe.each(['new', 'daily'] as const)('in a game begun by /yukon %s', (command) => {
  /** Gives the turns that the coach was told to leave out of each game's accuracy. */
  async function started() {
    const excused: unknown[] = [];
    const accuracy: Solver['accuracy'] = async (_, __, helped) => void excused.push(helped);
    const { ann } = await setUp({ solver: { ...coach, accuracy } });
    await ann.run(command);
    return { ann, excused };
  }

  test('a hinted move does not count', async () => {
    const { ann, excused } = await started();
    await ann.press(moveLabels(ann.current)[0]);
    await ann.followHint();
    await ann.giveUp();
    expect(excused).toEqual([[1]]);
  });

  test("the player's own move in place of a hinted one does", async () => {
    const { ann, excused } = await started();
    await ann.followHint();
    await ann.press('Undo');
    await ann.press('Hint');
    const { text } = ann.current;
    await ann.press(moveLabels(ann.current).find((label) => !text.includes(label))!);
    await ann.giveUp();
    expect(excused).toEqual([[]]);
  });
});

test('a game of hints alone has no accuracy', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '617' });
  for (let turn = 0; turn < 8; turn++) await ann.followHint();
  await ann.giveUp();
  expect((await ann.press('Review')).text).toContain('There was no choice to judge.');
  expect((await ann.run('stats')).text).not.toContain('Accuracy');
});

test('a game stays in the stats after a hint has said that it is lost', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '21' });
  await ann.run('move', { moves: `${trap('21').line.join(' ')}, 2s home` });
  expect((await ann.press('Hint')).text).toContain("can't be won from here");
  await ann.giveUp();
  const [accuracy] = /Accuracy: \d+%/.exec((await ann.press('Review')).text)!;
  const { text, main } = await ann.run('stats');
  expect(`${text} ${main.picture!.alt}`).toContain(`${accuracy} in one game`);
});
