import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createClient } from '@keyv/redis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../adapters/common/http.ts';
import { healthRoutes, MOST_DISCONNECTED_MS, WRITE_CACHE_MS } from '../../src/cli/bot/health.ts';
import { openStore } from '../../src/store/open.ts';
import { entries, open, ownRedis, REDIS_URL, sqliteFile } from '../store/helpers.ts';
import { interceptUpdates } from '../support/store-calls.ts';

const log = { debug() {}, info() {}, warn() {}, error() {} };

async function setUp() {
  const store = await openStore('sqlite://:memory:');
  vi.useFakeTimers({ toFake: ['setInterval', 'performance'] });
  const state = { isReady: false, isMakingHeadway: false };
  const adapters = [
    { name: 'steady', isReady: () => true },
    { name: 'shaky', isReady: () => state.isReady, isMakingHeadway: () => state.isMakingHeadway },
  ];
  const routes = healthRoutes(store, adapters, () => false);
  const server = await listen(routes, { host: '127.0.0.1', port: 0 }, log);
  onTestFinished(async () => {
    vi.useRealTimers();
    await server.close();
    await store.close();
  });
  async function healthAfter(ms: number) {
    vi.advanceTimersByTime(ms);
    const response = await fetch(`${server.url}/healthz`, { headers: { connection: 'close' } });
    return [response.status, await response.json()];
  }
  return { state, healthAfter };
}

const ALIVE = [200, { alive: true }];

test('/healthz fails while a platform has long been disconnected', async () => {
  const { state, healthAfter } = await setUp();
  expect(await healthAfter(MOST_DISCONNECTED_MS - 1000)).toEqual(ALIVE);
  expect(await healthAfter(2000)).toEqual([503, { alive: false, disconnected: ['shaky'] }]);
  state.isReady = true;
  expect(await healthAfter(0)).toEqual(ALIVE);
});

test.each(['isReady', 'isMakingHeadway'] as const)(
  'a spell of %s between two probes starts the wait again',
  async (sign) => {
    const { state, healthAfter } = await setUp();
    expect(await healthAfter(MOST_DISCONNECTED_MS - 20_000)).toEqual(ALIVE);
    state[sign] = true;
    vi.advanceTimersByTime(10_000);
    state[sign] = false;
    expect(await healthAfter(MOST_DISCONNECTED_MS - 20_000)).toEqual(ALIVE);
  },
);

async function readinessOf(url: string) {
  const store = await open(url);
  vi.useFakeTimers({ toFake: ['performance'] });
  const routes = healthRoutes(store, [], () => false);
  const server = await listen(routes, { host: '127.0.0.1', port: 0 }, log);
  onTestFinished(async () => {
    vi.useRealTimers();
    await server.close();
  });
  async function readyAfter(ms: number) {
    vi.advanceTimersByTime(ms);
    const response = await fetch(`${server.url}/readyz`, { headers: { connection: 'close' } });
    return [response.status, (await response.json()).checks.store];
  }
  return { store, readyAfter };
}

async function expectUnreadyWhile(url: string, refuseWrites: (isRefusing: boolean) => unknown) {
  const { store, readyAfter } = await readinessOf(url);
  expect(await readyAfter(0)).toEqual([200, true]);
  await refuseWrites(true);
  try {
    expect(await readyAfter(WRITE_CACHE_MS + 1)).toEqual([503, false]);
    expect(await readyAfter(0)).toEqual([503, false]);
    expect(await entries(store)).toEqual([]);
  } finally {
    await refuseWrites(false);
  }
  expect(await readyAfter(0)).toEqual([200, true]);
  expect(await entries(store)).toEqual([]);
}

test.runIf(existsSync('/usr/bin/prlimit'))('/readyz fails while the disk is full', () =>
  expectUnreadyWhile(`sqlite://${sqliteFile()}`, (isFull) =>
    execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${isFull ? 1000 : 'unlimited'}:`]),
  ),
);

test.runIf(REDIS_URL).each(['maxmemory', 'min-replicas-to-write'])(
  '/readyz fails while %s makes Redis refuse writes',
  async (setting) => {
    const { url } = await ownRedis();
    const admin = await createClient({ url }).connect();
    onTestFinished(() => admin.destroy());
    await expectUnreadyWhile(url, (isRefusing) => admin.configSet(setting, isRefusing ? '1' : '0'));
  },
);

test('many requests for /readyz write no more than one does', async () => {
  const { store, readyAfter } = await readinessOf('sqlite://:memory:');
  let writes = 0;
  interceptUpdates(store, (_, proceed) => (writes++, proceed()));
  await Promise.all(Array.from({ length: 20 }, () => readyAfter(0)));
  expect(writes).toBe(2);
});
