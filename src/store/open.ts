import { StoreError, storeError, type Backend } from './backend.ts';
import { keyvStore } from './keyv-store.ts';
import type { Store } from './store.ts';

/** Opens `sqlite://PATH`, `sqlite://:memory:`, `redis://…` or `rediss://…`. */
export async function openStore(url: string): Promise<Store> {
  try {
    return keyvStore(await openBackend(url));
  } catch (error) {
    throw storeError(error);
  }
}

/** Only the driver in use is loaded. */
async function openBackend(url: string): Promise<Backend> {
  const path = /^sqlite:\/\/(.+)/i.exec(url)?.[1];
  if (path) return (await import('./sqlite.ts')).openSqlite(path);
  if (/^rediss?:\/\//i.test(url)) return (await import('./redis.ts')).openRedis(url);
  throw new StoreError('The address must be sqlite://PATH, redis://HOST or rediss://HOST');
}
