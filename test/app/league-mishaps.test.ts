import { describe, expect, test } from 'vitest';
import { Postponed } from '../../src/app/contract/postponed.ts';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import type { Store } from '../../src/store/store.ts';
import { dump } from '../support/bot.ts';
import { fixture } from '../support/fixtures.ts';
import { shown } from '../support/memory-chat.ts';
import { moveLabels } from '../support/player.ts';
import { GENERAL, refs } from '../support/records.ts';
import { nearlyWin, setUpLeague } from './league-world.ts';

const CHANNEL = refs.channel().key;
const ANN = refs.daily().key;

/** Gives what was there before. */
const put = (store: Store, key: string, save: unknown = { v: 99 }) =>
  store.update(key, (before) => ({ save, result: before }));

async function restored(change: (records: Record<string, any>) => void = () => {}) {
  const sample = JSON.parse(fixture('records-v1.json'));
  change(sample.records);
  const world = await setUpLeague('', { clock: { now: sample.now }, expectsProblems: true });
  for (const [key, save] of Object.entries(sample.records)) await put(world.store, key, save);
  return world;
}

describe('a released channel', () => {
  test('goes on in the middle of its day and its week', async () => {
    const { bob, board, days, post, problems, ann } = await restored();
    expect(await board('today')).toMatch(
      /#1 Ann \(you\) · 33 moves · 22 points\n#2 Bob .* still playing/,
    );
    expect(await board('yesterday')).toContain('#1 Ann (you) · 35 moves');
    await bob.run('daily');
    expect((await bob.giveUp()).text).toContain('2nd of 2');
    await ann.run('help');
    expect((await ann.click('share:general:2027-01-05')).text).toMatch(/\n🟩{8}⭐⭐🏆\n/u);
    expect((await ann.click('solution:42502557481827450136')).text).toContain('in 35 moves');
    await days(6);
    expect(post().text).toContain('Champion of the week of Mon 4 Jan: Ann, with 42 points');
    expect(problems).toEqual([]);
  });

  test('keeps totals that are older than its results, and fields that it does not know', async () => {
    const { board, days, win, store } = await restored((records) => {
      records[ANN].allTime = { played: 12, wins: 7, assistedWins: 2, overPar: 13 };
      for (const key of [ANN, CHANNEL]) records[key].later = 'kept';
    });
    // Five wins at 15 over par, two assisted and three others, and then 20 and 22.
    expect(await board('all')).toContain(`${85 + 12 + 6 + 42} points · 7 wins in 12 days`);
    await days(1);
    await win('Ann');
    expect(await dump(store)).toMatchObject({
      [ANN]: { later: 'kept' },
      [CHANNEL]: { later: 'kept' },
    });
  });

  test('does not take a winner whom it never could read for nobody', async () => {
    const { days, post } = await restored((records) => (records[ANN] = { v: 99 }));
    await days(1);
    expect(post().text).toMatch(/Yesterday: 2 played\. Channel streak: 2 days/);
  });
});

