import { isIP } from 'node:net';
import KeyvRedis, { createClient, type RedisClientType } from '@keyv/redis';
import { within } from '../common/timeout.ts';
import {
  PAGE_BYTES,
  PAGE_ROWS,
  StoreError,
  storeError,
  type Backend,
  type Row,
} from './backend.ts';
import type { Risk } from './store.ts';
import { watchdog } from './watchdog.ts';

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

// The texts of KEYS, as far as the one that fills a page.
const READ_PAGE = `
local texts, bytes = {}, 0
for at, key in ipairs(KEYS) do
  texts[at] = redis.call('MGET', key)[1]
  bytes = bytes + #(texts[at] or '')
  if bytes >= ${PAGE_BYTES} then break end
end
return texts`;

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
  let connecting: Promise<void> | undefined;
  let closed = false;
  const adapter = new KeyvRedis<unknown>(client, { throwOnErrors: true });
  const recordKey = (key: string): string => adapter.createKeyPrefix(key, adapter.namespace);

  // A connection that is still being made has `CONNECT_MS`, though no caller waits that long for it.
  const watch = watchdog(() => client.isReady && drop(client));

  async function replaceClient(): Promise<void> {
    adapter.client = client = newClient();
    if (await within(CONNECT_MS, client.connect())) return;
    drop(client);
    throw new StoreError(`Redis did not answer within ${CONNECT_MS} ms`);
  }

  function connect(): Promise<void> {
    if (closed) throw new StoreError('The store is closed');
    return (connecting ??= replaceClient().finally(() => (connecting = undefined)));
  }

  await connect();
  return {
    adapter,
    async attempt(step) {
      try {
        if (!client.isReady) await watch(connect());
        return await watch(step());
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
    async page(from, to) {
      const keys = await client.zRangeByLex(INDEX, `[${from}`, `(${to}`, {
        LIMIT: { offset: 0, count: PAGE_ROWS + 1 },
      });
      if (keys.length === 0) return { rows: [] };
      const wanted = keys.slice(0, PAGE_ROWS).map(recordKey);
      const texts = (await client.eval(READ_PAGE, { keys: wanted })) as (string | null)[];
      // A record can be removed between the two calls.
      const rows = keys.flatMap((key, at): Row[] => {
        const text = texts[at];
        return typeof text === 'string' ? [[key, text]] : [];
      });
      return { rows, next: keys[texts.length] };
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
