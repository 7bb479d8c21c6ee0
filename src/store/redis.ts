import { isIP } from 'node:net';
import KeyvRedis, { createClient, type RedisClientType } from '@keyv/redis';
import { PATIENCE_MS, StoreError, storeError, type Backend, type Row } from './backend.ts';
import type { Risk } from './store.ts';

const CONNECT_MS = 5000;

/** Redis cannot list keys in order, so a sorted set holds them all. */
const INDEX = 'yukon:keys';

// KEYS: the index, then the records. ARGV has three for each record: its name, then the expected
// and the next text, each with a leading "=", or empty for an absent record.
const SWAP = `
for at = 1, #KEYS - 1 do
  local text = redis.call('GET', KEYS[at + 1])
  if (text and '=' .. text or '') ~= ARGV[3 * at - 1] then return 0 end
end
for at = 1, #KEYS - 1 do
  local name, expected, text = unpack(ARGV, 3 * at - 2, 3 * at)
  if text == '' then
    redis.call('DEL', KEYS[at + 1])
    redis.call('ZREM', KEYS[1], name)
  else
    redis.call('SET', KEYS[at + 1], string.sub(text, 2))
    if expected == '' then redis.call('ZADD', KEYS[1], 0, name) end
  end
end
return 1`;

const asArgument = (text: string | undefined): string => (text === undefined ? '' : `=${text}`);

export async function openRedis(url: string): Promise<Backend> {
  // Nothing is queued and nothing reconnects in the background: the next step opens a new
  // connection, so an outage fails fast and ends the moment that Redis is back.
  const newClient = (): RedisClientType =>
    createClient({
      url,
      disableOfflineQueue: true,
      socket: { reconnectStrategy: false, connectTimeout: CONNECT_MS, ...serverName(url) },
    });
  let client = newClient();
  let connecting: Promise<unknown> | undefined;
  let closed = false;
  const adapter = new KeyvRedis<unknown>(client, { throwOnErrors: true });
  const recordKey = (key: string): string => adapter.createKeyPrefix(key, adapter.namespace);

  function connect(): Promise<unknown> {
    if (closed) throw new StoreError('The store is closed');
    if (connecting) return connecting;
    const fresh = (adapter.client = client = newClient());
    connecting = within(CONNECT_MS, fresh.connect(), () => drop(fresh)).finally(() => {
      connecting = undefined;
    });
    return connecting;
  }

  await connect();
  return {
    adapter,
    async attempt(step) {
      try {
        if (!client.isReady) await within(PATIENCE_MS, connect());
        const used = client;
        return await within(PATIENCE_MS, step(), () => drop(used));
      } catch (error) {
        // After a failover the old primary is read-only, and a new connection finds its successor.
        if (error instanceof Error && error.message.startsWith('READONLY')) drop(client);
        throw storeError(error);
      }
    },
    async swap(swaps) {
      const keys = [INDEX, ...swaps.map(({ key }) => recordKey(key))];
      const values = swaps.flatMap(({ key, expected, next }) => [
        key,
        asArgument(expected),
        asArgument(next),
      ]);
      return (await client.eval(SWAP, { keys, arguments: values })) === 1;
    },
    async page(from, to, limit) {
      const rows: Row[] = [];
      // A record can vanish between the two reads, and a short page would end the scan early.
      for (let min = `[${from}`; rows.length < limit;) {
        const count = limit - rows.length;
        const keys = await client.zRangeByLex(INDEX, min, `(${to}`, {
          LIMIT: { offset: 0, count },
        });
        const texts = keys.length > 0 ? await client.mGet(keys.map(recordKey)) : [];
        for (const [at, key] of keys.entries()) {
          const text = texts[at];
          if (typeof text === 'string') rows.push([key, text]);
        }
        if (keys.length < count) break;
        min = `(${keys.at(-1)}`;
      }
      return rows;
    },
    // Hosted services forbid CONFIG, and some forbid INFO too.
    risks: () => client.info().then(risksIn, () => []),
    async close() {
      closed = true;
      await connecting?.catch(() => undefined);
      drop(client);
    },
  };
}

function risksIn(info: string): Risk[] {
  const risks: Risk[] = [];
  // The volatile policies drop only keys that expire, and no record does.
  if (/^maxmemory_policy:allkeys/m.test(info)) risks.push('eviction');
  if (/^aof_enabled:0/m.test(info)) risks.push('no-append-only-file');
  return risks;
}

/** Hosted services pick the server by its TLS name, which the client does not send by itself. */
function serverName(url: string): { tls: true; servername: string } | undefined {
  const { protocol, hostname } = new URL(url);
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  return protocol === 'rediss:' && isName ? { tls: true, servername: hostname } : undefined;
}

function drop(client: RedisClientType): void {
  if (client.isOpen) client.destroy();
}

/** The client's own timeout covers only commands that it has not sent yet. */
function within<T>(ms: number, work: T | Promise<T>, onLate?: () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    let verdict: NodeJS.Immediate | undefined;
    const timer = setTimeout(() => {
      // If this process was the slow one, the answer is waiting in the socket: read it first.
      verdict = setImmediate(() => {
        reject(new StoreError(`Redis did not answer within ${ms} ms`));
        onLate?.();
      });
    }, ms);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
        clearImmediate(verdict);
      });
  });
}
