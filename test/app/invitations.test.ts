import { expect, test } from 'vitest';
import { DAY } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { pressAll, winningLabels } from '../support/lines.ts';
import { buttonOn, labels } from '../support/player.ts';
import { BATCH, forget } from './race-world.ts';
import { setUp } from './setup.ts';

/** Ann has given up a deal, and challenged the channel to do better. */
async function challenged() {
  const world = await setUp();
  const { ann, chat, pass } = world;
  await pass(0);
  await ann.run('new', { deal: '1' });
  const game = (await ann.giveUp()).main;
  const post = (await ann.press('Challenge')).main;
  const message = chat.room().at(-1)!;
  async function rows(of = message) {
    await pass(BATCH);
    return of.view.lines.slice(1).map((line) => line.map((p: any) => p.user ?? p).join(''));
  }
  return { ...world, game, post, message, rows };
}

test('an invitation lists who has taken it and how they did, best first', async () => {
  const { ann, bob, chat, post, rows } = await challenged();
  expect((await ann.press('Results', post)).text).toContain('Nobody has taken');
  const [cat, dan] = [chat.join('Cat'), chat.join('Dan')];
  for (const player of [dan, cat, bob, bob]) await player.press('Take the challenge', post);
  await cat.giveUp();
  await pressAll(bob, await winningLabels('1'));
  expect(await rows()).toEqual([
    expect.stringMatching(/^🏆 Bob · won in \d+ moves$/),
    expect.stringMatching(/^• Cat · gave up with \d+ cards? home$/),
    '• Dan · playing',
  ]);
  expect(chat.posts()).toEqual([]);
});

test('the button of the first release brings its invitation up to date', async () => {
  const { bob, post, rows } = await challenged();
  const [, id] = buttonOn(post, 'Take the challenge').split(':');
  await bob.click(`accept:${id}`, post);
  expect(await rows()).toEqual(['• Bob · playing']);
});

test("Challenge on the owner's board never turns that board into an invitation", async () => {
  const { ann, bob, chat, game, post, rows } = await challenged();
  await bob.press('Challenge', game);
  expect(await rows()).toEqual([]);
  expect(await ann.reread(game)).toEqual(game);
  await chat.join('Cat').press('Take the challenge', post);
  expect(await rows()).toEqual(['• Bob · playing', '• Cat · playing']);
});

test('where it may not be edited, Results lists them in private', async () => {
  const { ann, bob, chat, post, rows } = await challenged();
  chat.refusals.set('general', { refused: 'message-frozen' });
  await bob.press('Take the challenge', post);
  expect(await rows()).toEqual([]);
  const results = await ann.press('Results', post);
  expect(results).toMatchObject({ private: true, text: expect.stringContaining('Bob · playing') });
  expect(labels(results.main)).toEqual([]);
});

test('whoever takes it in another channel is not listed in this one', async () => {
  const { bob, chat, post, rows } = await challenged();
  await bob.press('Take the challenge', post);
  await chat.join('Cat', { channel: 'other' }).press('Take the challenge', post);
  expect(await rows()).toEqual(['• Bob · playing']);
});

test('a forgotten taker leaves the list, which goes with its challenger or after 30 days', async () => {
  for (const goesBy of ['forgetting', 'age']) {
    const { ann, bob, chat, post, store, age, rows } = await challenged();
    for (const player of [bob, chat.join('Cat')]) await player.press('Take the challenge', post);
    expect(await rows()).toHaveLength(2);
    await forget(bob);
    expect(await rows()).toEqual(['• Cat · playing']);
    expect(JSON.stringify(await dump(store))).not.toContain('Bob');
    expect((await ann.press('Results', post)).text).toContain('Cat · playing');
    await (goesBy === 'age' ? age(31 * DAY) : forget(ann));
    expect(await dump(store, 'invitation:')).toEqual({});
  }
});
