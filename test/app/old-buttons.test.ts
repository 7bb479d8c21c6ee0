import { expect, test } from 'vitest';
import { buttonOn, labels, moveLabels } from '../support/player.ts';
import { setUp } from './setup.ts';

/** Ann has ten unfinished games, so the next deal would push out `oldest`. */
async function withTenGames() {
  const world = await setUp();
  const { ann } = world;
  const boards = [];
  for (let deal = 1; deal <= 10; deal++) {
    await ann.run('new', { deal: String(deal) });
    await ann.press(moveLabels(ann.current)[0]);
    boards.push(ann.current);
  }
  return { ...world, oldest: boards[0] };
}

test.each(['Deal anyway', 'Deal 1'])('%s closes the question that it answers', async (answer) => {
  const { ann } = await withTenGames();
  const question = (await ann.run('new', { deal: '11' })).main;
  expect(labels(question)).toEqual(['Deal anyway', 'Deal 1', 'Cancel']);
  await ann.press(answer, question);
  expect(await ann.reread(question)).toMatchObject({
    text: 'You have answered this question.',
    buttons: [],
  });
});

test('the question about posting a private challenge closes too', async () => {
  const { ann, bob } = await setUp();
  await ann.set('Make boards private');
  await ann.run('new', { deal: '1' });
  await ann.press(moveLabels(ann.current)[0]);
  await ann.giveUp();
  const question = (await ann.press('Challenge')).main;
  await ann.press('Post to channel', question);
  expect((await ann.reread(question)).buttons).toEqual([]);
  expect(await bob.messages()).toHaveLength(1);
});

test('every button of a game that is no longer kept says so, and shows no other game', async () => {
  const { ann, oldest } = await withTenGames();
  await ann.run('new', { deal: '11' });
  const current = (await ann.press('Deal anyway')).main;
  for (const label of labels(oldest)) {
    const answer = await ann.click(buttonOn(oldest, label), current);
    expect(answer.private, label).toBe(true);
    expect(answer.text, label).toContain('no longer kept');
    expect(answer.main.picture, label).toBeUndefined();
  }
});

test('two games of one deal have different buttons in the list', async () => {
  const { ann } = await setUp();
  for (const moves of ['as 2h', '5c 6h']) {
    await ann.run('new', { deal: '1' });
    await ann.run('move', { moves });
  }
  const { main } = await ann.run('games');
  expect(labels(main)).toEqual(['Deal 1 (1)', 'Deal 1 (2)']);
  expect((await ann.press('Deal 1 (2)')).main.picture!.alt).toContain('Ace of spades');
});

test('Restart says what becomes of the old moves', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '1' });
  await ann.run('move', { moves: 'as 2h' });
  await ann.press('More');
  expect((await ann.press('Restart')).text).toContain('a new move erases them');
  expect((await ann.press('Redo')).text).toContain('1 move');
});

test.each(['new', 'table'] as const)(
  'typing review in the middle of /yukon %s points to a button that is there',
  async (command) => {
    const { ann } = await setUp();
    const board = (await ann.run(command)).main;
    expect((await ann.run('move', { moves: 'review' })).text).toContain('Until then, try Hint');
    expect(labels(board)).toContain('Hint');
  },
);

test('typing review in a puzzle promises no review', async () => {
  const { ann } = await setUp();
  await ann.run('puzzle');
  expect((await ann.run('move', { moves: 'review' })).text).toContain("A puzzle doesn't allow");
});
