import type { Adapter } from '../../../adapters/common/adapter.ts';
import { send, type Route } from '../../../adapters/common/http.ts';
import type { Store } from '../../store/store.ts';
import { ping } from '../store-setting.ts';

/** Longer than a reconnection takes, so that only a stall or a long outage reaches it. */
export const MOST_DISCONNECTED_MS = 5 * 60_000;
const LOOK_EVERY_MS = 5000;

type Watched = Pick<Adapter, 'name' | 'isReady' | 'isMakingHeadway'>;

/** Gives a function that names the platforms which have been disconnected for too long. */
function watchConnections(adapters: readonly Watched[]): () => string[] {
  const lastWell = new Map(adapters.map((adapter) => [adapter, performance.now()]));
  function look(): string[] {
    const now = performance.now();
    for (const adapter of adapters) {
      if (adapter.isReady() || adapter.isMakingHeadway?.()) lastWell.set(adapter, now);
    }
    return [...lastWell]
      .filter(([, at]) => now - at > MOST_DISCONNECTED_MS)
      .map(([{ name }]) => name);
  }
  // Probes alone could each fall in a different short gap.
  setInterval(look, LOOK_EVERY_MS).unref();
  return look;
}

export function healthRoutes(
  store: Store,
  adapters: readonly Watched[],
  isStopping: () => boolean,
): Route[] {
  const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
  const findDisconnected = watchConnections(adapters);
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
          store: await ping(store).then(
            () => true,
            () => false,
          ),
          ...Object.fromEntries(adapters.map((adapter) => [adapter.name, adapter.isReady()])),
        };
        const ready = Object.values(checks).every(Boolean);
        send(response, ready ? 200 : 503, `${JSON.stringify({ ready, checks })}\n`, headers);
      },
    },
  ];
}
