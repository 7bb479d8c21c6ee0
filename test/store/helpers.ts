import { readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import type { ScanOptions, Store } from '../../src/store/store.ts';
import { startRedis, type RedisServer } from '../support/redis-server.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Set, it also says that redis-server is installed, for the tests that need one to break. */
export const REDIS_URL = process.env.TEST_REDIS_URL;

export const sqliteFile = (): string => join(scratchFolder(), 'store.sqlite');

export async function open(url: string): Promise<Store> {
  const store = await openStore(url);
  onTestFinished(() => store.close());
  return store;
}

export async function ownRedis(...extraArguments: string[]): Promise<RedisServer> {
  const redis = await startRedis(extraArguments);
  onTestFinished(() => redis.close());
  return redis;
}

export const put = (store: Store, key: string, save: unknown): Promise<void> =>
  store.update(key, () => ({ save, result: undefined }));

export const remove = (store: Store, key: string): Promise<void> =>
  store.update(key, () => ({ remove: true, result: undefined }));

export const increment = (store: Store, key: string): Promise<number> =>
  store.update(key, (count = 0) => ({ save: Number(count) + 1, result: Number(count) + 1 }));

export async function entries(store: Store, prefix = '', options?: ScanOptions) {
  const found = [];
  for await (const entry of store.scan(prefix, options)) found.push(entry);
  return found;
}

/** Blocks the event loop, as a process with too much to do does. */
export function stall(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** A closed file of the records `player:1` and up, a few to each page. */
export async function crowdedFile(players: number, file = sqliteFile()): Promise<string> {
  const store = await openStore(`sqlite://${file}`);
  for (let number = 1; number <= players; number++) {
    await put(store, `player:${number}`, { number, padding: '.'.repeat(400) });
  }
  await store.close();
  return file;
}

/** How many descriptors this process holds on an SQLite file and its log. Linux only. */
export function descriptorsOf(file: string): number {
  return readdirSync('/proc/self/fd').filter((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`).startsWith(file);
    } catch {
      return false;
    }
  }).length;
}

const PAGE_BYTES = 4096;

/** Wipes a page of an SQLite file, given by its index or by some text on it. Returns the cure. */
export function zeroPage(file: string, where: number | string): () => void {
  const whole = readFileSync(file);
  const page = typeof where === 'number' ? where : Math.floor(whole.indexOf(where) / PAGE_BYTES);
  writeFileSync(file, Buffer.from(whole).fill(0, page * PAGE_BYTES, (page + 1) * PAGE_BYTES));
  return () => writeFileSync(file, whole, { flag: 'r+' });
}
