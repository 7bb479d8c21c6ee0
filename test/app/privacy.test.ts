import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { shown } from '../support/memory-chat.ts';
import { moveLabels } from '../support/player.ts';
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
        .filter((key) => key.split(':').slice(1).includes(space))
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
  for (const key of Object.keys(before).filter((each) => each.includes('Bob')))
    expect(after[key]).toEqual(before[key]);
  expect(shown(chat.posts()[0]).text).toMatch(/1 in so far:\n#1 Bob/);
  expect((await bob.run('board')).main.text).not.toContain('Ann');
});

test('forgetting buys no second ranked attempt, and its mark goes when the day closes', async () => {
  const { ann, store, pass } = await setUp();
  await ann.run('daily');
  await ann.run('forget');
  await ann.press('Delete everything');
  const marks = async () =>
    (await dump(store))['channel:chat:space:general'].days.flatMap((day: any) => day.forgotten);
  expect(await marks()).toHaveLength(1);

  expect((await ann.run('daily')).text).toContain("isn't ranked");
  await pressAll(ann, await winningLabels(await secretDeal(store)));
  expect((await ann.run('leaderboard')).text).toContain('0 players');
  await pass(DAY);
  expect(await marks()).toEqual([]);
  expect((await ann.run('daily')).text).not.toContain("isn't ranked");
});

test("removing the bot deletes a space's data after a week, and only that space's", async () => {
  const { app, clock, pass, kinds } = await busyWorld();
  await app.setPresence('chat', 'space', false, clock.now);
  await pass(6 * DAY);
  expect(await kinds('space')).toEqual(
    expect.arrayContaining(['channel', 'daily', 'finished', 'player', 'table']),
  );
  for (let day = 0; day < 3; day++) await pass(DAY);
  expect(await kinds('space')).toEqual([]);
  expect(await kinds('other')).toEqual(['channel', 'daily', 'finished', 'player', 'table']);
});

test.each(['a late event', 'a command'])(
  'a space that the bot is back in is kept: %s',
  async (how) => {
    const { app, ann, clock, pass, kinds } = await busyWorld();
    const removedAt = clock.now;
    await pass(MINUTE);
    if (how === 'a late event') await app.setPresence('chat', 'space', true, clock.now);
    await app.setPresence('chat', 'space', false, removedAt);
    if (how === 'a command') await ann.run('help');
    await pass(10 * DAY);
    expect(await kinds('space')).toContain('player');
  },
);

test('what nobody uses is swept at the stated times', async () => {
  const { chat, pass, kinds } = await busyWorld();
  const ann = chat.join('Ann', { space: 'other' });
  await pass(29 * DAY);
  expect(await kinds('other')).toContain('finished');
  await pass(2 * DAY);
  expect(await kinds('other')).toEqual(['channel', 'daily', 'player', 'table']);
  await pass(60 * DAY);
  expect(await kinds('other')).toEqual(['channel', 'daily', 'player']);
  expect((await ann.run('board')).text).toContain('no game here');
  expect((await ann.run('stats')).text).toContain('Played: 2');
  await pass(281 * DAY);
  expect(await kinds('other')).toEqual([]);
});

test("forgetting a channel's only player deletes its days too, once the day has closed", async () => {
  const { ann, store, pass } = await setUp();
  await ann.run('daily');
  await ann.run('forget');
  await ann.press('Delete everything');
  await pass(MINUTE);
  await pass(DAY);
  expect(Object.keys(await dump(store))).toEqual(['sweep', 'uptime:chat']);
});
