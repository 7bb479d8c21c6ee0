import { describe, expect, test } from 'vitest';
import { configureDiscord } from '../../adapters/discord/index.ts';
import { board, setUp } from './harness.ts';

const HOUR_MS = 3_600_000;
const SPARSE = [{ status: 404 }, { body: {} }] as const;

describe.each(['gateway', 'http'] as const)('over %s', (mode) => {
  test.each([400, 404])('a %i for the commands leaves the earlier ones working', async (status) => {
    const { start, showBoard, discord, logged } = await setUp();
    await (await start(mode)).stop();
    discord.faults.next(/^PUT/, { status });
    expect((await start(mode)).isReady()).toBe(true);
    expect(logged.at(-2)?.message).toContain("refused the bot's commands");
    expect(await showBoard()).toMatchObject({ content: 'first' });
  });

  test.each(SPARSE)('%o for the application stops neither start nor doctor', async (fault) => {
    const { start, showBoard, discord } = await setUp();
    await (await start(mode)).stop();
    discord.faults.next(/applications\/@me/, fault, Infinity);
    await start(mode);
    expect(await showBoard()).toMatchObject({ content: 'first' });

    const key = mode === 'http' ? discord.signer.publicKey : undefined;
    const setup = configureDiscord({ ...discord.env, DISCORD_PUBLIC_KEY: key }, {})!;
    expect(new Set((await setup.diagnose()).map(({ ok }) => ok))).toEqual(new Set([true]));
  });
});

test.each([undefined, ...SPARSE, { status: 403 }])(
  'a server that is missing from the list is not left, when asking about it meets %o',
  async (fault) => {
    const { start, discord, guild, presence, clock } = await setUp();
    await (await start('http')).stop();
    discord.faults.next(/@me\/guilds/, { body: [] });
    if (fault) discord.faults.next(/^GET \/guilds/, fault);
    clock.now += HOUR_MS;
    await (await start('http')).stop();
    expect(presence).toEqual([{ space: guild, present: true }]);
  },
);

test('a message is referred to by its id and the channel of its interaction', async () => {
  const { start, play, showBoard, discord, ann, channel } = await setUp();
  await start('http');
  const message = await showBoard();
  discord.behaviour.omitted = ['channel_id', 'permissions'];
  for (const body of [{ id: '7' }, {}]) {
    discord.faults.next(/^POST \/webhooks/, { body }, 1);
  }
  const { result } = await play(ann.click(message, 'go'), async (talk, { input }) => [
    input,
    await talk.reply(board('one'), 'public'),
    await talk.reply(board('two'), 'public'),
    await talk.isAdmin(),
  ]);
  expect(result).toEqual([
    { kind: 'click', control: 'go', message: { channel: channel.id, id: message.id } },
    { channel: channel.id, id: '7' },
    undefined,
    false,
  ]);
});

describe('a private board keeps its picture', () => {
  test('when the copy of it names no files', async () => {
    const { start, play, showBoard, discord, ann } = await setUp();
    await start('http');
    const message = await showBoard('private');
    const body = { resource: { message: { id: message.id } } };
    discord.faults.next(/callback/, { body, afterEffect: true });
    const { calls } = await play(ann.click(message, 'go'), (talk) => talk.replace(board('next')));
    expect(calls).toEqual(['callback 7']);
    expect(message).toMatchObject({ content: 'next', attachments: [{ description: 'next alt' }] });
  });

  test('with its text beside it, when the click names no files', async () => {
    const { start, play, showBoard, ann } = await setUp({ omitted: ['attachments'] });
    await start('http');
    const message = await showBoard('private');
    const { calls } = await play(ann.click(message, 'go'), (talk) => talk.replace(board('next')));
    expect(calls).toEqual(['callback 7']);
    expect(message.content).toBe('next\nnext text');
    expect(message.attachments).toMatchObject([{ description: 'next alt' }]);
  });
});

test('a post that comes back without an id fails, to be tried again', async () => {
  const { open, discord, place } = await setUp();
  discord.faults.next(/^POST/, { body: {} });
  await expect((await open()).post(place, board('daily'), 'n')).rejects.toThrow('did not name');
});
