import { expect, test } from 'vitest';
import type { MessageRef } from '../../src/app/contract/app.ts';
import type { Control } from '../../src/app/contract/view.ts';
import { board, setUp, text } from './harness.ts';

/** The adapter is never started: posting needs no gateway, so any process can do it. */
async function setUpPost() {
  const rig = await setUp();
  const adapter = await rig.open();
  const ref = (await adapter.post(rig.place, board('daily'), 'first')) as MessageRef;
  return { ...rig, adapter, ref, message: rig.discord.world.messages.get(ref.id)! };
}

test('an edit rewrites the whole post', async () => {
  const { adapter, place, ref, message } = await setUpPost();
  expect(await adapter.edit(place, ref, board('standings'))).toBeUndefined();
  expect(message.attachments).toMatchObject([{ description: 'standings alt' }]);
  await adapter.edit(place, ref, text('Closed'));
  expect(message).toMatchObject({ content: 'Closed', attachments: [], components: [] });
});

test('buttons keep their rows and styles', async () => {
  const { adapter, place, ref, message } = await setUpPost();
  const styles = ['move', undefined, 'hint', 'danger'] as const;
  const row = styles.map((style) => ({ id: `${style}`, label: 'A', style, disabled: !style }));
  await adapter.edit(place, ref, { lines: [], controls: [[], row] });
  expect(message.components).toMatchObject([
    { components: [1, 2, 3, 4].map((style) => ({ style, disabled: style === 2 })) },
  ]);
});

test('red and black cards differ, only the hint is green, and a link is a link', async () => {
  const { adapter, place, ref, message } = await setUpPost();
  const row: Control[] = [
    { id: 'red', label: '7♥ → 8♠', style: 'move', colour: 'red' },
    { id: 'black', label: '7♣ → 8♦', style: 'move', colour: 'black' },
    { id: 'hint', label: 'A♦ → home', style: 'hint', colour: 'red' },
    { id: 'link', label: 'Open board', url: 'https://yukon.example/b' },
  ];
  await adapter.edit(place, ref, { lines: [], controls: [row] });
  expect(message.components[0]?.components).toMatchObject([
    { style: 4, label: '7♥ → 8♠' },
    { style: 2, label: '7♣ → 8♦' },
    { style: 3 },
    { style: 5, url: 'https://yukon.example/b' },
  ]);
});

test('a role is pinged by a new post only, and nobody else ever is', async () => {
  const { start, play, discord, ann, channel, place } = await setUp();
  const adapter = await start();
  discord.addRole(place.space, { id: '77', mentionable: true });
  discord.addRole(place.space, { id: '78', mentionable: true });
  const view = { lines: [[{ role: '77' }, { user: '5' }, ' <@&78> @everyone']] };
  const ref = (await adapter.post(place, view, 'n')) as MessageRef;
  expect(discord.world.messages.get(ref.id)?.pinged).toEqual(['77']);
  // The stand-in counts a mention that either of these allows as a violation.
  expect(await adapter.edit(place, ref, view)).toBeUndefined();
  await play(ann.command(channel, 'yukon help'), (talk) => talk.reply(view, 'public'));
});

test('a direct message arrives once, unless its reader blocks them', async () => {
  const { open, discord, ann, place } = await setUp();
  const adapter = await open();
  discord.faults.next(/messages$/, { socket: 'drop', afterEffect: true });
  expect(await adapter.sendDirect(place, ann.id, board('Your turn'))).toBe(true);
  const bob = discord.addPerson({ blocksDms: true });
  expect(await adapter.sendDirect(place, bob.id, board('Your turn'))).toBe(false);
  expect([...discord.world.messages.values()]).toMatchObject([
    { content: 'Your turn', channel: { recipient: ann.id } },
  ]);
  discord.faults.next(/^POST/, { status: 500 }, 4);
  await expect(adapter.sendDirect(place, ann.id, text('a'))).rejects.toThrow();
});

test('a post that is tried again appears once', async () => {
  const { adapter, discord, place, ref } = await setUpPost();
  expect(await adapter.post(place, board('daily'), 'first')).toEqual(ref);
  discord.faults.next(/^POST/, { socket: 'drop', afterEffect: true });
  discord.faults.next(/^POST/, { status: 429 });
  discord.faults.next(/^POST/, { status: 503, afterEffect: true });
  await adapter.post(place, board('next'), 'second');
  expect([...discord.world.messages.values()].map(({ content }) => content)).toEqual([
    'daily',
    'next',
  ]);
});

test('without Attach Files, the text is posted', async () => {
  const { adapter, discord, channel, place } = await setUpPost();
  channel.denied = 'attach';
  const { id } = (await adapter.post(place, board('next'), 'second')) as MessageRef;
  expect(discord.world.messages.get(id)?.content).toBe('next\nnext text');
});

test.each([
  [{ denied: 'view' }, 'grant-permissions'],
  [{ denied: 'send' }, 'grant-permissions'],
  [{ threadState: 'locked' }, 'reopen-thread'],
])('a post to a channel with %o is refused with a remedy', async (state, remedy) => {
  const { adapter, channel, place } = await setUpPost();
  Object.assign(channel, state);
  expect(await adapter.post(place, board('next'), 'second')).toEqual({
    refused: 'forbidden',
    remedy,
  });
});

test('a message or a channel that is out of reach is reported as gone', async () => {
  const { adapter, discord, channel, place, ref } = await setUpPost();
  discord.world.messages.delete(ref.id);
  expect(await adapter.edit(place, ref, text('a'))).toEqual({ refused: 'message-gone' });
  discord.world.channels.delete(channel.id);
  expect(await adapter.edit(place, ref, text('a'))).toEqual({ refused: 'channel-gone' });
  expect(await adapter.post(place, text('a'), 'second')).toEqual({ refused: 'channel-gone' });
});

test('an outage and a long rate limit throw, so that the app tries later', async () => {
  const { adapter, discord, place, ref } = await setUpPost();
  discord.faults.next(/^POST/, { status: 500 }, 4);
  await expect(adapter.post(place, board('a'), 'second')).rejects.toMatchObject({ status: 500 });
  discord.faults.next(/^PATCH/, { status: 429, code: 30046, retryAfterMs: 600_000 });
  await expect(adapter.edit(place, ref, board('a'))).rejects.toMatchObject({ status: 429 });
});

test('of two edits at once, the higher sequence stays', async () => {
  const { adapter, place, ref, message } = await setUpPost();
  await Promise.all([
    adapter.edit(place, ref, board('newer', 2)),
    adapter.edit(place, ref, board('older', 1)),
  ]);
  expect(message.content).toBe('newer');
});
