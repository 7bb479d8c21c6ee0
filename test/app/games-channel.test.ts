import { expect, test } from 'vitest';
import { dump } from '../support/bot.ts';
import { labels } from '../support/player.ts';
import { setUpLeague } from './league-world.ts';

async function withGamesChannel() {
  const world = await setUpLeague('');
  expect((await world.ann.type('admin settings channel <#games|fun>')).text).toContain(
    'Games channel: games.',
  );
  return world;
}

test.each(['daily', 'leaderboard', 'remind'] as const)(
  '%s points to the games channel, until someone plays here anyway',
  async (name) => {
    const { bob, ann, store } = await withGamesChannel();
    expect(await bob.run(name)).toMatchObject({
      private: true,
      text: expect.stringContaining('The daily is played in games.'),
    });
    expect([await dump(store, 'channel:'), await dump(store, 'reminder:')]).toEqual([{}, {}]);
    expect((await bob.press('Play here anyway')).text).toContain('Daily deal');
    expect((await ann.run(name)).text).not.toContain('is played in');
  },
);

test('the games channel, an earlier league and another server are not pointed away', async () => {
  const { ann, chat } = await setUpLeague('');
  await chat.join('Bob', { channel: 'old' }).run('daily');
  await ann.type('admin settings <#games>');
  for (const seating of [{ channel: 'games' }, { channel: 'old' }, { space: 'other' }])
    expect((await chat.join('Cat', seating).run('daily')).text).toContain('Daily deal');
});

test('the games channel follows its new id, and can be cleared', async () => {
  const { app, chat, ann, bob } = await withGamesChannel();
  await app.moveChannel(chat.place({ channel: 'games' }), 'shared');
  expect((await bob.run('daily')).text).toContain('is played in shared.');
  expect((await ann.press('No games channel')).text).toContain('No games channel.');
  expect((await bob.run('daily')).text).toContain('Daily deal');
});

test('only an admin chooses it, and no button can name a channel', async () => {
  const { ann, bob, store } = await setUpLeague('');
  await Promise.all([ann.run('help'), bob.run('help')]);
  for (const id of ['space-set:channel:here', 'setup-channel:general:keep'])
    expect((await bob.click(id)).text).toContain('Only an admin');
  expect((await ann.click('setup-channel:elsewhere:keep')).text).toContain('Only an admin');
  expect((await ann.click('space-set:channel:elsewhere')).text).toContain("isn't a setting");
  expect(await dump(store, 'settings:')).toEqual({});
});

test.each([
  ['channel games', "I don't know the channel “games”. Type # and pick"],
  ['#games', "I don't know the channel “#games”"],
  ['privat', 'admin settings private'],
  ['champion <@&crown>', 'only for Discord servers'],
])('"admin settings %s" changes nothing, and says why', async (text, advice) => {
  const { ann, store } = await setUpLeague('');
  expect((await ann.type(`admin settings ${text}`)).text).toContain(advice);
  expect(await dump(store, 'settings:')).toEqual({});
  expect(labels((await ann.run('admin settings')).main)).toContain('Make this the games channel');
});
