import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { labels, moveLabels, type Player } from '../support/player.ts';
import { damage, recordsIn, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

const liveBoards = async (player: Player) =>
  (await player.messages()).filter((message) => labels(message).includes('Undo'));

describe('a board that is slow to be sent', () => {
  /** Ann asks for her board, and `meanwhile` happens before it arrives. Gives its id. */
  async function overtaken(meanwhile: (ann: Player) => Promise<unknown>, command = 'new') {
    const world = await setUp();
    const { ann, app, chat } = world;
    await ann.type(command === 'daily' ? command : `${command} 1`);
    const place = chat.place();
    await app.handle(
      { place, user: 'Ann', input: { kind: 'text', text: 'board' } },
      {
        async reply(view) {
          await meanwhile(ann);
          return (await chat.post(place, view, 'slow')) as any;
        },
        replace: async () => {},
        isAdmin: async () => false,
      },
    );
    return { ...world, slow: chat.posts()[0].id, live: await liveBoards(ann) };
  }

  test('gives way to a board with a later move', async () => {
    const { live } = await overtaken((ann) => ann.press('A♠ → 2♥').then(() => ann.run('board')));
    expect(live.map(({ text }) => text)).toEqual([expect.stringContaining('1 move')]);
  });

  test('gives way to another game', async () => {
    const { live } = await overtaken((ann) => ann.run('new', { deal: '2' }));
    expect(live.map(({ text }) => text)).toEqual([expect.stringContaining('Deal 2')]);
  });

  test('takes over from a board that is no further on', async () => {
    const { live, slow } = await overtaken((ann) => ann.run('board'));
    expect(live.map(({ id }) => id)).toEqual([slow]);
  });

  test.each(['new', 'daily'])(
    'brings back nothing of /yukon %s after a forget',
    async (command) => {
      const forget = (ann: Player) => ann.run('forget').then(() => ann.press('Delete everything'));
      const { store } = await overtaken(forget, command);
      expect(JSON.stringify(await dump(store))).not.toContain('Ann');
    },
  );
});

test('a public board stays when its successor could only be shown in private', async () => {
  const { ann, app, chat } = await setUp();
  const table = (await ann.run('table')).main;
  await app.handle(
    { place: chat.place(), user: 'Bob', input: { kind: 'text', text: 'table' } },
    { reply: async () => undefined, replace: async () => {}, isAdmin: async () => false },
  );
  expect(await ann.reread(table)).toEqual(table);
});

test('a typed move edits a board for 15 minutes, and then brings a new one', async () => {
  const { ann, clock } = await setUp();
  const { id } = (await ann.run('new', { deal: '1' })).main;
  clock.now += 15 * MINUTE - 1;
  expect((await ann.type('as 2h')).main.id).toBe(id);
  clock.now += 1;
  expect((await ann.type('undo')).main.id).not.toBe(id);
  expect(await liveBoards(ann)).toHaveLength(1);
});

test('a typed move does not show a private game on the public board that it once had', async () => {
  const { ann, bob } = await setUp();
  const old = (await ann.run('new', { deal: '1' })).main;
  await ann.click('space-set:boards:private', (await ann.run('admin settings')).main);
  await ann.run('games');
  expect((await ann.type(moveLabels(old)[0])).main).toMatchObject({ private: true });
  expect(await liveBoards(bob)).toEqual([]);
});

test.each(['More', 'Undo'])(
  '%s on the board of a game that has gone brings a board that can be collapsed',
  async (label) => {
    const { ann, bob } = await setUp();
    const gone = (await ann.run('new', { deal: '1' })).main;
    await ann.run('forget');
    await ann.press('Delete everything');
    await bob.run('new', { deal: '617' });
    await bob.giveUp();
    await ann.press('Take the challenge', (await bob.press('Challenge')).main);
    await ann.press(label, gone);
    await ann.set('Make boards private');
    expect((await liveBoards(bob)).map(({ id }) => id)).toEqual([gone.id]);
  },
);

test('once a table has gone, its board says so, and typed moves go to the casual game', async () => {
  const { ann, store } = await setUp();
  await ann.run('new', { deal: '1' });
  const table = (await ann.run('table')).main;
  await recordsIn(store).remove(refs.table());
  expect((await ann.press('Hint', table)).text).toContain('no table here');
  expect((await ann.type('as 2h')).text).toMatch(/Deal 1 · 1 move/);
});

test('making boards private also collapses a game that was left by a click on an older one', async () => {
  const { ann, bob } = await setUp();
  await ann.run('new', { deal: '1' });
  const first = (await ann.giveUp()).main;
  await ann.run('new', { deal: '2' });
  await ann.press('Play on', first);
  expect(await liveBoards(bob)).toHaveLength(2);
  await ann.set('Make boards private');
  expect(await liveBoards(bob)).toEqual([]);
});

test('making boards private hides a game that was given up, and leaves a win', async () => {
  const { ann, bob } = await setUp();
  await ann.run('new', { deal: '617' });
  await pressAll(ann, await winningLabels(617));
  for (const deal of ['1', '2']) {
    await ann.run('new', { deal });
    await ann.giveUp();
  }
  await ann.set('Make boards private');
  const pictured = (await bob.messages()).filter(({ picture }) => picture);
  expect(pictured.map(({ text }) => text)).toEqual([expect.stringContaining('You won')]);
});

test("boards are private by default for as long as a server's settings cannot be read", async () => {
  const { ann, store } = await setUp({ expectsProblems: true });
  await damage(store, refs.spaceSettings(), { v: 99 });
  expect((await ann.run('new', { deal: '1' })).private).toBe(true);
  await recordsIn(store).remove(refs.spaceSettings());
  expect((await ann.run('board')).private).toBe(false);
});

test("Back shows a daily's place as it is now", async () => {
  const { ann, bob, store } = await setUp();
  await ann.run('daily');
  expect((await ann.giveUp()).text).toContain('1st of 1');
  await ann.press('Review');
  await bob.run('daily');
  await pressAll(bob, await winningLabels(await secretDeal(store)));
  expect((await ann.press('Back')).text).toContain('2nd of 2');
});

test('a typed move for a daily that is no longer kept goes to the casual game', async () => {
  const { ann, store } = await setUp();
  await ann.run('new', { deal: '1' });
  await ann.run('daily');
  await recordsIn(store).remove(refs.daily());
  expect((await ann.type('as 2h')).text).toMatch(/Deal 1.* 1 move/);
});

test('a hint on a second live board collapses the first', async () => {
  const { ann, chat } = await setUp();
  const first = (await ann.run('new', { deal: '617' })).main;
  chat.refusals.set('general', { refused: 'message-gone' });
  const second = (await ann.run('board')).main;
  chat.refusals.clear();
  await ann.press('Hint', first);
  expect((await ann.reread(first)).text).toContain('Hint: ');
  expect((await ann.reread(second)).buttons).toEqual([]);
});

test("a challenge of format 1 takes its target with its first move, and outlasts its rival's game", async () => {
  const { ann, bob, store } = await setUp();
  await bob.run('new', { deal: '1' });
  await bob.giveUp();
  await ann.press('Take the challenge', (await bob.press('Challenge')).main);
  await recordsIn(store).amend(refs.player(), (player) => ({
    ...player,
    casual: { ...player.casual!, target: undefined },
  }));
  await ann.type('as 2h');
  await bob.run('forget');
  await bob.press('Delete everything');
  expect((await ann.run('board')).main.text).toContain('Challenge: get more than');
});

test('a game that has been pushed out is reviewed in private', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '617' });
  const old = (await ann.giveUp()).main;
  for (let deal = 1; deal <= 10; deal++) {
    await ann.run('new', { deal: String(deal) });
    await ann.giveUp();
  }
  expect((await ann.press('Review', old)).main).toMatchObject({
    private: true,
    text: expect.stringContaining('Review'),
  });
});

test('a private board that is tapped as soon as it shows is the one that stays', async () => {
  const { ann, chat } = await setUp();
  chat.mayDelete = true;
  await ann.set('Make boards private');
  await ann.run('new', { deal: '1' });
  chat.afterReply = async () => {
    chat.afterReply = undefined;
    await ann.press('5♣ → 6♥', (await ann.messages()).at(-1));
  };
  await ann.run('move', { moves: 'as 2h' });
  const boards = (await ann.messages()).filter(({ picture }) => picture);
  expect(boards.map(({ text }) => text)).toEqual([expect.stringContaining('2 moves')]);
});
