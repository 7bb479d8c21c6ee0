import { expect, test } from 'vitest';
import { MINUTE } from '../../src/app/time.ts';
import { pressAll, winningLabels } from '../support/lines.ts';
import { labels } from '../support/player.ts';
import { secretRace, sprint, sprintSolver } from '../support/races.ts';
import type { Stage } from './stage.ts';

const BATCH = 12_000;

export function raceScenarios(stage: Stage): void {
  test('a sprint is run in private, and its message becomes the result', async () => {
    const { ann, bob, store, pass } = await stage({ solver: sprintSolver() });
    const post = (await ann.run('race')).main;
    const race = await secretRace(store);
    for (const player of [ann, bob]) expect((await player.press('Join', post)).private).toBe(true);
    await sprint(ann, race, ['solve', 'miss']);
    await sprint(bob, race, ['solve', 'solve', 'skip']);
    expect((await pass(BATCH)).text).toMatch(/#1 Bob · 2 solved · 1 missed · playing\n#2 Ann/);

    await pass(10 * MINUTE);
    const result = await bob.reread(post);
    expect(result).toMatchObject({ private: false, text: expect.stringContaining('Bob wins!') });
    expect(result.picture?.alt).toMatch(/2 solved[^]*1 solved/);
    expect((await ann.press('Skip')).text).toContain('2nd of 2');
    expect((await ann.press('Results')).text).toContain('#2 Ann (you)');
    expect(await ann.press('Solutions', result)).toMatchObject({
      private: true,
      text: expect.stringContaining('→'),
    });
    expect(labels((await bob.press('Rematch', result)).main)).toContain('Join');
  });

  test('a duel through one deal ends when both have finished', async () => {
    const { ann, bob, store, pass, mention } = await stage();
    await bob.set('Use text board');
    const post = (await ann.run('race', { form: 'deal', opponent: mention('Bob') })).main;
    expect(post.text).toContain('Ann challenges Bob');
    const { cards } = await secretRace(store);
    const number = cards.form === 'deal' ? cards.deal : '';
    for (const player of [ann, bob]) await player.press('Join', post);
    expect((await pressAll(bob, await winningLabels(number))).text).toContain('You won');
    await ann.giveUp();
    await pass(BATCH);
    const { text } = await ann.reread(post);
    expect(text).toMatch(/Bob wins![^]*Ann 0–1 Bob/);
    expect(text).toContain(number);
  });

  test("a challenge's invitation says how its taker did", async () => {
    const { ann, bob, pass } = await stage();
    await ann.run('new', { deal: '1' });
    await ann.giveUp();
    const post = (await ann.press('Challenge')).main;
    await bob.press('Take the challenge', post);
    await bob.giveUp();
    await pass(BATCH);
    expect((await ann.reread(post)).text).toMatch(/do better\?\n• Bob · gave up/);
  });
}
