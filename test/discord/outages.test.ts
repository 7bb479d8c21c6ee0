import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { board, setUp, text, until } from './harness.ts';

describe('when the resume host is down', () => {
  test.each(['refuses', 'hangs', 'ignores'] as const)(
    'and %s, the bot backs off and logs in at the main host',
    async (resumeFault) => {
      const { start, showBoard, discord, clock } = await setUp({}, { resumeMs: 100 });
      const adapter = await start();
      const droppedAt = clock.now;
      discord.behaviour.resumeFault = resumeFault;
      discord.gateway.drop();
      await until(() => discord.gateway.logins.length === 2 && adapter.isReady());
      expect(discord.gateway.attempts.filter((host) => host === 'resume').length).toBeLessThan(3);
      // Two real tries at resuming take up to 16 s on top of these pauses.
      expect(clock.now - droppedAt).toBeLessThan(14_000);
      expect(await showBoard()).toMatchObject({ content: 'first' });
    },
  );

  test('for one try only, the session is kept', async () => {
    const { start, showBoard, discord } = await setUp();
    await start();
    const { attempts } = discord.gateway;
    const resumeFault = () => (attempts.length === 1 ? 'refuses' : undefined);
    Object.defineProperty(discord.behaviour, 'resumeFault', { get: resumeFault });
    discord.gateway.drop();
    expect(await showBoard()).toMatchObject({ content: 'first' });
    expect([attempts, discord.gateway.logins]).toEqual([['main', 'resume', 'resume'], [0]]);
  });

  test('stopping in mid-handshake is clean', async () => {
    const { start, discord } = await setUp({ resumeFault: 'hangs' });
    const adapter = await start();
    discord.gateway.drop();
    await until(() => discord.gateway.attempts.includes('resume'));
    await adapter.stop();
    expect(adapter.isReady()).toBe(false);
  });
});

test.each(['up', 'down'])(
  'a session lost just after login keeps the identify limit, with the store %s',
  async (store) => {
    const { start, showBoard, discord, host } = await setUp();
    const adapter = await start();
    if (store === 'down') vi.spyOn(host.store, 'updateAll').mockRejectedValue(new Error('down'));
    discord.gateway.invalidateSessions();
    await until(() => discord.gateway.logins.length >= 2);
    expect(discord.gateway.hastyLogins).toBe(0);
    await until(() => adapter.isReady());
    expect(await showBoard()).toMatchObject({ content: 'first' });
  },
);

describe.each(['gateway', 'http'] as const)('over %s', (mode) => {
  test('a stray 401 costs nothing, at the start or later', async () => {
    const { start, discord, place } = await setUp();
    discord.faults.next(/^GET/, { status: 401 });
    const adapter = await start(mode);
    discord.faults.next(/^POST/, { status: 401 });
    expect(await adapter.post(place, board('daily'), 'n')).toHaveProperty('id');
    expect(adapter.isReady()).toBe(true);
  });

  test('a revoked token fails readiness and stops the calls, until it works again', async () => {
    const { start, discord, place, logged } = await setUp();
    const adapter = await start(mode);
    discord.behaviour.tokenRevoked = true;
    let posts = 0;
    discord.faults.choose = ({ route }) => void (posts += Number(route.startsWith('POST')));
    for (const nonce of 'abc') {
      await expect(adapter.post(place, text('a'), nonce)).rejects.toMatchObject({ status: 401 });
    }
    expect([adapter.isReady(), posts]).toEqual([false, 1]);
    expect(logged.find(({ level }) => level === 'error')?.message).toContain('DISCORD_TOKEN');
    discord.behaviour.tokenRevoked = false;
    await until(() => adapter.isReady());
    expect(await adapter.post(place, text('a'), 'n')).toHaveProperty('id');
  });

  test('a token that is revoked while nothing is posted is noticed', async () => {
    const { start, discord } = await setUp({}, { tokenCheckMs: 100 });
    const adapter = await start(mode);
    discord.behaviour.tokenRevoked = true;
    await until(() => !adapter.isReady());
  });

  test('an Entry Point command is kept', async () => {
    const { start, discord } = await setUp();
    const launch = { name: 'launch', description: '', type: 4, handler: 2, contexts: [0, 2] };
    discord.world.commands = [launch];
    discord.faults.next(/^GET .*commands/, { status: 502 }, 4);
    await start(mode);
    await until(() => discord.world.commands.length > 1);
    expect(discord.world.commands).toMatchObject([
      { name: 'yukon' },
      { name: 'yukon-admin' },
      launch,
    ]);
  });
});

test('a gateway that refuses the token is tried again, slowly', async () => {
  const { start, showBoard, discord, logged } = await setUp();
  const adapter = await start();
  discord.gateway.drop(4004);
  await until(() => logged.some(({ level }) => level === 'error'));
  expect(logged.find(({ level }) => level === 'error')?.message).toContain('DISCORD_TOKEN');
  await until(() => adapter.isReady());
  expect(await showBoard()).toMatchObject({ content: 'first' });
});

describe('close code 4011', () => {
  test.each([
    [3, 3],
    [1, 2],
  ])('with %i shards recommended reconnects with %i', async (recommendedShards, requiredShards) => {
    const { start, showBoard, discord, exits } = await setUp();
    const adapter = await start();
    Object.assign(discord.behaviour, { recommendedShards, requiredShards });
    discord.gateway.drop(4011);
    await until(() => discord.gateway.shards.length === requiredShards && adapter.isReady());
    expect(await showBoard()).toMatchObject({ content: 'first' });
    expect(exits).toEqual([]);
  });

  test('leaves an old client that never reconnects', async () => {
    const { start, discord } = await setUp();
    const adapter = await start();
    discord.behaviour.recommendedShards = 2;
    discord.gateway.drop(4011);
    await until(() => discord.gateway.shards.length === 2 && adapter.isReady());
    // Longer than the library's own pause, and over a minute of the adapter's.
    await sleep(800);
    const { attempts, logins, connections } = discord.gateway;
    expect([attempts.length, logins.length, connections]).toEqual([3, 3, 2]);
  });

  test('at the start is cured in the same way', async () => {
    const { start, discord } = await setUp({ requiredShards: 2 });
    expect((await start()).isReady()).toBe(true);
    expect(discord.gateway.shards.sort()).toEqual([0, 1]);
  });

  test.each([
    [{ DISCORD_SHARD_COUNT: '1' }, /^Discord refused DISCORD_SHARD_COUNT/],
    [{}, /^Discord wants more shards than it recommends/],
  ])('that more shards cannot cure under %o exits with the cause', async (env, cause) => {
    const { start, discord, exits } = await setUp();
    await start('gateway', env);
    discord.behaviour.requiredShards = 100;
    discord.gateway.drop(4011);
    await until(() => exits.length > 0);
    expect(exits).toEqual([expect.stringMatching(cause)]);
  });
});

test.each([4010, 4012, 4013, 4014])('close code %i exits with the code', async (code) => {
  const { start, discord, exits } = await setUp();
  await start();
  discord.gateway.drop(code);
  await until(() => exits.length > 0);
  expect(exits).toEqual([expect.stringContaining(String(code))]);
});

test('a token that is refused after an outage at the start exits with the cause', async () => {
  const { start, discord, exits } = await setUp({ tokenRevoked: true });
  discord.faults.next(/gateway/, { status: 503 }, Infinity);
  await start();
  discord.faults.clear();
  await until(() => exits.length > 0);
  expect(exits).toEqual([expect.stringContaining('DISCORD_TOKEN')]);
});
