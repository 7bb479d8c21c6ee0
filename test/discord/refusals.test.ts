import { describe, expect, test } from 'vitest';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { board, setUp, text, until } from './harness.ts';

const DAY_MS = 86_400_000;

describe.each(['gateway', 'http'] as const)('over %s, a server with only the commands', (mode) => {
  test('is never reported as left, and its admin is told to invite the bot', async () => {
    const { start, play, discord, ann, presence, clock } = await setUp();
    const adapter = await start(mode);
    const space = discord.world.newId();
    const channel = discord.addChannel(space);
    await play(ann.command(channel, 'yukon new'), (talk) => talk.reply(board('first'), 'public'));
    const place = { platform: 'discord', space, channel: channel.id };
    const refusal = await adapter.post(place, board('daily'), 'n');
    await adapter.stop();
    clock.now += DAY_MS;
    await (await start(mode)).stop();
    expect(presence.filter((each) => each.space === space)).toEqual([{ space, present: true }]);
    expect(refusal).toEqual({ refused: 'forbidden', remedy: 'invite-to-server' });
    expect(adapter.inviteUrl?.()).toContain('client_id=900000000000000001&scope=bot');
  });
});

test('a stored server that was never shown to have the bot is not reported as left', async () => {
  const { start, host, presence } = await setUp();
  const key = 'discord:guild:123';
  await host.store.update(key, () => ({ save: { version: 1, at: 0 }, result: undefined }));
  await (await start('http')).stop();
  expect(presence.filter(({ present }) => !present)).toEqual([]);
  expect(await host.store.get(key)).toBeUndefined();
});

test('a post in an archived thread is frozen, not gone', async () => {
  const { open, place, channel } = await setUp();
  const adapter = await open();
  const ref = (await adapter.post(place, board('daily'), 'n')) as MessageRef;
  channel.threadState = 'archived';
  expect(await adapter.edit(place, ref, text('a'))).toEqual({ refused: 'message-frozen' });
});

test('a private thread asks for the bot to be added, in any process, until swept', async () => {
  const { start, open, play, discord, ann, guild, place, clock } = await setUp();
  await start();
  const thread = discord.addChannel(guild, { thread: true, isPrivate: true });
  await play(ann.command(thread, 'yukon-admin status'), (talk) => talk.reply(text('a'), 'private'));
  const other = await open();
  const post = () => other.post({ ...place, channel: thread.id }, board('daily'), 'n');
  await other.sweep?.(clock.now + DAY_MS);
  expect(await post()).toEqual({ refused: 'forbidden', remedy: 'add-to-thread' });
  await other.sweep?.(clock.now + 100 * DAY_MS);
  expect(await post()).toEqual({ refused: 'forbidden', remedy: 'grant-permissions' });
});

test.each([{ page: 403 }, { page: 408 }, { status: 403, code: 40333 }])(
  '%o from a proxy is tried again, and never blamed on permissions',
  async (fault) => {
    const { open, discord, place } = await setUp();
    const adapter = await open();
    discord.faults.next(/^POST/, fault, 2);
    const ref = (await adapter.post(place, board('daily'), 'n')) as MessageRef;
    expect(discord.world.messages.get(ref.id)?.attachments).toHaveLength(1);
    discord.faults.choose = () => fault;
    await expect(adapter.post(place, text('a'), 'm')).rejects.toThrow();
    await expect(adapter.edit(place, ref, text('a'))).rejects.toThrow();
  },
);

describe.each(['public', 'private'] as const)('a %s reply whose file is slow', (audience) => {
  /** Replies as the app does: with an apology, if the board seems to have failed. */
  async function replySlowly(isShown: (edits: number) => boolean) {
    const rig = await setUp({}, { callbackMs: 150 });
    const { start, play, discord, ann, channel } = rig;
    await start();
    let edits = 0;
    discord.faults.choose = ({ route }) => void (edits += Number(route.startsWith('PATCH')));
    discord.behaviour.slowFiles = () => until(() => isShown(edits) || isOver);
    let isOver = false;
    const { result } = await play(ann.command(channel, 'yukon new'), (talk) =>
      talk.reply(board('first'), audience).catch(async () => {
        isOver = true;
        await until(() => discord.visibleTo(ann).length > 0);
        return talk.reply(text('Sorry'), 'private');
      }),
    );
    return { ...rig, result };
  }

  test.each([0, 1, 3])('leaves one board if Discord shows it after %i edits', async (needed) => {
    const { discord, ann, result } = await replySlowly((edits) => edits >= needed);
    const onlyFor = audience === 'private' ? ann.id : undefined;
    const [shown, ...others] = discord.visibleTo(ann);
    expect(shown).toMatchObject({ content: 'first', onlyFor, attachments: [{}] });
    expect(others).toEqual([]);
    expect(result?.id).toBe(onlyFor ? undefined : shown?.id);
  });

  test('is not overwritten by an apology if Discord shows it later still', async () => {
    const { discord, ann } = await replySlowly(() => false);
    expect(discord.visibleTo(ann).map(({ content }) => content)).toEqual(['first', 'Sorry']);
  });
});

test('a public answer that Discord makes private has no ref, however it is sent', async () => {
  const { start, play, showBoard, discord, ann, channel } = await setUp({}, { deferMs: 200 });
  await start();
  const message = await showBoard();
  discord.behaviour.forcesPrivate = true;
  const results = [
    await play(ann.command(channel, 'yukon table'), (talk) => talk.reply(board('a'), 'public')),
    await play(ann.click(message, 'go'), (talk) => talk.reply(board('b'), 'public')),
    await play(ann.command(channel, 'yukon table'), async (talk, _request, deferred) => {
      await deferred;
      return talk.reply(board('c'), 'public');
    }),
  ];
  expect(results.map(({ result }) => result)).toEqual([undefined, undefined, undefined]);
  expect(discord.visibleTo(discord.addPerson())).toMatchObject([{ content: 'first' }]);
});

test("a refused body's error names the field and the reason, by every route", async () => {
  const { start, answer, discord, ann, channel, place } = await setUp();
  const adapter = await start();
  const view = { ...text('a'), controls: [...'abcdef'].map((id) => [{ id, label: id }]) };
  const reason = 'components[BASE_TYPE_INVALID]: A message has more than 5 rows';
  await expect(adapter.post(place, view, 'n')).rejects.toThrow(reason);
  ann.command(channel, 'yukon help');
  await answer(async (talk) => {
    await expect(talk.reply(view, 'private')).rejects.toThrow(reason);
    await talk.reply(text('Sorry'), 'private');
    await expect(talk.reply(view, 'private')).rejects.toThrow(reason);
  });
  expect(discord.world.violations.splice(0)).toHaveLength(3);
});
