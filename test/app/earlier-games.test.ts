import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/app/time.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { dump } from '../support/bot.ts';
import { pressAll, winningLabels } from '../support/lines.ts';
import { buttonOn, labels, moveLabels, type Player } from '../support/player.ts';
import { edit, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

async function begin(player: Player, deal: number) {
  await player.run('new', { deal: String(deal) });
  return player.press(moveLabels(player.current)[0]);
}

const listed = async (player: Player) => labels((await player.run('games')).main);

describe('the last ten games', () => {
  test('outlive new deals under any rules', async () => {
    const { ann } = await setUp();
    await begin(ann, 1);
    await ann.run('new', { deal: '2', rules: 'russian' });
    await ann.press(moveLabels(ann.current)[0]);
    await ann.giveUp();
    await ann.run('new', { deal: '3', rules: 'alaska' });
    const list = await ann.run('games');
    expect(list).toMatchObject({ private: true });
    expect(list.text).toMatch(
      /Alaska 3 · no moves yet\nRussian 2 · gave up with \d+ cards? home\nDeal 1 · in play, 1 move/,
    );
    expect((await ann.press('Deal 1')).main.text).toContain('Deal 1 · 1 move');
    expect((await ann.press('Russian 2', list.main)).main.text).toContain('You gave up');
  });

  test('lose an unfinished one only with leave, and only once', async () => {
    const { ann } = await setUp();
    for (let deal = 1; deal <= 10; deal++) await begin(ann, deal);
    const question = await ann.run('new', { deal: '617', rules: 'alaska' });
    expect(question).toMatchObject({
      private: true,
      text: expect.stringContaining('Deal 1, after'),
    });
    expect(await listed(ann)).toContain('Deal 1');

    await Promise.all([1, 2].map(() => ann.press('Deal anyway', question.main)));
    const kept = await listed(ann);
    expect([kept.length, kept[0], kept.at(-1)]).toEqual([10, 'Alaska 617', 'Deal 2']);
  });

  test('make room with an untouched deal first, then with the oldest if that is over', async () => {
    const { ann } = await setUp();
    await begin(ann, 1);
    await ann.giveUp();
    await ann.run('new', { deal: '2' });
    for (let deal = 3; deal <= 11; deal++) await begin(ann, deal);
    expect((await listed(ann)).slice(-2)).toEqual(['Deal 3', 'Deal 1']);
    await begin(ann, 12);
    expect((await listed(ann)).slice(-2)).toEqual(['Deal 4', 'Deal 3']);
  });

  test('are swept one by one', async () => {
    const { ann, pass, age } = await setUp();
    await pass(0);
    await begin(ann, 1);
    await age(50 * DAY);
    await begin(ann, 2);
    await begin(ann, 3);
    await age(45 * DAY);
    expect(await listed(ann)).toEqual(['Deal 3', 'Deal 2']);
  });

  test("are out of another player's reach", async () => {
    const { ann, bob } = await setUp();
    await begin(ann, 1);
    const list = (await ann.run('games')).main;
    await bob.run('help');
    expect((await bob.click(buttonOn(list, 'Deal 1'))).text).toContain("Ann's game");
  });
});

test('giving up can be taken back, and counts the game once', async () => {
  const { ann } = await setUp();
  const before = (await begin(ann, 1)).main;
  await ann.giveUp();
  const { main } = await ann.press('Play on');
  expect([main.text, moveLabels(main)]).toEqual([before.text, moveLabels(before)]);
  expect((await ann.run('stats')).text).toContain('Played: 1');
});

describe('a challenge', () => {
  async function challenged() {
    const world = await setUp();
    await world.ann.run('new', { deal: '21' });
    const over = (await world.ann.giveUp()).main;
    return { ...world, over, invitation: (await world.ann.press('Challenge')).main };
  }

  test('is resumed by a second tap, and is not for its owner', async () => {
    const { ann, bob, invitation } = await challenged();
    await bob.press('Take the challenge', invitation);
    await bob.press(moveLabels(bob.current)[0]);
    await bob.run('new', { deal: '1' });
    expect((await bob.press('Take the challenge', invitation)).main.text).toContain('21 · 1 move');
    expect(await listed(bob)).toEqual(['Deal 21', 'Deal 1']);
    expect((await ann.press('Take the challenge', invitation)).text).toContain(
      'your own challenge',
    );
  });

  test('keeps its target when its owner plays again', async () => {
    const { ann, bob, chat, over, invitation } = await challenged();
    await bob.press('Take the challenge', invitation);
    await ann.press('Restart', over);
    const won = (await pressAll(ann, await winningLabels('21'))).main;
    expect((await bob.giveUp()).text).toContain("Ann gave up with 0 cards home. It's a tie.");
    const late = await chat.join('Cat').press('Take the challenge', invitation);
    expect(late.text).toContain('Ann gave up');
    expect((await chat.join('Dan').press('Challenge', won)).text).toContain('Ann won');
  });

  test.each([
    ['fewer', 'You did better!'],
    ['more', 'They keep the lead.'],
  ])('is decided by moves: %s', async (which, verdict) => {
    const { ann, bob, store } = await setUp();
    await ann.run('new', { deal: '21' });
    const moves = (await winningLabels('21')).join(', ');
    const won = (await ann.run('move', { moves })).main;
    await bob.press('Challenge', won);
    await edit(store, refs.player('Bob'), (player: any) => {
      player.casual.target.score += which === 'fewer' ? 1 : -1;
    });
    expect((await bob.run('move', { moves })).text).toContain(verdict);
  });
});

test('an old game that is shown again can be replayed, and offered for 30 days more', async () => {
  const { ann, bob, chat, pass, age } = await setUp();
  await pass(0);
  await ann.run('new', { deal: '617' });
  await pressAll(ann, await winningLabels(617));
  await age(40 * DAY);
  expect((await bob.press('Challenge', ann.current)).text).toContain('no longer kept');
  const board = (await ann.run('board')).main;
  expect((await bob.press('Replay', board)).main.picture).toBeDefined();

  const invitation = (await ann.press('Challenge', board)).main;
  await age(29 * DAY);
  expect((await bob.press('Take the challenge', invitation)).text).toContain('Challenge: Ann won');
  await age(2 * DAY);
  const late = await chat.join('Cat').press('Take the challenge', invitation);
  expect(late.text).toContain('no longer kept');
});

test.each(['Previous game', 'Casual game'])(
  'a challenge that %s leads back to has one live board, which can be made private',
  async (label) => {
    const { ann, bob } = await setUp();
    await bob.run('new', { deal: '617' });
    await bob.giveUp();
    await ann.press('Take the challenge', (await bob.press('Challenge')).main);
    await ann.run(label === 'Casual game' ? 'daily' : 'new');
    const menu = (await ann.press('More')).main;
    await ann.press(label, menu);
    expect((await ann.press(label, menu)).main.text).toContain('Challenge: Bob');
    const seenByBob = async () =>
      (await bob.messages()).filter((each) => labels(each).includes('Undo'));
    expect(await seenByBob()).toHaveLength(1);
    await ann.set('Make boards private');
    expect(await seenByBob()).toEqual([]);
  },
);

test('a copy that cannot be read is not offered, and its owner is told in their language', async () => {
  const { ann, store } = await setUp({ expectsProblems: true });
  await ann.run('new', { deal: '617' });
  const board = (await ann.giveUp()).main;
  await ann.click('set:language:de');
  const [key] = Object.keys(await dump(store, 'finished:'));
  await store.update(key, (copy: any) => ({ save: { ...copy, v: 99 }, result: undefined }));
  expect(await ann.press('Challenge', board)).toMatchObject({
    private: true,
    text: wordsFor('de').general.unreadable,
  });
});

test('a refused click on an earlier board does not lead back to its game', async () => {
  const { ann } = await setUp();
  const first = (await begin(ann, 1)).main;
  await begin(ann, 2);
  expect((await ann.press('Redo', first)).text).toContain('othing to redo');
  expect((await ann.run('board')).text).toContain('Deal 2');
});

test('a first game offers no way back, and a hint alone does not make it played', async () => {
  const { ann } = await setUp();
  expect(labels((await ann.run('new', { deal: '1' })).main)).not.toContain('Previous game');
  await ann.press('Hint');
  expect((await ann.run('stats')).text).toContain('Played: 0');
});
