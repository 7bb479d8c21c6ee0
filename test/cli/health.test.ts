import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../adapters/common/http.ts';
import { healthRoutes, MOST_DISCONNECTED_MS } from '../../src/cli/bot/health.ts';
import { openStore } from '../../src/store/open.ts';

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
