import { PermissionFlagsBits } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { setUp } from './with-app.ts';

const DAY_MS = 86_400_000;

test('the shared table stays when Discord makes a public answer private', async () => {
  const { discord, run, inPublic } = await setUp();
  await run('yukon table', { difficulty: 'any' });
  const before = structuredClone(
    inPublic().map(({ content, components }) => [content, components]),
  );
  discord.behaviour.forcesPrivate = true;
  expect((await run('yukon table')).onlyFor).toBeDefined();
  expect(before).toHaveLength(1);
  expect(inPublic().map(({ content, components }) => [content, components])).toEqual(before);
});

test('an archived thread gets no second post that day', async () => {
  const { bot, channel, run, inPublic } = await setUp();
  await run('yukon-admin daily', { time: '9am' });
  await bot.app.tick();
  const posts = inPublic().length;
  expect(posts).toBeGreaterThan(0);
  channel.threadState = 'archived';
  await run('yukon daily');
  for (let step = 0; step < 4; step += 1) {
    bot.clock.now += DAY_MS / 8;
    await bot.app.tick();
  }
  expect(inPublic()).toHaveLength(posts);
});

test('an admin of a server with only the commands gets the invite link', async () => {
  const { discord, run } = await setUp();
  const channel = discord.addChannel(discord.world.newId());
  const answer = await run('yukon-admin daily', { time: '9am' }, channel);
  expect(answer.components.flatMap((row) => row.components)).toContainEqual(
    expect.objectContaining({ url: expect.stringContaining('scope=bot') }),
  );
});

test("a server's settings are for those who manage it, and a DM's for its owner", async () => {
  const { discord, channel, run } = await setUp();
  const { Administrator, ManageChannels, ManageGuild } = PermissionFlagsBits;
  const mayChange = async (morePermissions: bigint, where = channel) => {
    const person = discord.addPerson({ admin: true, morePermissions });
    return (await run('yukon-admin settings', {}, where, person)).components.length > 0;
  };
  expect(await mayChange(ManageChannels)).toBe(false);
  expect(await mayChange(ManageGuild)).toBe(true);
  expect(await mayChange(Administrator)).toBe(true);
  expect(await mayChange(0n, discord.addChannel())).toBe(true);
});

test("running one space sets up no daily in another space's channel", async () => {
  const { bot, discord, channel, run, inPublic } = await setUp();
  const owner = discord.addPerson();
  const message = await run('yukon-admin settings', {}, discord.addChannel(), owner);
  const forged = `setup-step:${channel.id}:UTC:9:every-day`;
  Object.assign(message.components[0]!.components[0]!, { custom_id: forged });
  const click = owner.click(message, forged);
  await vi.waitFor(
    () => expect(click.replies.at(-1)?.content).toMatch(/who manages the channel/),
    30_000,
  );
  await bot.app.tick();
  expect(inPublic()).toEqual([]);
});

test('a share goes in the channel, with Play, where the bot may not start a thread', async () => {
  const { bot, discord, channel, run, press } = await setUp();
  const games = discord.addChannel(channel.guild, { deniesThreads: true });
  await run('yukon-admin daily', { time: '9am' }, games);
  let message = await run('yukon daily', {}, games);
  for (const label of ['More', 'Give up', 'Yes, give up', 'Share'])
    message = await press(message, label);
  expect(message).toMatchObject({
    channel: games,
    onlyFor: undefined,
    components: [{ components: [{ label: 'Play' }] }],
  });
  expect(bot.problems).toEqual([]);
});

test('a command in the thread of shares points to its channel, and starts no league', async () => {
  const { discord, channel, run } = await setUp();
  const games = discord.addChannel(channel.guild);
  const thread = discord.addChannel(channel.guild, { thread: true, parent: games.id, title: 'D' });
  expect((await run('yukon daily', {}, thread)).content).toContain(`<#${games.id}>`);
  expect((await run('yukon daily', {}, channel)).content).toContain('Daily deal');
});

test('the games channel is picked in the settings, or in the set-up, which then posts there', async () => {
  const { bot, discord, channel, run, press, pick, inPublic } = await setUp();
  const [hello, first, games] = [1, 2, 3].map(() => discord.addChannel(channel.guild));
  const owner = discord.addPerson({ morePermissions: PermissionFlagsBits.Administrator });
  await bot.app.greet({ platform: 'discord', space: channel.guild!, channel: hello.id });
  await run('yukon-admin settings', { channel: first.id }, hello, owner);
  expect((await run('yukon leaderboard', {}, hello)).content).toContain(`<#${first.id}>`);

  const setup = await press(inPublic()[0], 'Set up the daily', owner);
  await press(setup, 'Choose the games channel', owner);
  await pick(setup, games, owner);
  for (const label of ['Berlin', '9am', 'Every day']) await press(setup, label, owner);
  expect(inPublic().map((message) => message.channel)).toEqual([hello, games]);
  expect((await run('yukon daily', {}, hello)).content).toContain(`<#${games.id}>`);
  expect((await run('yukon daily', {}, discord.addChannel())).content).toContain('Daily deal');
});

test('an admin is warned of a role that cannot be pinged, until that is mended', async () => {
  const { discord, channel, run } = await setUp();
  const games = discord.addChannel(channel.guild);
  const schedule = async (role: string) =>
    (await run('yukon-admin daily', { time: '9am', role }, games)).content;
  expect(await schedule(channel.guild!)).toContain('I never ping everyone');
  const role = discord.addRole(channel.guild!);
  expect(await schedule(role.id)).toMatch(/can't ping .* give me Mention Everyone/);
  role.mentionable = true;
  expect((await run('yukon-admin status', {}, games)).content).toContain('Each new post pings');
});

test('a name that Discord does not know cannot be excluded', async () => {
  const { discord, run } = await setUp();
  const exclude = async (player: string) => (await run('yukon-admin exclude', { player })).content;
  expect(await exclude(discord.world.newId())).toContain("I don't know who");
  expect(await exclude(discord.addPerson().id)).toContain("is off this channel's standings");
});
