import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { SettingError } from '../../adapters/common/adapter.ts';
import { TIMING } from '../../adapters/discord/timing.ts';
import { COMMANDS } from '../../src/app/contract/commands.ts';
import { setUp, text, until } from './harness.ts';
import { shardOf } from './stand-in/index.ts';

test('starting registers every command and logs the invite link', async () => {
  const { start, discord, logged } = await setUp();
  expect((await start()).isReady()).toBe(true);
  const [yukon, admin] = discord.world.commands;
  expect(yukon.options.length + admin.options.length).toBe(Object.keys(COMMANDS).length);
  expect(yukon.options).toContainEqual(
    expect.objectContaining({
      name: 'move',
      options: [expect.objectContaining({ type: 3, required: true, autocomplete: true })],
    }),
  );
  expect(yukon.default_member_permissions).toBeUndefined();
  expect(admin).toMatchObject({ name: 'yukon-admin', default_member_permissions: '16' });
  expect(logged.at(-1)?.message).toContain(
    'authorize?client_id=900000000000000001&scope=bot+applications.commands&permissions=309237697536',
  );
});

test('a user and a role are picked natively, and handed over as mentions', async () => {
  const { start, play, ann, channel } = await setUp();
  const status = COMMANDS['admin status'];
  const { options } = status;
  onTestFinished(() => void Object.assign(status, { options }));
  const picking = (name: string) => ({ name, description: 'Pick one', picks: name });
  Object.assign(status, { options: [picking('user'), picking('role')] });
  await start();
  const command = ann.command(channel, 'yukon-admin status', { user: '12', role: '34' });
  const { result } = await play(command, async (talk, { input }) => {
    await talk.reply(text('Done'), 'private');
    return input;
  });
  expect(result).toMatchObject({ options: { user: '<@12>', role: '<@&34>' } });
});

test.each([
  ['gateway', { DISCORD_TOKEN: 'wrong' }, 'DISCORD_TOKEN'],
  ['gateway', { DISCORD_SHARD_COUNT: '1' }, 'DISCORD_SHARD_COUNT'],
  ['http', { DISCORD_TOKEN: 'wrong' }, 'DISCORD_TOKEN'],
  ['http', { DISCORD_PUBLIC_KEY: 'ab'.repeat(32) }, 'DISCORD_PUBLIC_KEY'],
] as const)('over %s, %o stops the start with one line', async (mode, env, name) => {
  const { start } = await setUp({ requiredShards: 2 });
  const error = await start(mode, env).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SettingError);
  expect(error.message).toMatch(new RegExp(`^.*${name}.*$`));
});

test.each(['gateway', 'http'] as const)('over %s, a wrong path stops the start', async (mode) => {
  const { start, discord } = await setUp();
  const DISCORD_API_URL = discord.env.DISCORD_API_URL.replace('/api', '');
  await expect(start(mode, { DISCORD_API_URL })).rejects.toThrow('DISCORD_API_URL');
});

test('an outage at start is waited out', async () => {
  const { start, showBoard, discord } = await setUp();
  discord.faults.next(/gateway/, { status: 503 }, Infinity);
  const adapter = await start();
  expect(adapter.isReady()).toBe(false);
  discord.faults.clear();
  await until(() => discord.world.commands.length > 0);
  expect(await showBoard()).toMatchObject({ content: 'first' });
});

test('a dropped connection resumes, with the command that it missed and no new login', async () => {
  const { start, showBoard, discord } = await setUp();
  await start();
  discord.gateway.drop();
  expect(await showBoard()).toMatchObject({ content: 'first' });
  expect(discord.gateway.logins).toEqual([0]);
});

test('a lost session logs in afresh', async () => {
  const { start, showBoard, discord } = await setUp();
  const adapter = await start();
  discord.gateway.forgetSessions();
  await until(() => discord.gateway.logins.length === 2 && adapter.isReady());
  expect(await showBoard()).toMatchObject({ content: 'first' });
});

test('a token that is reset later is reported, and readiness fails', async () => {
  const { start, discord, logged } = await setUp();
  const adapter = await start();
  discord.behaviour.tokenRevoked = true;
  discord.gateway.drop(4004);
  await until(() => !adapter.isReady());
  expect(logged.find(({ level }) => level === 'error')?.message).toContain('DISCORD_TOKEN');
});

test('stopping between two connections leaves none behind', async () => {
  const { start, discord } = await setUp({}, { sleep: TIMING.sleep });
  const adapter = await start();
  discord.gateway.drop();
  await until(() => !adapter.isReady());
  await adapter.stop();
  // Longer than the pause before a reconnection.
  await sleep(800);
  expect(discord.gateway.connections).toBe(0);
});

test('two processes split the shards', async () => {
  const { start, play, discord, ann } = await setUp();
  const guilds = [discord.addGuild(), discord.addGuild(), discord.addGuild()];
  expect(guilds.map((guild) => shardOf(guild, 3)).sort()).toEqual([0, 1, 2]);
  await start('gateway', { DISCORD_SHARD_COUNT: '3', DISCORD_SHARDS: '0' });
  await start('gateway', { DISCORD_SHARD_COUNT: '3', DISCORD_SHARDS: '1-2' });
  expect(discord.gateway.shards.sort()).toEqual([0, 1, 2]);
  for (const guild of guilds) {
    const command = ann.command(discord.addChannel(guild), 'yukon help');
    const { calls } = await play(command, (talk) => talk.reply(text('Help'), 'private'));
    expect(calls).toEqual(['callback 4']);
  }
});

test('with no shard settings, it runs as many as Discord recommends', async () => {
  const { start, discord } = await setUp({ recommendedShards: 2, requiredShards: 2 });
  await start();
  expect(discord.gateway.shards.sort()).toEqual([0, 1]);
});

test('restarts keep the identify limit, and after a dozen they wait longer', async () => {
  const { start, discord, clock } = await setUp();
  const times: number[] = [];
  while (times.length < 15) {
    const adapter = await start();
    await until(() => adapter.isReady());
    times.push(clock.now);
    await adapter.stop();
  }
  const gaps = times.slice(1).map((at, index) => at - times[index]!);
  expect(gaps).toEqual([...Array(12).fill(5250), 8000, 16_000]);
  expect([discord.gateway.logins.length, discord.gateway.hastyLogins]).toEqual([15, 0]);
});

test("the day's last logins are not used", async () => {
  const { start, discord, logged } = await setUp();
  discord.behaviour.logins.remaining = 2;
  expect((await start()).isReady()).toBe(false);
  expect(discord.gateway.logins).toEqual([]);
  expect(logged.at(-1)).toMatchObject({ level: 'warn', fields: { loginsLeft: 2 } });
});
