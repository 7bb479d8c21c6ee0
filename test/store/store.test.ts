import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fc from 'fast-check';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { entries, increment, open, put, REDIS_URL, remove, sqliteFile } from './helpers.ts';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

describe.each([
  { name: 'SQLite', newUrl: () => `sqlite://${sqliteFile()}` },
  ...(REDIS_URL ? [{ name: 'Redis', newUrl: () => REDIS_URL! }] : []),
])('the store on $name', ({ newUrl }) => {
  let url: string;
  let store: Store;
  /** Starts every key of one test, so that the Redis server need not be empty. */
  let key: string;

  beforeEach(async () => {
    url = newUrl();
    store = await openStore(url);
    key = `test:${randomUUID()}`;
    return async () => {
      for (const [left] of await entries(store, key)) await remove(store, left);
      await store.close();
    };
  });

  const suffixes = async (prefix: string, before?: string) =>
    (await entries(store, key + prefix, { before })).map(([found]) => found.slice(key.length));

  async function counterProcess(...args: string[]) {
    const child = fork(new URL('counter.js', import.meta.url), [url, key, ...args], {
      execArgv: [],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child, 'message');
    return child;
  }

  test('saves, changes and removes a record', async () => {
    expect(await store.get(key)).toBeUndefined();
    expect([await increment(store, key), await increment(store, key)]).toEqual([1, 2]);
    expect(await (await open(url)).get(key)).toBe(2);
    await remove(store, key);
    await remove(store, key);
    expect(await store.get(key)).toBeUndefined();
    expect(await suffixes('')).toEqual([]);
  });

  test('reads any number of records in one call, in the order asked', async () => {
    const keys = ['a', '"\\', '7♥', '\ud800'].map((ending) => key + ending);
    for (const [at, each] of keys.entries()) await put(store, each, at);
    expect(await store.getMany([...keys.toReversed(), key])).toEqual([3, 2, 1, 0, undefined]);
    expect(await store.getMany([])).toEqual([]);
    expect(await store.getMany(Array(3000).fill(keys[1]))).toEqual(Array(3000).fill(1));
  });

  test('a read does not wait for the updates that are queued', async () => {
    const updates = Promise.all(upTo(50).map(() => increment(store, key)));
    const [count = 0] = await store.getMany([key]);
    expect(count).toBeLessThan(50);
    await updates;
  });

  test('returns any JSON as it was saved', async () => {
    const examples = [null, 0, false, '', ':base64:AAAA', '\0\ud800♥', { expires: 1 }];
    await fc.assert(
      fc.asyncProperty(fc.jsonValue(), async (value) => {
        await put(store, key, value);
        expect(JSON.stringify(await store.get(key))).toBe(JSON.stringify(value));
      }),
      { examples: examples.map((value): [fc.JsonValue] => [value]) },
    );
  });

  test('writes nothing when decide saves nothing or throws, and serves the next in line', async () => {
    await put(store, key, 1);
    const outcomes = await Promise.allSettled([
      store.update(key, (current) => ({ result: current })),
      store.update(key, () => {
        throw new RangeError('no');
      }),
      increment(store, key),
    ]);
    expect(outcomes).toMatchObject([{ value: 1 }, { reason: new RangeError('no') }, { value: 2 }]);
  });

  test('lands 200 updates of one key, deciding each only once', async () => {
    const decide = vi.fn((count: unknown = 0) => ({ save: Number(count) + 1, result: 0 }));
    await Promise.all(upTo(200).map(() => store.update(key, decide)));
    expect(await store.get(key)).toBe(200);
    expect(decide).toHaveBeenCalledTimes(200);
  });

  test('lets one of several connections create a key, and one remove it', async () => {
    const stores = await Promise.all(upTo(4).map(() => open(url)));
    const race = async (decide: Parameters<Store['update']>[1]) =>
      (await Promise.all(stores.map((one) => one.update(key, decide)))).filter(Boolean);
    expect(await race((old) => (old ? { result: false } : { save: 1, result: true }))).toEqual([
      true,
    ]);
    expect(await race((old) => ({ remove: true, result: old }))).toEqual([1]);
  });

  test('reads, writes and removes several records as one', async () => {
    const keys = ['a', 'b', 'c', 'd'].map((name) => key + name);
    await Promise.all(keys.slice(0, 3).map((one) => put(store, one, one.at(-1))));
    const writes = new Map([
      [keys[3], 'new'],
      [keys[1], undefined],
      [keys[0], 'changed'],
    ]);
    const seen = await store.updateAll(keys, (current) => ({
      writes,
      result: [...current.values()],
    }));
    expect(seen).toEqual(['a', 'b', 'c', undefined]);
    expect(await entries(store, key)).toEqual([
      [keys[0], 'changed'],
      [keys[2], 'c'],
      [keys[3], 'new'],
    ]);
    await expect(store.updateAll([keys[0]], () => ({ writes, result: 0 }))).rejects.toThrow(
      'must be read before',
    );
  });

  test('writes all of a batch or none, while other connections change its records', async () => {
    const stores = await Promise.all(upTo(4).map(() => open(url)));
    const shared = `${key}:shared`;
    const addToBoth = (one: Store, own: string) =>
      one.updateAll([own, shared], (current) => ({
        writes: new Map([...current].map(([name, count = 0]) => [name, Number(count) + 1])),
        result: undefined,
      }));
    await Promise.all(stores.flatMap((one, at) => upTo(25).map(() => addToBoth(one, key + at))));
    expect((await entries(store, key)).map(([, count]) => count)).toEqual([25, 25, 25, 25, 100]);
  });

  test('lands 200 updates from each of four processes', async () => {
    const children = await Promise.all(upTo(4).map(() => counterProcess('200')));
    const reports = children.map((child) => once(child, 'message'));
    for (const child of children) child.send('go');
    const counts: number[] = (await Promise.all(reports)).flatMap(([report]) => report);
    expect(counts.sort((a, b) => a - b)).toEqual(upTo(800));
    expect(await store.get(key)).toBe(800);
  });

  test('keeps every finished update of a process that is killed', async () => {
    const child = await counterProcess('1', 'forever');
    let confirmed = 0;
    child.on('message', ([count]: [number]) => {
      confirmed = count;
      if (count === 100) child.kill('SIGKILL');
    });
    child.send('go');
    await once(child, 'close');
    expect(confirmed).toBeGreaterThanOrEqual(100);
    expect(await increment(store, key)).toBeGreaterThan(confirmed);
  });

  test('scans a prefix literally, in order, up to a bound', async () => {
    for (const name of ['b', 'a:2', 'a', 'a:10', 'a;', 'A:1', 'a:♥', 'a%', 'a*', 'a:1']) {
      await put(store, key + name, name);
    }
    expect(await suffixes('a:')).toEqual(['a:1', 'a:10', 'a:2', 'a:♥']);
    expect(await entries(store, `${key}a%`)).toEqual([[`${key}a%`, 'a%']]);
    expect(await suffixes('a*')).toEqual(['a*']);
    expect(await suffixes('a:', `${key}a:2`)).toEqual(['a:1', 'a:10']);
    expect(await suffixes('a:', `${key}z`)).toHaveLength(4);
    expect(await suffixes('a:', `${key}A`)).toEqual([]);
    expect(await suffixes('c')).toEqual([]);
  });

  test.each([99, 100, 101, 199, 350])('scans %i records while they are removed', async (count) => {
    const keys = upTo(count).map((number) => key + String(number).padStart(3, '0'));
    await Promise.all(keys.map((one) => put(store, one, 1)));
    expect((await entries(store, key)).map(([found]) => found)).toEqual(keys);
    const seen = [];
    for await (const [found] of store.scan(key)) {
      seen.push(found);
      await remove(store, found);
    }
    expect(seen).toEqual(keys);
    expect(await suffixes('')).toEqual([]);
  });

  test('lets other work run during a long scan', async () => {
    await Promise.all(upTo(250).map((number) => put(store, key + number, 1)));
    const otherWork = vi.fn();
    setImmediate(otherWork);
    await entries(store, key);
    expect(otherWork).toHaveBeenCalled();
  });

  test('refuses work once it is closed', async () => {
    const closed = await open(url);
    await closed.close();
    await expect(closed.get(key)).rejects.toThrow('The store is closed');
    await expect(put(closed, key, 1)).rejects.toThrow('The store is closed');
  });
});
