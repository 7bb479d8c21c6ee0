import { expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { openStore } from '../../src/store/open.ts';
import type { Message, Person } from '../discord/stand-in/index.ts';
import { setUpServer } from '../discord/with-app.ts';
import { type BotProcess, startBot } from '../support/bot-process.ts';
import { startRedis } from '../support/redis-server.ts';
import { until } from './until.ts';

/** Bob won last week, and both he and Cat have won today. The built bot then takes over. */
async function setStage() {
  const redis = await startRedis();
  const store = await openStore(redis.url);
  let running: BotProcess | undefined;
  onTestFinished(async () => {
    await running?.stop('SIGKILL');
    await store.close();
    await redis.close();
  });
  const server = await setUpServer({ store, clock: { now: Date.now() - 7 * DAY - 10 * MINUTE } });
  const { discord, bob, cat } = server;
  await server.week(bob);
  const boards = [await server.win(bob, 0), await server.win(cat, 1)];
  await server.adapter.stop();
  discord.behaviour.now = Date.now;

  async function start(): Promise<void> {
    const logins = discord.gateway.logins.length;
    running = await startBot({ env: { ...discord.env, STORE_URL: redis.url } });
    await until('the bot has logged in', () => discord.gateway.logins.length > logins);
  }

  /** Kills the bot once such a call has had its effect, and before it hears of that. */
  async function killAt(call: RegExp, act: () => unknown): Promise<void> {
    let hasCome = false;
    discord.faults.choose = ({ route }) => {
      if (!call.test(route)) return undefined;
      hasCome = true;
      return { socket: 'hang', afterEffect: true };
    };
    await act();
    await until(`the bot calls ${call}`, () => hasCome);
    await running!.stop('SIGKILL');
    discord.faults.clear();
  }

  await start();
  return { ...server, boards, start, killAt };
}

test('a role that was given just before a kill is still taken back', async () => {
  const { discord, guild, choose, holders, bob, start, killAt } = await setStage();
  await killAt(/^PUT .*\/roles\//, choose);
  expect(holders()).toEqual([bob]);
  await start();
  const other = discord.addRole(guild).id;
  await choose(other);
  await until(
    'only the new role is held',
    () => holders().length === 0 && holders(other).length > 0,
  );
  expect(holders(other)).toEqual([bob]);
});

test('a thread that was started just before a kill takes the next share', async () => {
  const { discord, press, bob, cat, boards, start, killAt } = await setStage();
  const share = (who: Person, board: Message) => press(board, 'Share', who);
  await killAt(/^POST .*\/threads$/, () => share(bob, boards[0]));
  await start();
  await share(cat, boards[1]);
  const shares = () =>
    [...discord.world.messages.values()].filter(({ content }) => content.includes('won the daily'));
  await until('the share is posted', () => shares().length > 0);
  const threads = [...discord.world.channels.values()].filter(({ title }) => title);
  expect([threads.length, shares().map(({ channel }) => channel)]).toEqual([1, threads]);
});
