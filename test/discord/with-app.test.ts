import { PermissionFlagsBits } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InFlight } from '../../adapters/common/in-flight.ts';
import type { App } from '../../src/app/contract/app.ts';
import { createBot } from '../support/bot.ts';
import { connect } from './connect.ts';
import { type Message, startStandIn } from './stand-in/index.ts';

const DAY_MS = 86_400_000;

/** The real app behind the adapter, for the faults that need both to be right. */
async function setUp() {
  const bot = await createBot();
  const discord = await startStandIn({ now: bot.now, deadlineMs: 30_000, guildLocale: 'en-US' });
  const work = new InFlight();
  const app: App = { ...bot.app, handle: (...request) => work.track(bot.app.handle(...request)) };
  const channel = discord.addChannel(discord.addGuild(), { thread: true });
  const ann = discord.addPerson({ admin: true });
  const { adapter, close } = await connect(discord, { ...bot, app }, 'gateway');
  onTestFinished(async () => {
    await close();
    await discord.close();
    expect(discord.world.violations).toEqual([]);
  });
  await adapter.start();
  async function run(
    command: string,
    options?: Record<string, string>,
    where = channel,
    who = ann,
  ) {
    const interaction = who.command(where, command, options);
    await interaction.acknowledged;
    await work.drained();
    return interaction.replies.at(-1)!;
  }
  async function press(message: Message, label: string, who = ann) {
    const buttons = message.components.flatMap((row) => row.components);
    const interaction = who.click(message, buttons.find((each) => each.label === label)!.custom_id);
    await interaction.acknowledged;
    await work.drained();
    return interaction.replies.at(-1) ?? message;
  }
  const stranger = discord.addPerson();
  return { bot, discord, channel, run, press, inPublic: () => discord.visibleTo(stranger) };
}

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
