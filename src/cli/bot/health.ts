import { randomBytes } from 'node:crypto';
import type { Adapter } from '../../../adapters/common/adapter.ts';
import { send, type Route } from '../../../adapters/common/http.ts';
import type { Store } from '../../store/store.ts';
import { ping } from '../store-setting.ts';

/** Longer than a reconnection takes, so that only a stall or a long outage reaches it. */
export const MOST_DISCONNECTED_MS = 5 * 60_000;
const CHECK_EVERY_MS = 5000;
/** Anyone may ask `/readyz`, so a write that worked answers for this long. */
export const WRITE_CACHE_MS = 1000;
/** No smaller than a player's record, since a disk that is nearly full can still take a few bytes. */
const TEST_RECORD_BYTES = 4096;

type Watched = Pick<Adapter, 'name' | 'isReady' | 'isMakingHeadway' | 'whyNotReady'>;

/** Gives a function that names the platforms which have been disconnected for too long. */
function watchConnections(adapters: readonly Watched[]): () => string[] {
  const lastConnected = new Map(adapters.map((adapter) => [adapter, performance.now()]));
  function findDisconnected(): string[] {
    const now = performance.now();
    for (const adapter of adapters) {
      if (adapter.isReady() || adapter.isMakingHeadway?.()) lastConnected.set(adapter, now);
    }
    return [...lastConnected]
      .filter(([, at]) => now - at > MOST_DISCONNECTED_MS)
      .map(([{ name }]) => name);
  }
  // Probes alone could each fall in a different short gap.
  setInterval(findDisconnected, CHECK_EVERY_MS).unref();
  return findDisconnected;
}

async function writeTestRecord(store: Store): Promise<void> {
  // Random, because the store skips a write that would change nothing.
  const save = randomBytes(TEST_RECORD_BYTES / 2).toString('hex');
  await store.update('readyz', () => ({ save, result: undefined }));
  await store.update('readyz', () => ({ remove: true, result: undefined }));
}

/** Gives a function that says whether the store can be read and written. */
function storeCheck(store: Store): () => Promise<boolean> {
  let write: { readonly at: number; readonly done: Promise<void> } | undefined;
  return async () => {
    const now = performance.now();
    if (!write || now - write.at > WRITE_CACHE_MS)
      write = { at: now, done: writeTestRecord(store) };
    try {
      await Promise.all([ping(store), write.done]);
      return true;
    } catch {
      write = undefined;
      return false;
    }
  };
}

export function healthRoutes(
  store: Store,
  adapters: readonly Watched[],
  isStopping: () => boolean,
): Route[] {
  const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
  const findDisconnected = watchConnections(adapters);
  const isStoreUsable = storeCheck(store);
  return [
    {
      method: 'GET',
      path: '/healthz',
      handle(_, response) {
        const disconnected = findDisconnected();
        const alive = disconnected.length === 0;
        const body = alive ? { alive } : { alive, disconnected };
        send(response, alive ? 200 : 503, `${JSON.stringify(body)}\n`, headers);
      },
    },
    {
      method: 'GET',
      path: '/readyz',
      async handle(_, response) {
        const checks = {
          running: !isStopping(),
          store: await isStoreUsable(),
          ...Object.fromEntries(adapters.map((adapter) => [adapter.name, adapter.isReady()])),
        };
        const ready = Object.values(checks).every(Boolean);
        const causes = adapters.flatMap((adapter) => adapter.whyNotReady?.() ?? []);
        const body = causes.length > 0 ? { ready, checks, causes } : { ready, checks };
        send(response, ready ? 200 : 503, `${JSON.stringify(body)}\n`, headers);
      },
    },
  ];
}
