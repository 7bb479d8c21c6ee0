import type { Adapter } from '../../../adapters/common/adapter.ts';
import { send, type Route } from '../../../adapters/common/http.ts';
import type { Store } from '../../store/store.ts';
import { ping } from '../store-setting.ts';

export function healthRoutes(
  store: Store,
  adapters: readonly Pick<Adapter, 'name' | 'isReady'>[],
  isStopping: () => boolean,
): Route[] {
  const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
  return [
    {
      method: 'GET',
      path: '/healthz',
      handle: (_, response) => send(response, 200, '{"alive":true}\n', headers),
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
