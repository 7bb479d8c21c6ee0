import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { shown } from '../support/memory-chat.ts';
import { moveLabels } from '../support/player.ts';
import { GENERAL, recordsIn, refs } from '../support/records.ts';
import { beforeUpdateOf, interceptUpdates } from '../support/store-calls.ts';
import { setUp } from './setup.ts';

/** Ann and Bob leave every kind of record in one space, and Ann plays in another. */
async function busyWorld() {
  const world = await setUp();
  const { ann, bob, chat, pass } = world;
  await pass(0);
  await ann.run('admin daily', { time: '10' });
  for (const player of [ann, bob, chat.join('Ann', { space: 'other' })]) {
    await player.run('daily');
    await player.run('table');
    await player.press(moveLabels(player.current)[0]);
    await player.run('new', { deal: '1' });
    await player.giveUp();
  }
  await bob.press('Challenge', ann.current);
  await pass(MINUTE);
  const kinds = async (space: string) => [
    ...new Set(
      Object.keys(await dump(world.store))
        .filter((key) => key.split(':').slice(1).includes(space) && !key.startsWith('person:'))
        .map((key) => key.split(':')[0]),
    ),
  ];
  return { ...world, kinds };
}

test('forgetting deletes every trace of a player, in every space, and nobody else', async () => {
  const { ann, bob, chat, store, pass } = await busyWorld();
  const before = await dump(store);
  await ann.run('forget');
  await ann.press('Cancel');
  expect(await dump(store)).toEqual(before);

  await ann.run('forget');
  await ann.press('Delete everything');
  await pass(MINUTE);
  const after = await dump(store);
  expect(JSON.stringify(after)).not.toContain('Ann');
  // Bob's row for Ann's invitation goes with the invitation.
  const bobs = Object.keys(before).filter((key) => /Bob(?!.*invitation)/.test(key));
  for (const key of bobs) expect(after[key], key).toEqual(before[key]);
  expect(shown(chat.posts()[0]).text).toContain('1 player started');
  expect((await bob.run('board')).main.text).not.toContain('Ann');
});

test('forgetting buys no second ranked attempt, and its mark goes when the day closes', async () => {
  const { ann, store, pass } = await setUp();
  await ann.run('daily');
  await ann.run('forget');
  await ann.press('Delete everything');
  const marks = async () =>
    (await dump(store))[refs.channel().key].days.flatMap((day: any) => day.forgotten);
  expect(await marks()).toHaveLength(1);

  expect((await ann.run('daily')).text).toContain("isn't ranked");
  await pressAll(ann, await winningLabels(await secretDeal(store)));
  expect((await ann.run('leaderboard')).text).toContain('0 players');
  await pass(DAY);
  expect(await marks()).toEqual([]);
  expect((await ann.run('daily')).text).not.toContain("isn't ranked");
});

test("removing the bot deletes a space's data after a week, and only that space's", async () => {
  const { app, clock, pass, age, kinds } = await busyWorld();
  await app.setPresence('chat', 'space', false, clock.now);
  await age(6 * DAY);
  expect(await kinds('space')).toEqual(
    expect.arrayContaining(['channel', 'daily', 'finished', 'player', 'table']),
  );
  for (let day = 0; day < 3; day++) await pass(DAY);
  expect(await kinds('space')).toEqual([]);
  expect(await kinds('other')).toEqual([
    'channel',
    'daily',
    'entry',
    'finished',
    'player',
    'table',
  ]);
});

test.each(['a late event', 'a command', 'a move'])(
  'a space that the bot is back in is kept: %s',
  async (how) => {
    const { app, ann, clock, pass, age, kinds } = await busyWorld();
    const removedAt = clock.now;
    await pass(MINUTE);
    if (how === 'a late event') await app.setPresence('chat', 'space', true, clock.now);
    await app.setPresence('chat', 'space', false, removedAt);
    if (how === 'a command') await ann.run('help');
    if (how === 'a move') await ann.press('Play on');
    await age(10 * DAY);
    expect(await kinds('space')).toContain('player');
  },
);

