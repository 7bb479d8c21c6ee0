import { expect, test } from 'vitest';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { boardView, HOSTED, note, PLACE, SOCKET, withBot } from './scene.ts';
import { textOf } from './stand-in/reading.ts';
import { type Channel, HOME } from './stand-in/world.ts';

const forbidden = (words: string) => ({
  refused: 'forbidden',
  remedy: expect.stringContaining(words),
});

test.each<[Partial<Channel>, object]>([
  [{ joined: false }, { channel: 'C2', id: expect.any(String) }],
  [{ joined: false, kind: 'private' }, forbidden('/invite @Yukon')],
  [{ readOnly: true }, forbidden('Posting permissions')],
  [{ archived: true }, { refused: 'channel-gone' }],
])('a post to a channel with %j', async (channel, expected) => {
  const { bot, world, messages } = await withBot(SOCKET);
  world.addChannel('C2', channel);
  expect(await bot.adapter.post({ ...PLACE, channel: 'C2' }, boardView(0), 'n')).toEqual(expected);
  expect(world.files.size).toBe(messages().length);
});

test('a lost scope or token is a refusal with its remedy', async () => {
  const { bot, world } = await withBot(HOSTED);
  const ref = (await bot.adapter.post(PLACE, note('a'), 'n')) as MessageRef;
  const team = world.teams.get(HOME.team)!;
  team.scopes = ['chat:write'];
  world.channels.get(HOME.channel)!.joined = false;
  expect(await bot.adapter.edit(PLACE, ref, note('b'))).toEqual(forbidden('/invite @Yukon'));
  team.token = undefined;
  expect(await bot.adapter.post(PLACE, note('b'), 'n')).toEqual(forbidden('Install Yukon'));
});

test.each([{ status: 500 }, { status: 429, retryAfter: 30 }, { error: 'internal_error' }])(
  'a post or an edit that meets %j throws, to be tried later',
  async (fault) => {
    const { bot, faults } = await withBot(HOSTED);
    const ref = (await bot.adapter.post(PLACE, note('a'), 'n')) as MessageRef;
    faults.decide = () => fault;
    await expect(bot.adapter.post(PLACE, note('b'), 'n')).rejects.toThrow();
    await expect(bot.adapter.edit(PLACE, ref, note('b'))).rejects.toThrow();
  },
);

test('a busy channel delays a reply a moment, or has it sent as a response', async () => {
  const { bot, faults, last, world } = await withBot(HOSTED);
  faults.next('chat.postMessage', { status: 429, retryAfter: 1 });
  expect(await bot.command((chat) => chat.reply(note('a'), 'public'))).toMatchObject({
    id: last().ts,
  });
  faults.next('chat.postMessage', { status: 429, retryAfter: 600 });
  expect(await bot.command((chat) => chat.reply(note('b'), 'public'))).toBeUndefined();
  expect([textOf(last()), last().onlyFor]).toEqual(['b', undefined]);

  const channel = world.addChannel('C2').id;
  expect(await bot.adapter.post({ ...PLACE, channel }, note('c'), 'n')).toMatchObject({ channel });
});

test('a private answer to a click leaves the board alone', async () => {
  const { bot, last, world } = await withBot(HOSTED);
  await bot.adapter.post(PLACE, boardView(0), 'n');
  await bot.click(last(), (chat) => chat.reply(note('Not yours'), 'private'), HOME.bob);
  expect(world.seenBy(HOME.ann).map(textOf)).toEqual(['Move 0']);
  expect(world.seenBy(HOME.bob).map(textOf)).toEqual(['Move 0', 'Not yours']);
});
