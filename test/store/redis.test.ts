import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { createServer } from 'node:tls';
import KeyvRedis, { createClient, Keyv } from '@keyv/redis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PATIENCE_MS, StoreError } from '../../src/store/backend.ts';
import { openStore } from '../../src/store/open.ts';
import { entries, increment, open, ownRedis, put, REDIS_URL, stall } from './helpers.ts';

async function storeAndServer() {
  const redis = await ownRedis();
  const store = await open(redis.url);
  await put(store, 'count', 1);
  const command = async (...words: string[]) => {
    const client = await createClient({ url: redis.url }).connect();
    return client.sendCommand(words).finally(() => client.destroy());
  };
  return { redis, store, command };
}

test('a TLS connection names the server that it wants', async () => {
  const names: string[] = [];
  const server = createServer({
    SNICallback(name, done) {
      names.push(name);
      done(new Error('No certificate'));
    },
  });
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  await expect(openStore(`rediss://localhost:${port}`)).rejects.toThrow(StoreError);
  expect(names).toEqual(['localhost']);
});

describe.runIf(REDIS_URL)('Redis', () => {
  test('holds records that a plain Keyv can read', async () => {
    const { redis } = await storeAndServer();
    const keyv = new Keyv(new KeyvRedis(redis.url), { namespace: 'yukon', useKeyPrefix: false });
    onTestFinished(() => keyv.disconnect());
    expect(await keyv.get('count')).toBe(1);
  });

  test('fails every call while it is down, and is used again as soon as it is back', async () => {
    const { redis, store } = await storeAndServer();
    await redis.stop('SIGKILL');
    await expect(store.get('count')).rejects.toThrow(StoreError);
    await expect(increment(store, 'count')).rejects.toThrow(StoreError);
    await expect(entries(store)).rejects.toThrow('ECONNREFUSED');
    await expect(openStore(redis.url)).rejects.toThrow('ECONNREFUSED');
    await redis.start();
    expect(await increment(store, 'count')).toBe(2);
    expect(await entries(store)).toEqual([['count', 2]]);
  });

  test('is given up on when it stops answering', async () => {
    const { redis, store } = await storeAndServer();
    redis.signal('SIGSTOP');
    const line = await Promise.allSettled(
      Array.from({ length: 200 }, () => increment(store, 'count')),
    );
    for (const outcome of line) expect(outcome).toMatchObject({ reason: expect.any(StoreError) });
    await expect(store.get('count')).rejects.toThrow('did not answer');
    redis.signal('SIGCONT');
    expect(await increment(store, 'count')).toBe(2);
  });

  test('is not given up on when this process is too busy to send its calls', async () => {
    const { store } = await storeAndServer();
    // The client sends on the next turn of the event loop, so this call waits in its queue.
    await setImmediate();
    const read = store.get('count');
    stall(PATIENCE_MS + 100);
    expect(await read).toBe(1);
  });

  test('is not given up on while a long queue of calls is being answered', async () => {
    const { store } = await storeAndServer();
    await put(store, 'long', '.'.repeat(200_000));
    const calls = Array.from({ length: 300 }, async () => {
      await store.get('long');
      stall(5);
    });
    await expect(Promise.all(calls)).resolves.toHaveLength(300);
  });

  test('is not given up on when a busy process must connect again', async () => {
    const { redis, store } = await storeAndServer();
    await redis.stop();
    await redis.start();
    const read = store.get('count');
    stall(PATIENCE_MS + 100);
    expect(await read).toBe(1);
  });

  test('is given up on when it hangs, although new calls keep coming', async () => {
    const { redis, store } = await storeAndServer();
    redis.signal('SIGSTOP');
    const callers = setInterval(() => store.get('count').catch(() => undefined), 10);
    onTestFinished(() => clearInterval(callers));
    await expect(store.get('count')).rejects.toThrow('did not answer');
  });

  test.each([
    ['OOM', 'maxmemory', '1', '0'],
    ['NOREPLICAS', 'min-replicas-to-write', '1', '0'],
  ])('writes nothing while it refuses with %s', async (code, setting, broken, mended) => {
    const { store, command } = await storeAndServer();
    await command('CONFIG', 'SET', setting, broken);
    await expect(increment(store, 'count')).rejects.toThrow(code);
    await expect(put(store, 'new', 1)).rejects.toThrow(code);
    expect(await entries(store)).toEqual([['count', 1]]);
    await command('CONFIG', 'SET', setting, mended);
    expect(await increment(store, 'count')).toBe(2);
  });

  test('writes nothing while it is a read-only replica', async () => {
    const { store, command } = await storeAndServer();
    const primary = await ownRedis();
    primary.signal('SIGSTOP');
    await command('REPLICAOF', '127.0.0.1', new URL(primary.url).port);
    await expect(increment(store, 'count')).rejects.toThrow('READONLY');
    await command('REPLICAOF', 'NO', 'ONE');
    expect(await increment(store, 'count')).toBe(2);
  });

  test('is scanned past a record that was deleted by hand', async () => {
    const { store, command } = await storeAndServer();
    await Promise.all(Array.from({ length: 150 }, (_, at) => put(store, `n:${100 + at}`, at)));
    await command('DEL', 'yukon::n:105');
    expect(await entries(store, 'n:')).toHaveLength(149);
  });

  test('takes a password and a database number from the address', async () => {
    const { url } = await ownRedis('--requirepass', 'p#ss/word');
    const withPassword = (password: string) =>
      url.replace('//', `//:${encodeURIComponent(password)}@`);
    await put(await open(`${withPassword('p#ss/word')}/3`), 'count', 1);
    expect(await entries(await open(`${withPassword('p#ss/word')}/3`))).toHaveLength(1);
    expect(await entries(await open(withPassword('p#ss/word')))).toEqual([]);
    await expect(openStore(withPassword('wrong'))).rejects.toThrow('WRONGPASS');
  });
});
