import { expect, test } from 'vitest';
import { dump } from '../support/bot.ts';
import { buttonsOf, textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';
import { workspace } from './workspace.ts';

test("a newcomer picks a channel's daily on the Home tab, which then lists it", async () => {
  const { bot, payloads, openHome, last } = await workspace();
  expect(JSON.stringify(await openHome(HOME.bob))).not.toContain('Set up the daily');
  await bot.act(payloads.clickAtHome(HOME.bob, 'run:daily', HOME.channel));
  expect(textOf(last(HOME.bob))).toContain('Daily deal');
  const page = await openHome(HOME.bob);
  expect(textOf(page)).toContain('in play');
  expect(buttonsOf(page)).toContainEqual(expect.objectContaining({ id: `today:${HOME.channel}` }));
});

test('an admin sets the daily up from the Home tab, for the channel that they picked', async () => {
  const { bot, payloads, openHome, press, host } = await workspace();
  await openHome(HOME.ann);
  await bot.act(payloads.clickAtHome(HOME.ann, 'setup', HOME.channel));
  for (const label of ['London', '12pm', 'Every day']) await press(HOME.ann, label);
  expect(Object.entries(await dump(host.store, 'channel:'))).toMatchObject([
    [`channel:slack:${HOME.team}:${HOME.channel}`, { schedule: { zone: 'Europe/London' } }],
  ]);
});

test('being the admin of their own DM gives a member no say over anything else', async () => {
  const { bot, payloads, world, last, host } = await workspace();
  await bot.act(payloads.command(HOME.bob, 'admin settings private', world.dmWith(HOME.bob).id));
  expect(textOf(last(HOME.bob))).toContain('Only an admin of the whole');
  const step = `setup-step:${HOME.channel}:UTC:9:weekdays`;
  await bot.act(payloads.click(HOME.bob, last(HOME.bob), step));
  expect(textOf(last(HOME.bob))).toContain('someone who manages');
  expect([await dump(host.store, 'settings:'), await dump(host.store, 'channel:')]).toEqual([
    {},
    {},
  ]);
});

test('the set-up can move to a games channel, to which channels point and DMs do not', async () => {
  const { bot, payloads, world, openHome, press, last, host } = await workspace();
  const games = world.addChannel('CGAMES').id;
  await openHome(HOME.ann);
  await bot.act(payloads.clickAtHome(HOME.ann, 'setup', HOME.channel));
  await press(HOME.ann, 'Choose the games channel');
  const question = last(HOME.ann);
  await bot.act(payloads.pick(HOME.ann, question, buttonsOf(question).at(-1)!.id, games));
  for (const label of ['London', '12pm', 'Every day']) await press(HOME.ann, label);
  expect(Object.keys(await dump(host.store, 'channel:'))).toEqual([
    `channel:slack:${HOME.team}:${games}`,
  ]);

  const group = world.addChannel('CGROUP', { kind: 'dm', name: 'mpdm-ann--bob--cat-1' }).id;
  const pointed = [];
  for (const channel of [HOME.channel, games, world.dmWith(HOME.bob).id, group]) {
    await bot.act(payloads.command(HOME.bob, 'leaderboard', channel));
    pointed.push(textOf(last(HOME.bob)).includes('The daily is played in'));
  }
  expect(pointed).toEqual([true, false, false, false]);
});
