import { createClient } from '@keyv/redis';
import { describe, expect, test, vi } from 'vitest';
import { connectStore, readStoreSetting } from '../../src/cli/store-setting.ts';
import { ownRedis, REDIS_URL } from '../store/helpers.ts';
import { runYukon } from '../support/bot-process.ts';
import { freePort } from '../support/free-port.ts';
import { expectRefusal } from './helpers.ts';

const connect = (STORE_URL: string) => connectStore(readStoreSetting({ STORE_URL }));

async function expectRefusedEverywhere(url: string, cause: string) {
  await expect(connect(`${url}/3`)).rejects.toThrow(cause);
  const env = { STORE_URL: url };
  expectRefusal(await runYukon(['start'], { env }), cause);
  const { stdout } = await runYukon(['doctor'], { env });
  expect(stdout).toMatch(new RegExp(`^FAIL +Store: .*${cause}`, 'm'));
  expect(stdout).not.toContain('Check that Redis is running');
}

describe.runIf(REDIS_URL)('start and doctor name the cause', () => {
  test('on a Redis Cluster, before and after it has its slots', async () => {
    const busPort = String(await freePort());
    const { url } = await ownRedis('--cluster-enabled', 'yes', '--cluster-port', busPort);
    await expect(connect(url)).rejects.toThrow('is a Redis Cluster');
    const admin = await createClient({ url }).connect();
    await admin.clusterAddSlotsRange({ start: 0, end: 16383 });
    await vi.waitFor(async () => expect(await admin.clusterInfo()).toContain('state:ok'), 20_000);
    admin.destroy();
    await expectRefusedEverywhere(url, 'is a Redis Cluster');
  });

  test('on a Sentinel', async () => {
    const { url } = await ownRedis('--sentinel');
    await expectRefusedEverywhere(url, 'is a Redis Sentinel');
  });
});

test.each([
  'redis+sentinel://one:26379/primary',
  'redis-cluster://one:7000',
  'sentinel://one',
  'redis://one:7000,two:7001',
  'rediss://:secret@one,two/0',
])('%s is refused for what it is', (STORE_URL) => {
  expect(() => readStoreSetting({ STORE_URL })).toThrow('names a Redis Cluster or Sentinel');
});

test.each(['redis://:a,b;c@cluster:6379', 'redis://sentinel/0'])(
  '%s is an ordinary address',
  (STORE_URL) => {
    expect(readStoreSetting({ STORE_URL }).url).toBe(STORE_URL);
  },
);
