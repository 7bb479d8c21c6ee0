import { expect, test } from 'vitest';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { setUp } from './harness.ts';
import type { Channel } from './stand-in/index.ts';

async function withPost(options?: Partial<Channel>) {
  const { open, discord, guild } = await setUp();
  const adapter = await open();
  const channel = discord.addChannel(guild, options);
  const place = { platform: 'discord', space: guild, channel: channel.id };
  const parent = (await adapter.post(place, { lines: [['The post']] }, 'post')) as MessageRef;
  const reply = (text: string) =>
    adapter.postInThread!(place, { parent, title: 'Daily' }, { lines: [[text]] }, text);
  const replies = () =>
    [...discord.world.messages.values()]
      .filter((message) => message.channel.id === parent.id)
      .map(({ content }) => content);
  return { discord, parent, reply, replies };
}

test('two replies at once share one thread, which a later one reopens', async () => {
  const { discord, parent, reply, replies } = await withPost();
  expect(await Promise.all([reply('Ann'), reply('Bob')])).toEqual([true, true]);
  const thread = discord.world.channels.get(parent.id)!;
  expect(thread).toMatchObject({ title: 'Daily', parent: parent.channel });
  thread.threadState = 'archived';
  expect(await reply('Cat')).toBe(true);
  expect(replies().sort()).toEqual(['Ann', 'Bob', 'Cat']);
  thread.threadState = 'locked';
  expect(await reply('Dan')).toBe(false);
});

test.each([{ deniesThreads: true }, { thread: true }, { voice: true }])(
  'there is no thread in a channel with %j',
  async (options) => {
    const { reply, replies } = await withPost(options);
    expect([await reply('Ann'), replies()]).toEqual([false, []]);
  },
);

test('there is no thread under a deleted post', async () => {
  const { discord, parent, reply } = await withPost();
  discord.world.messages.delete(parent.id);
  expect(await reply('Ann')).toBe(false);
});

test('lost answers make no second thread or reply', async () => {
  const { discord, reply, replies } = await withPost();
  discord.faults.next(/^POST .*threads$/, { socket: 'drop', afterEffect: true });
  expect(await reply('Ann')).toBe(true);
  discord.faults.next(/^POST .*messages$/, { socket: 'drop', afterEffect: true });
  expect(await reply('Bob')).toBe(true);
  expect(replies()).toEqual(['Ann', 'Bob']);
});
