import { expect, test } from 'vitest';
import { claimLogin } from '../../adapters/discord/logins.ts';
import { setUp } from './harness.ts';

const DAY_MS = 86_400_000;
const limit = { total: 1000, remaining: 1000, reset_after: DAY_MS, max_concurrency: 1 };
const only = { shard: 0, shardCount: 1, limit };

test.each([
  { shardCount: 1, most: 320 },
  { shardCount: 8, most: 995 },
])('a day of crashing takes $most logins at most on $shardCount shards', async (run) => {
  const { host, clock } = await setUp();
  const end = clock.now + DAY_MS;
  const times: number[] = [];
  while (clock.now < end) {
    const waits = [];
    for (let shard = 0; shard < run.shardCount; shard += 1) {
      const left = { remaining: 1000 - times.length, reset_after: end - clock.now };
      const login = { shard, ...run, limit: { ...limit, ...left, max_concurrency: 16 } };
      const wait = await claimLogin(host, login);
      if (wait === 0) times.push(clock.now);
      waits.push(wait);
    }
    clock.now += Math.max(100, Math.min(...waits));
  }
  expect(times.length).toBeLessThanOrEqual(run.most);
  expect(end - times.at(-1)!).toBeLessThan(DAY_MS / 24);
});

test('a quiet hour makes restarts quick again', async () => {
  const { host, clock } = await setUp();
  const waitsOfFifteen = async (): Promise<number[]> => {
    const waits = [];
    while (waits.length < 15) {
      const wait = await claimLogin(host, only);
      clock.now += wait;
      if (wait > 0) expect(await claimLogin(host, only)).toBe(0);
      waits.push(wait);
    }
    return waits;
  };
  const expected = [0, ...Array(12).fill(5250), 8000, 16_000];
  expect(await waitsOfFifteen()).toEqual(expected);
  clock.now += DAY_MS / 24;
  expect(await waitsOfFifteen()).toEqual(expected);
});

test('shards of one group log in five seconds apart', async () => {
  const { host } = await setUp();
  const login = { shardCount: 4, limit: { ...limit, max_concurrency: 2 } };
  const waits = [];
  for (const shard of [0, 1, 2]) waits.push(await claimLogin(host, { ...login, shard }));
  expect(waits).toEqual([0, 0, 5250]);
});

test('a store that is down does not keep the bot offline', async () => {
  const { host } = await setUp();
  host.store.updateAll = () => Promise.reject(new Error('down'));
  expect([await claimLogin(host, only), await claimLogin(host, only)]).toEqual([0, 0]);
});

test('a login on a clock that was ahead does not keep the bot offline', async () => {
  const { host, clock } = await setUp();
  clock.now += 100 * DAY_MS;
  await claimLogin(host, only);
  clock.now -= 100 * DAY_MS;
  expect([await claimLogin(host, only), await claimLogin(host, only)]).toEqual([0, 5250]);
});
