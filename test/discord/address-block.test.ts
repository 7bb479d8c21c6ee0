import { describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../adapters/common/http.ts';
import { configureDiscord } from '../../adapters/discord/index.ts';
import { healthRoutes } from '../../src/cli/bot/health.ts';
import { board, setUp, text, until } from './harness.ts';

const DAY_S = 86_400;
const CAUSE = /blocked this machine's IP address/;
const BLOCKS = [{}, { retryAfterS: DAY_S }];

describe.each(['gateway', 'http'] as const)('over %s', (mode) => {
  test('a start at a blocked address backs off, says why, and recovers', async () => {
    const { start, showBoard, discord, clock, logged } = await setUp({ addressBlock: {} });
    const startedAt = clock.now;
    const adapter = await start(mode);
    await until(() => clock.now - startedAt > 60_000);
    expect(discord.world.traffic.requests).toBeLessThan(6);
    expect(logged.find(({ level }) => level === 'error')?.message).toMatch(CAUSE);
    expect([adapter.isReady(), adapter.whyNotReady?.()]).toEqual([
      false,
      expect.stringMatching(CAUSE),
    ]);
    discord.behaviour.addressBlock = undefined;
    await until(() => discord.world.commands.length > 0);
    expect([adapter.isReady(), adapter.whyNotReady?.()]).toEqual([true, undefined]);
    expect(await showBoard()).toMatchObject({ content: 'first' });
  });

  test.each(BLOCKS)('a click that meets a block of %o pauses every kind of call', async (block) => {
    const { start, answer, showBoard, discord, ann, place, clock } = await setUp();
    const adapter = await start(mode);
    const message = await showBoard();
    discord.behaviour.addressBlock = block;
    const before = discord.world.traffic.requests;
    const refused = (call: Promise<unknown>) => expect(call).rejects.toThrow(CAUSE);
    ann.click(message, 'go');
    await refused(answer((talk) => talk.replace(board('next'))));
    await refused(adapter.post(place, board('daily'), 'n'));
    await refused(adapter.edit(place, { channel: place.channel, id: message.id }, text('a')));
    await refused(adapter.sendDirect(place, ann.id, text('a')));
    expect([discord.world.traffic.requests - before, adapter.isReady()]).toEqual([1, false]);

    discord.behaviour.addressBlock = undefined;
    clock.now += (block.retryAfterS ?? 5) * 1000 - 1;
    await refused(adapter.post(place, text('a'), 'n'));
    clock.now += 1;
    expect(await adapter.post(place, text('a'), 'n')).toHaveProperty('id');
    expect(adapter.isReady()).toBe(true);
  });
});

test('after each pause one call goes out, and the pauses double up to ten minutes', async () => {
  const { open, discord, ann, place, clock } = await setUp({ addressBlock: {} });
  const adapter = await open();
  const { traffic } = discord.world;
  const channels = [...'abc'].map(() => discord.addChannel(place.space).id);
  await adapter.sendDirect(place, ann.id, text('a')).catch(() => undefined);
  const pauses = [];
  for (let waitedS = 5; pauses.length < 9; waitedS += 5) {
    clock.now += 5000;
    const before = traffic.requests;
    await Promise.allSettled(
      channels.map((channel) => adapter.post({ ...place, channel }, text('a'), 'n')),
    );
    if (traffic.requests === before) continue;
    expect(traffic.requests).toBe(before + 1);
    pauses.push(waitedS);
    waitedS = 0;
  }
  expect(pauses).toEqual([5, 10, 20, 40, 80, 160, 320, 600, 600]);
});

test("one route's long rate limit is no block", async () => {
  const { start, discord, place } = await setUp();
  const adapter = await start();
  discord.faults.next(/^POST/, { status: 429, retryAfterMs: DAY_S * 1000 });
  await expect(adapter.post(place, text('a'), 'n')).rejects.toMatchObject({ status: 429 });
  const channel = discord.addChannel(place.space).id;
  expect(await adapter.post({ ...place, channel }, text('a'), 'n')).toHaveProperty('id');
});

test.each(BLOCKS)('the doctor names a block of %o after one request', async (addressBlock) => {
  const { discord } = await setUp({ addressBlock });
  expect(await configureDiscord(discord.env, {})!.diagnose()).toMatchObject([
    { ok: false, detail: expect.stringMatching(CAUSE) },
  ]);
  expect(discord.world.traffic.requests).toBe(1);
});

test('/readyz names the block', async () => {
  const { start, host } = await setUp({ addressBlock: { retryAfterS: DAY_S } });
  const routes = healthRoutes(host.store, [await start()], () => false);
  const server = await listen(routes, { host: '127.0.0.1', port: 0 }, host.log);
  onTestFinished(() => server.close());
  const response = await fetch(`${server.url}/readyz`, { headers: { connection: 'close' } });
  expect([response.status, await response.json()]).toMatchObject([
    503,
    { checks: { discord: false }, causes: [expect.stringMatching(CAUSE)] },
  ]);
});
