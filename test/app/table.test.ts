import { expect, test } from 'vitest';
import { HOUR } from '../../src/app/time.ts';
import { deal } from '../../src/engine/deal.ts';
import { begin } from '../../src/engine/history.ts';
import { dump } from '../support/bot.ts';
import { dealIn, winningLabels } from '../support/lines.ts';
import { buttonOn, moveLabels } from '../support/player.ts';
import { edit, refs } from '../support/records.ts';
import { beforeUpdateOf } from '../support/store-calls.ts';
import { setUp } from './setup.ts';

test('restarting or ending takes the starter, a moderator or a long silence', async () => {
  const { ann, bob, chat, pass } = await setUp();
  const cat = chat.join('Cat');
  await bob.run('table');
  const table = async () => (await bob.messages()).findLast((message) => !message.private)!;
  await cat.press(moveLabels(bob.current)[0], bob.current);
  for (const label of ['Restart', 'End']) {
    expect((await cat.press(label, await table())).text).toContain(
      "Only the table's starter or a moderator",
    );
  }
  await bob.press('Restart', await table());
  expect((await bob.press('Yes, restart')).text).toContain('0 moves');

  const board = await table();
  const question = await ann.press('End', board);
  expect([question.private, await table()]).toEqual([true, board]);
  expect((await cat.click(buttonOn(question.main, 'Yes, end it'), board)).text).toContain(
    'Only the',
  );
  expect((await ann.press('Yes, end it')).text).toContain('The table ended');

  await bob.run('table');
  await pass(24 * HOUR);
  await cat.press('Hint', await table());
  await cat.press('End', await table());
  expect((await cat.press('Yes, end it')).text).toContain('The table ended');
});

test('a channel has one table, however many ask at once', async () => {
  const { ann, bob, chat } = await setUp();
  await Promise.all([ann.run('table'), bob.run('table')]);
  const live = (await ann.messages()).filter((message) => message.buttons.length > 0);
  expect(live).toHaveLength(1);
  const elsewhere = await chat.join('Ann', { channel: 'random' }).run('table');
  expect(dealIn(elsewhere.text)).not.toBe(dealIn(live[0].text));
});

test('typed moves go to the table once it was touched last, and stats stay as they were', async () => {
  const { ann, bob } = await setUp();
  await bob.run('new', { deal: '1' });
  await ann.run('table');
  const [first, ...rest] = await winningLabels(dealIn(ann.current.text));
  await bob.press(first, ann.current);
  const { text } = await bob.run('move', { moves: rest.join(', ') });
  expect(text).toContain(`Bob ${rest.length + 1} moves`);
  expect((await bob.run('stats')).text).toContain('Played: 0 · Won: 0');
  expect((await bob.run('move', { moves: 'as 2h' })).text).toContain('That game is over');
  expect((await bob.press('My own game')).main.text).toContain('Deal 1 · 0 moves');
});

/** Wins a table with a new player for each move. */
async function crowdWin() {
  const world = await setUp();
  const { ann, chat } = world;
  const table = (await ann.run('table', { difficulty: 'hard' })).main;
  const line = await winningLabels(dealIn(table.text));
  const names = line.map((_, index) => `Player${100 + index}`);
  for (const [index, label] of line.entries()) {
    await chat.join(names[index]).press(label, await ann.reread(table));
  }
  return { ...world, names, win: await ann.reread(table) };
}

test('a win by a crowd credits everyone once, also after the next table has begun', async () => {
  const { ann, bob, names, win } = await crowdWin();
  expect(win.text).toContain(`and ${names.length - 25} others`);
  await ann.run('table');
  const rest = await bob.press('Who else played?', win);
  expect(rest).toMatchObject({ private: true, main: { buttons: [] } });
  expect(`${win.text} ${rest.text}`.match(/Player\d+(?= 1 move)/g)).toEqual(names);
  const { id } = win.buttons.find(({ label }) => label === 'Who else played?')!;
  expect((await bob.click(id.replace(/25$/, '999'), win)).text).toBe('That was everyone.');
});

test("forgetting takes players out of a table's credits, and moves nobody else", async () => {
  const { bob, chat, names, store, win } = await crowdWin();
  const forgotten = [0, 1, 30, 31].map((index) => names[index]);
  for (const player of forgotten.map((name) => chat.join(name))) {
    await player.run('forget');
    await player.press('Delete everything');
  }
  expect(JSON.stringify(await dump(store))).not.toMatch(new RegExp(forgotten.join('|')));
  const board = await chat.join(names[2]).run('board');
  const rest = await bob.press('Who else played?', win);
  expect(`${board.main.text} ${rest.text}`.match(/\w+(?= 1 move)/g)).toEqual(
    names.map((name) => (forgotten.includes(name) ? 'Someone' : name)),
  );
});

test('a player who is forgotten while the table is being won leaves no id behind', async () => {
  const { ann, bob, store } = await setUp();
  const table = (await ann.run('table')).main;
  const [first, ...rest] = await winningLabels(dealIn(table.text));
  await bob.press(first, table);
  await bob.run('forget');
  beforeUpdateOf(store, 'finished:', () => bob.press('Delete everything'));
  expect((await ann.run('move', { moves: rest.join(', ') })).text).toContain('You won together');
  expect(JSON.stringify(await dump(store))).not.toContain('Bob');
});

