import { expect, test } from 'vitest';
import { DAY } from '../../src/app/time.ts';
import { pressAll } from '../support/lines.ts';
import { labels } from '../support/player.ts';
import { miss, PUZZLES, setting, solvingLabels } from '../support/puzzles.ts';
import { altIn, imageKind, type Stage } from './stage.ts';

const [TWO, THREE] = PUZZLES;

export function puzzleScenarios(stage: Stage): void {
  test('puzzles are solved by buttons and typed moves, in one private message', async () => {
    const { ann, bob } = await stage({ solver: setting(...PUZZLES) });
    const { main: first } = await ann.run('puzzle');
    expect([first.private, imageKind(first)]).toEqual([true, 'PNG']);
    expect((await pressAll(ann, solvingLabels(TWO))).text).toContain('Solved on the first try!');
    expect((await ann.press('Next puzzle')).main.id).toBe(first.id);
    expect((await miss(ann, THREE)).text).toContain('try 2 of 3');
    expect((await ann.press('Hint (−1 try)')).text).toContain('column 5');
    const moves = solvingLabels(THREE).join(', ');
    expect((await ann.run('move', { moves })).text).toContain('Solved on try 3');
    const stepped = await pressAll(ann, ['Step by step', 'Step ›']);
    expect(labels(stepped.main)).toEqual(['Next puzzle', '‹ Step', 'Step ›']);
    expect(altIn(await ann.run('stats'))).toMatch(/Puzzle rating: 1000 → \d+ → \d+/);
    expect(await bob.messages()).toEqual([]);
  });

  test('a daily of puzzles is played, shared, and explained after its close', async () => {
    const { ann, bob, pass } = await stage({ solver: setting(...PUZZLES) });
    const status = await ann.run('admin daily', { time: '9am', format: 'puzzles' });
    expect(status.text).toContain('Three puzzles a day');
    const [post] = await bob.messages();
    await bob.press('Play', post);
    for (const puzzle of PUZZLES) {
      await pressAll(bob, solvingLabels(puzzle));
      if (puzzle !== PUZZLES.at(-1)) await bob.press('Next puzzle');
    }
    expect(bob.current.text).toContain('30 points');
    expect((await bob.press('Share')).text).toContain('3 of 3 solved');
    await pass(2 * DAY);
    await pass(DAY / 24);
    const closed = await ann.reread(post);
    expect((await ann.press('Solution', closed)).private).toBe(true);
    expect((await pressAll(ann, ['Step ›', 'Next puzzle'])).text).toContain('Puzzle 2 of 3');
  });
}
