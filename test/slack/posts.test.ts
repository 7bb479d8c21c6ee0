import { expect, test, vi } from 'vitest';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { redactFields } from '../../src/cli/redact.ts';
import { fixture } from '../support/fixtures.ts';
import { boardView, dailyView, HOSTED, note, PLACE, SOCKET, until, withBot } from './scene.ts';
import { imageBlockOf, textOf } from './stand-in/reading.ts';
import { type Channel, HOME } from './stand-in/world.ts';

const forbidden = (remedy: string) => ({ refused: 'forbidden', remedy });

test.each<[Partial<Channel>, object]>([
  [{ joined: false }, { channel: 'C2', id: expect.any(String) }],
  [{ joined: false, kind: 'private' }, forbidden('invite-to-hidden-channel')],
  [{ readOnly: true }, forbidden('allow-posting')],
  [{ archived: true }, { refused: 'channel-gone' }],
])('a post to a channel with %j', async (channel, expected) => {
  const { bot, world, messages } = await withBot(SOCKET);
  world.addChannel('C2', channel);
  expect(await bot.adapter.post({ ...PLACE, channel: 'C2' }, boardView(0), 'n')).toEqual(expected);
  await bot.adapter.idle();
  expect(world.files.size).toBe(messages().length);
});

test('a lost scope or token is a refusal with its remedy', async () => {
  const { bot, world } = await withBot(HOSTED);
  const ref = (await bot.adapter.post(PLACE, note('a'), 'n')) as MessageRef;
  const team = world.teams.get(HOME.team)!;
  team.scopes = ['chat:write'];
  world.channels.get(HOME.channel)!.joined = false;
  expect(await bot.adapter.edit(PLACE, ref, note('b'))).toEqual(forbidden('invite-to-channel'));
  team.token = undefined;
  expect(await bot.adapter.post(PLACE, note('b'), 'n')).toEqual(forbidden('reinstall'));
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

test.each([
  ['chat.postMessage', { error: 'invalid_blocks', errors: ['too long [json-pointer:/blocks/1]'] }],
  [
    'chat.postMessage',
    { error: 'invalid_arguments', response_metadata: { messages: ['/blocks/1'] } },
  ],
  ['response_url', { error: 'invalid_blocks', errors: [`${'long '.repeat(50)}/blocks/1`] }],
])("the log has Slack's whole reason when %s meets %j", async (target, fault) => {
  const { bot, faults, host } = await withBot(HOSTED);
  const warn = vi.spyOn(host.log, 'warn');
  faults.next(target, fault);
  await bot.command((chat) =>
    chat.reply(note('a'), target === 'response_url' ? 'private' : 'public'),
  );
  expect(JSON.stringify(redactFields(warn.mock.calls, (text) => text))).toContain('/blocks/1');
});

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

test('a post that is refused for its picture goes out as text, and stays so', async () => {
  const { bot, world, last, count } = await withBot(SOCKET);
  world.channels.get(HOME.channel)!.blocksFiles = true;
  const ref = (await bot.adapter.post(PLACE, dailyView('a'), 'n')) as MessageRef;
  await bot.adapter.edit(PLACE, ref, dailyView('b'));
  await bot.adapter.idle();
  expect([textOf(last()), last().image]).toEqual(['b\n1  A♣\n2  2♦', undefined]);
  expect([count('upload'), world.files.size]).toEqual([1, 0]);
});

test('refreshing a post keeps its picture, on any replica', async () => {
  const { bot, launch, last, count } = await withBot(SOCKET);
  const ref = (await bot.adapter.post(PLACE, dailyView('a'), 'n')) as MessageRef;
  const picture = imageBlockOf(last());
  const { adapter } = await launch(SOCKET);
  await adapter.edit(PLACE, ref, dailyView('b'));
  await adapter.idle();
  expect([textOf(last())[0], imageBlockOf(last())]).toEqual(['b', picture]);
  expect([count('upload'), count('chat.update'), count('files.delete')]).toEqual([1, 1, 0]);
});

test('a full workspace has a remedy, and a post too old to edit is not called gone', async () => {
  const { bot, faults, last, messages } = await withBot(SOCKET);
  const ref = (await bot.adapter.post(PLACE, dailyView('a'), 'n')) as MessageRef;
  last().frozen = true;
  expect(await bot.adapter.edit(PLACE, ref, dailyView('b'))).toEqual({ refused: 'message-frozen' });
  faults.next('chat.postMessage', { error: 'message_limit_exceeded' });
  expect(await bot.adapter.post(PLACE, dailyView('c'), 'n')).toEqual(
    forbidden('raise-message-limit'),
  );
  expect(messages()).toHaveLength(1);
});

test("a channel's new id reaches the app, and its messages keep their uploads", async () => {
  const { bot, host, world, delivery, payloads, stored, count } = await withBot(SOCKET);
  const moveChannel = vi.fn(async () => undefined);
  Object.assign(host.app, { moveChannel });
  const { id } = (await bot.adapter.post(PLACE, dailyView('a'), 'n')) as MessageRef;
  world.changeChannelId('C1', 'C9');
  const event = { type: 'channel_id_changed', old_channel_id: 'C1', new_channel_id: 'C9' };
  await delivery.send(payloads.event(HOME.team, event, 0));
  await until(() => expect(moveChannel).toHaveBeenCalledWith(PLACE, 'C9'));

  await bot.adapter.edit({ ...PLACE, channel: 'C9' }, { channel: 'C9', id }, dailyView('b'));
  await bot.adapter.idle();
  expect((await stored('slack:')).map(([key]) => key)).toEqual([`slack:message:T1:C9:${id}`]);
  expect(count('upload')).toBe(1);
});

test('a user group is mentioned by a new post, and by no edit', async () => {
  const { bot, last } = await withBot(HOSTED);
  const view = { lines: [['Up in ', { channel: 'C1' }, ' ', { role: 'S1' }]] };
  const ref = (await bot.adapter.post(PLACE, view, 'n')) as MessageRef;
  expect(textOf(last())).toBe('Up in <#C1> <!subteam^S1>');
  await bot.adapter.edit(PLACE, ref, view);
  expect(textOf(last())).toBe('Up in <#C1>');
});

test('a direct message arrives, or is known not to be taken', async () => {
  const { bot, faults, world, last } = await withBot(HOSTED);
  const send = () => bot.adapter.sendDirect(PLACE, HOME.bob, note('Your turn'));
  expect([await send(), last().channel]).toEqual([true, world.dmWith(HOME.bob).id]);
  faults.next('chat.postMessage', { error: 'messages_tab_disabled' }, { status: 500 });
  expect(await send()).toBe(false);
  await expect(send()).rejects.toThrow('500');
});

test("a released message's record is read, and keeps the fields of a later release", async () => {
  const { bot, host, world, stored } = await withBot(SOCKET);
  const ref = (await bot.adapter.post(PLACE, dailyView('a'), 'n')) as MessageRef;
  const [file] = world.files.keys();
  const save = { ...JSON.parse(fixture('slack-message-v1.json')), file, later: 1 };
  await host.store.update(`slack:message:T1:C1:${ref.id}`, () => ({ save, result: undefined }));
  await bot.adapter.edit(PLACE, ref, dailyView('b'));
  await bot.adapter.idle();
  expect([world.files.size, world.files.has(file!)]).toEqual([1, false]);
  expect((await stored('slack:message:'))[0]![1]).toMatchObject({ version: 1, later: 1 });
});