describe('a record that cannot be read', () => {
  test('of a winner leaves the day won, and counts again once it is mended', async () => {
    const { store, win, days, post, board } = await setUpLeague('10', { expectsProblems: true });
    await win('Ann');
    await days(1);
    await win('Ann');
    const whole = await put(store, ANN);
    await days(1);
    expect(post().text).toMatch(/1 played, 1 won: Ann.* Channel streak: 2 days/);
    expect(await board('all', 'Bob')).toContain("can't read the results of 1 player");
    await put(store, ANN, whole);
    await days(1);
    expect(await board('all')).toMatch(/1 player\n#1 Ann \(you\) · 40 points .* days$/);
  });

  test('of the only player does not get the channel deleted', async () => {
    const { ann, store, win, days } = await setUpLeague('10', { expectsProblems: true });
    await win('Ann');
    await ann.run('admin stop');
    await put(store, ANN);
    await days(2);
    expect(await store.get(CHANNEL)).toMatchObject({ dates: ['2027-01-04'] });
  });

  test.each([refs.standings().key, refs.entry('2027-01-05', 'Ann').key])(
    '%s costs no result',
    async (key) => {
      const { store, win, days, board } = await setUpLeague('10', { expectsProblems: true });
      await win('Ann');
      await days(1);
      await win('Ann');
      await put(store, key);
      await days(1);
      expect(await board('week')).toContain('#1 Ann (you) · 40 points');
    },
  );

  test('of the uptime ends no streak', async () => {
    const { store, win, clock } = await setUpLeague('', { expectsProblems: true });
    await win('Ann');
    await put(store, refs.uptime().key);
    clock.now += 3 * DAY;
    expect((await win('Ann')).text).toContain('streak: 2 days');
  });

  test('of a channel lets a game finish, is not tried on each tick, and can be restored', async () => {
    const world = await setUpLeague('10', { expectsProblems: true });
    const { ann, bob, store, pass, days, post } = world;
    await ann.run('daily');
    const whole = await put(store, CHANNEL);
    await nearlyWin(store, ANN);
    expect((await ann.type('move ks empty')).text).toContain('streak: 1 day');
    expect((await bob.run('daily')).text).toContain('An admin can mend it');
    await pass(MINUTE);
    const due = Object.keys(await dump(store, 'visit:')).map((key) => Number(key.split(':')[2]));
    expect(Math.min(...due)).toBeGreaterThan(world.clock.now);
    await days(1);
    await put(store, CHANNEL, whole);
    await pass(4 * HOUR);
    expect(post().text).toContain('1 played, 1 won: Ann');
  });

  test('of a channel that the host has set aside hides nobody from forgetting', async () => {
    const { ann, store, win, days } = await setUpLeague();
    await win('Ann');
    await days(1);
    await store.update(CHANNEL, () => ({ remove: true, result: undefined }));
    await ann.run('forget');
    await ann.press('Delete everything');
    expect(JSON.stringify(await dump(store))).not.toContain('Ann');
  });

  test('of a channel is started afresh by an admin, and its points are kept', async () => {
    const { ann, bob, store, win, days, board } = await setUpLeague('10', {
      expectsProblems: true,
    });
    await win('Ann');
    await days(1);
    await win('Ann');
    await put(store, CHANNEL);
    const { main } = await ann.type('admin daily 10');
    await bob.run('help');
    expect((await bob.click('afresh')).text).toContain('Only someone who manages');
    await ann.press('Start afresh', main);
    expect((await ann.type('admin daily 10')).text).toContain('is on');
    expect((await ann.click('afresh')).text).toContain('is on');
    expect(await board('all')).toContain('#1 Ann (you) · 40 points');
    expect(await board('week')).toContain('#1 Ann (you) · 40 points');
  });
});

test.each([
  ['has been closed early', { closesAt: 1 }],
  ['has been dealt again', { deal: '617' }],
])('a game whose day %s can be won, but is not ranked', async (_, change) => {
  const { ann, store } = await setUpLeague();
  await ann.run('daily');
  await nearlyWin(store, ANN);
  await store.update(CHANNEL, (channel: any) => {
    Object.assign(channel.days[0], change);
    return { save: channel, result: undefined };
  });
  expect((await ann.type('move ks empty')).text).toMatch(/You won[^]*closed/);
  expect(await store.get(ANN)).toMatchObject({ results: [{ status: 'playing' }] });
});

test('a channel that gets a new id keeps its schedule, standings, streaks, table and focus', async () => {
  const { app, ann, chat, store, win, days, pass } = await setUpLeague();
  await win('Ann');
  await win('Bob', { overPar: 1 });
  await days(7);
  await ann.run('table');
  await ann.press(moveLabels(ann.current)[0]);
  await win('Cat');
  await days(1);
  const [move] = moveLabels((await chat.join('Cat').run('daily')).main);
  await chat.join('Ann', { channel: 'general2' }).run('daily');

  const there = { channel: 'private', admin: true };
  chat.room(there).push(...chat.room().splice(0));
  const posts = chat.posts(there).length;
  for (let repeat = 0; repeat < 2; repeat++) await app.moveChannel(chat.place(), 'private');
  await pass(MINUTE);
  const left = JSON.stringify(await dump(store)).replaceAll(/visit:[^"]*|"moved":\{.*?\}/g, '');
  expect(left).not.toMatch(/general\b/);
  expect(await store.get(refs.channel({ ...GENERAL, channel: 'general2' }).key)).toBeDefined();
  expect(shown(chat.posts(there).at(-1)!).buttons[0].id).toBe('today:private');

  const [moved, cat] = [chat.join('Ann', there), chat.join('Cat', there)];
  expect((await cat.run('move', { moves: move })).text).toMatch(/Daily deal .* 1 move/);
  expect((await cat.run('stats')).text).toContain('Current streak: 1');
  expect((await moved.run('stats')).text).toContain('Weeks won: 1');
  expect((await moved.run('board')).main.text).toMatch(/Shared table.* 1 move/);
  expect((await moved.run('leaderboard', { period: 'all' })).text).toContain('3 players');
  await days(1);
  expect([chat.posts().length, chat.posts(there).length]).toEqual([0, posts + 1]);
});

describe('a post', () => {
  test('that can no longer be edited is not posted again', async () => {
    const { ann, chat, win, days, pass } = await setUpLeague();
    chat.edit = async () => ({ refused: 'message-frozen' });
    await win('Ann');
    await pass(MINUTE);
    expect((await ann.run('admin status')).text).toContain('is on');
    await days(1);
    expect(chat.posts()).toHaveLength(2);
  });

  test('whose edit is put off is edited later, with no warning', async () => {
    const { chat, win, pass, post } = await setUpLeague();
    const { edit } = chat;
    chat.edit = () => Promise.reject(new Postponed());
    await win('Ann');
    await pass(MINUTE);
    chat.edit = edit;
    await pass(3 * MINUTE);
    expect(post().text).toContain('#1 Ann');
    expect(chat.posts()[0].view.sequence).toBeUndefined();
  });
});
