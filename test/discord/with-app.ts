import { PermissionFlagsBits } from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import { InFlight } from '../../adapters/common/in-flight.ts';
import type { App } from '../../src/app/contract/app.ts';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { nearlyWin, oneDealSolver } from '../app/league-world.ts';
import { type BotOptions, createBot } from '../support/bot.ts';
import { connect } from './connect.ts';
import { type Channel, type Message, type Person, startStandIn } from './stand-in/index.ts';
import { MANAGE_ROLES } from './stand-in/permissions.ts';

/** The real app behind the adapter, for what needs both to be right. */
export async function setUp(options?: BotOptions) {
  const bot = await createBot({ solver: oneDealSolver(), ...options });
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
  async function pick(message: Message, picked: Channel, who = ann) {
    const [picker] = message.components.at(-1)!.components;
    await who.pick(message, picker.custom_id, picked).acknowledged;
    await work.drained();
  }
  const stranger = discord.addPerson();
  return {
    bot,
    adapter,
    discord,
    channel,
    run,
    press,
    pick,
    inPublic: () => discord.visibleTo(stranger),
  };
}

/** A server whose daily is posted at 10:00 UTC, where the bot may give `role`. */
export async function setUpServer(options?: BotOptions) {
  const world = await setUp(options);
  const { bot, discord, run } = world;
  const guild = world.channel.guild!;
  const games = discord.addChannel(guild);
  const own = discord.addRole(guild, { heldByBot: true, permissions: MANAGE_ROLES, position: 5 });
  const role = discord.addRole(guild);
  const admin = discord.addPerson({
    admin: true,
    morePermissions: PermissionFlagsBits.ManageRoles,
  });
  const [bob, cat] = [discord.addPerson(), discord.addPerson()];
  await run('yukon-admin daily', { time: '10:00' }, games);

  async function pass(ms: number) {
    for (const step of [ms, 3 * MINUTE]) {
      bot.clock.now += step;
      await bot.app.tick();
    }
  }
  async function win(who: Person, overPar: number) {
    await run('yukon daily', {}, games, who);
    await nearlyWin(bot.store, `daily:discord:${guild}:${games.id}:${who.id}`, { overPar });
    return run('yukon move', { moves: 'ks empty' }, games, who);
  }
  return {
    ...world,
    guild,
    games,
    own,
    role,
    admin,
    bob,
    cat,
    pass,
    win,
    choose: (id = role.id, who = admin) =>
      run('yukon-admin settings', { champion: id }, games, who),
    status: async () => (await run('yukon-admin status', {}, games)).content,
    holders: (id = role.id) =>
      [bob, cat].filter((who) => discord.world.users.get(who.id)!.roles?.includes(id)),
    async week(winner: Person, behind = 1) {
      await win(winner, 0);
      await win(winner === bob ? cat : bob, behind);
      await pass(7 * DAY);
    },
  };
}