test('what nobody uses is swept at the stated times', async () => {
  const { chat, age, pass, kinds, store } = await busyWorld();
  const ann = chat.join('Ann', { space: 'other' });
  await age(29 * DAY);
  expect(await kinds('other')).toContain('finished');
  await age(2 * DAY);
  expect(await kinds('other')).toEqual(['channel', 'daily', 'player', 'table']);
  await age(60 * DAY);
  expect(await kinds('other')).toEqual(['channel', 'daily', 'player']);
  expect((await ann.run('board')).text).toContain('no game here');
  expect((await ann.run('stats')).text).toContain('Played: 2');
  await age(270 * DAY);
  expect(await kinds('other')).toEqual(['channel', 'daily', 'player', 'standings']);
  await age(11 * DAY);
  await pass(MINUTE);
  expect(await kinds('other')).toEqual([]);
  expect(await dump(store, 'person:')).toEqual({});
});

test("forgetting a channel's only player deletes its days too, once the day has closed", async () => {
  const { ann, store, pass } = await setUp();
  await ann.run('daily');
  await ann.run('forget');
  await ann.press('Delete everything');
  await pass(MINUTE);
  await pass(DAY);
  expect(Object.keys(await dump(store))).toEqual(['sweep', refs.uptime().key]);
});

test('showing an old board never makes a player seem longer gone', async () => {
  const { ann, clock, store } = await setUp();
  await ann.run('new', { deal: '1' });
  clock.now += 80 * DAY;
  await ann.run('daily');
  await ann.press('More');
  await ann.press('Casual game');
  expect((await dump(store))[refs.player().key].touchedAt).toBe(clock.now);
});

test("forgetting finds dailies whose player's record is gone", async () => {
  const { ann, chat, store } = await setUp();
  await chat.join('Ann', { space: 'other' }).run('daily');
  await recordsIn(store).remove(refs.player('Ann', { ...GENERAL, space: 'other' }));
  await ann.run('forget');
  expect((await ann.press('Delete everything')).text).toContain('Done');
  expect(JSON.stringify(await dump(store))).not.toContain('Ann');
});

test.each([
  [refs.finished('abc').key, { v: 9, user: 'Ann' }, 'Done', false],
  [refs.table().key, { v: 9, movers: ['Bob'] }, 'Done', true],
  [refs.table().key, { v: 9, movers: ['Ann'] }, "a shared game that I can't read", true],
])('forgetting tells the truth about an unreadable %s', async (key, save, said, isKept) => {
  const { ann, store } = await setUp({ expectsProblems: true });
  await store.update(key, () => ({ save, result: undefined }));
  await ann.run('forget');
  expect((await ann.press('Delete everything')).text).toContain(said);
  expect(key in (await dump(store))).toBe(isKept);
});

test('the sweep spares a player who comes back while it runs', async () => {
  const { ann, store, pass, age } = await setUp();
  await pass(0);
  await ann.run('new', { deal: '1' });
  beforeUpdateOf(store, 'player:', () => ann.press('A♠ → 2♥'));
  await age(400 * DAY);
  expect((await ann.run('board')).text).toContain('1 move');
});

test('the sweep spares a daily that is begun while it runs', async () => {
  const { ann, store, pass, age } = await setUp();
  await pass(0);
  await ann.run('daily');
  beforeUpdateOf(store, 'daily:', async () => {
    await ann.run('daily');
    await ann.press(moveLabels(ann.current)[0]);
  });
  await age(100 * DAY);
  expect((await ann.press('Undo')).text).toContain('Daily deal');
});

test('a game that is given up just as its player is forgotten leaves no copy', async () => {
  for (let step = 0, hasRaced = true; hasRaced; step++) {
    const { ann, store } = await setUp();
    await ann.run('new', { deal: '617' });
    const menu = (await ann.press('More')).main;
    const question = (await ann.run('forget')).main;
    let left = step;
    hasRaced = false;
    const stop = interceptUpdates(store, async (_, proceed) => {
      if (left-- === 0) {
        stop();
        hasRaced = true;
        await ann.press('Give up', menu);
      }
      return proceed();
    });
    await ann.press('Delete everything', question);
    expect(JSON.stringify(await dump(store)), `step ${step}`).not.toContain('Ann');
    expect(hasRaced || step > 0).toBe(true);
  }
});

test('a daily move that is made while its player is being forgotten leaves no record', async () => {
  const { ann, store } = await setUp();
  const board = (await ann.run('daily')).main;
  const question = (await ann.run('forget')).main;
  beforeUpdateOf(store, 'entry:', () => ann.press(moveLabels(board)[0], board));
  await ann.press('Delete everything', question);
  expect((await ann.reread(board)).text).toContain('1 move');
  expect(JSON.stringify(await dump(store))).not.toContain('Ann');
});