test('a refused click leaves typed moves going to the game that they went to', async () => {
  const { ann, bob } = await setUp();
  await ann.run('table');
  await bob.run('daily');
  await bob.press('End', ann.current);
  expect((await bob.run('board')).main).toMatchObject({
    private: true,
    text: expect.stringContaining('Daily'),
  });
});

/** A table of deal 1, begun by Bob. Cat's fourth move loses the game. */
async function lostTable() {
  const world = await setUp();
  const { bob, chat, store } = world;
  const cat = chat.join('Cat');
  await bob.run('table');
  await edit(store, refs.table(), ({ game }: any) => {
    Object.assign(game, { deal: '1', history: begin(deal(1n), 'yukon', true), plan: undefined });
  });
  let board = (await bob.run('board')).main;
  for (const move of ['A♣ → 2♥', '2♣ → 3♦', '6♥ → 7♠', '2♥ → 3♣'])
    board = (await cat.press(move, board)).main;
  return { ...world, cat, board };
}

test('a table is played on from its review by those with authority, and is then assisted', async () => {
  const { bob, cat, board } = await lostTable();
  expect((await cat.press('Review', board)).text).toContain('marks the table as assisted');
  const review = (await cat.press('Yes, go on')).main;
  expect((await cat.press('Play on from here', review)).text).toContain('starter or a moderator');
  await bob.press('Play on from here', review);
  const { text, main } = await bob.press('Yes, go back');
  expect(text).toContain('assisted');
  expect(moveLabels(main)).not.toEqual([]);
  expect((await bob.press('Redo')).text).toContain("wasn't yours to redo");
  expect((await cat.press('Redo', main)).text).toContain('Cat made the last move');
});

test('a rewind of no moves leaves undone moves with those who made them', async () => {
  const { ann, bob } = await setUp();
  const start = (await ann.run('table')).main;
  await bob.press(moveLabels(start)[0], start);
  const undone = (await bob.press('Undo')).main;
  await ann.click(buttonOn(undone, 'Hint').replace('hint', 'rewind'), undone);
  expect((await bob.press('Redo', await bob.reread(undone))).text).toContain('Bob made the last');
});

test("a newcomer's typed move goes to the table, or is told where it went", async () => {
  const { ann, bob, chat } = await setUp();
  await bob.run('new', { deal: '1' });
  const [move] = moveLabels((await ann.run('table')).main);
  expect((await chat.join('Cat').type(move)).text).toContain('Cat made the last move');
  for (const typed of ['kd f', 'as 2h'])
    expect((await bob.type(typed)).text).toContain('go to your own game');
  await bob.press('Join the table');
  expect((await bob.type(moveLabels(bob.current)[0])).text).toContain('Bob made the last move');
});

test('New table keeps the rules and the difficulty', async () => {
  const { ann } = await setUp();
  const table = (await ann.run('table', { rules: 'alaska', difficulty: 'easy' })).main;
  await ann.press('End');
  await ann.press('Yes, end it');
  const { text } = await ann.press('New table', await ann.reread(table));
  expect(text).toMatch(/Alaska deal \d+ · winnable, easy/);
});

test('a move in place of an undone one belongs to whoever made it', async () => {
  const { ann, bob } = await setUp();
  const table = (await ann.run('table', { deal: '1' })).main;
  await ann.press(moveLabels(table)[0]);
  const undone = (await ann.press('Undo')).main;
  expect((await bob.press(moveLabels(table)[0], undone)).text).toContain('Bob made the last move');
});

test('the first hint asks in private, since it marks the table for everyone', async () => {
  const { ann, bob } = await setUp();
  const board = (await ann.run('table')).main;
  for (const asked of [await bob.press('Hint', board), await bob.run('move', { moves: 'hint' })]) {
    expect(asked).toMatchObject({ private: true, text: expect.stringContaining('for everyone') });
    expect(await ann.reread(board)).toEqual(board);
  }
  await bob.press('Show hint');
  const hinted = await ann.reread(board);
  expect(hinted.text).toMatch(/assisted[^]*Bob asked for help/);
  await ann.press(moveLabels(hinted)[0], hinted);
  expect((await ann.press('Hint')).private).toBe(false);
});

test("going back asks first only where it can take back other players' moves", async () => {
  const { ann, bob } = await setUp();
  const board = (await ann.run('table')).main;
  const [first, second, third] = await winningLabels(dealIn(board.text));
  await ann.press(first);
  await bob.press(second, ann.current);
  await ann.press(third, bob.current);
  const goBack = async (at: number) => {
    const shown = await ann.reread(board);
    return ann.click(buttonOn(shown, 'Undo').replace('undo', `rewind.${at}`), shown);
  };
  expect((await goBack(2)).text).toMatch(/2 moves[^]*Ann went back to an earlier move/);
  expect(await goBack(0)).toMatchObject({
    private: true,
    text: expect.stringContaining("other players' moves"),
  });
  expect((await ann.reread(board)).text).toContain('2 moves');
  await ann.press('Yes, go back');
  expect((await ann.reread(board)).text).toContain('0 moves');
});
