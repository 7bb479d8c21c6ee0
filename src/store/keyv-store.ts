import { setImmediate, setTimeout } from 'node:timers/promises';
import { Keyv, type DeserializedData } from 'keyv';
import { sortsBefore, StoreError, type Backend, type Swap } from './backend.ts';
import { decode, encode } from './format.ts';
import { type Batch, type Store, writesThrough } from './store.ts';

/** Each failed try means that another process wrote, and it may have hundreds of clicks queued. */
const MAX_TRIES = 1000;
const LAST_CHARACTER = '\u{10ffff}';

/** A record as Keyv gives it, with the stored text that a compare-and-set must still find. */
interface Stored {
  readonly value: unknown;
  readonly text: string;
}

export function keyvStore(backend: Backend): Store {
  // No record has a TTL: Keyv deletes an expired key on reading, even one that was just rewritten.
  const keyv = new Keyv<unknown>(backend.adapter, {
    namespace: 'yukon',
    useKeyPrefix: false,
    throwOnErrors: true,
    serialize: ({ value }) => encode(value),
    deserialize: <Value>(text: string) =>
      ({ value: decode(text), text }) as DeserializedData<Value>,
  });
  const enqueue = queueByKey();
  const read = (keys: readonly string[]): Promise<(Stored | undefined)[]> =>
    backend.attempt(() => keyv.getManyRaw([...keys]) as Promise<(Stored | undefined)[]>);

  async function updateAll<Result>(
    keys: readonly string[],
    decide: (current: ReadonlyMap<string, unknown>) => Batch<Result>,
  ): Promise<Result> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const stored = await read(keys);
      const { writes = [], result } = decide(
        new Map(keys.map((key, at) => [key, stored[at]?.value])),
      );
      const swaps = swapsFor(keys, stored, writes);
      if (swaps.length === 0 || (await backend.attempt(() => backend.swap(swaps)))) return result;
      if (tries > 1) await setTimeout(Math.random() * 5);
    }
    throw new StoreError('Other processes keep changing the same record');
  }

  return {
    get: (key) => backend.attempt(() => keyv.get(key)),
    getMany: async (keys) => (await read(keys)).map((stored) => stored?.value),
    ...writesThrough((keys, decide) => enqueue(keys[0] ?? '', () => updateAll(keys, decide))),
    async *scan(prefix, { before } = {}) {
      const end = prefix + LAST_CHARACTER;
      const to = before !== undefined && sortsBefore(before, end) ? before : end;
      for (let from = prefix; ;) {
        const { rows, next } = await backend.attempt(() => backend.page(from, to));
        for (const [key, text] of rows) yield [key, decode(text)];
        if (next === undefined) return;
        from = next;
        // SQLite answers at once, so a long scan would otherwise block the event loop.
        await setImmediate();
      }
    },
    risks: () => backend.attempt(() => backend.risks()),
    close: async () => backend.close(),
  };
}

/** Leaves out the writes that would change nothing. */
function swapsFor(
  keys: readonly string[],
  stored: readonly (Stored | undefined)[],
  writes: Iterable<readonly [string, unknown]>,
): Swap[] {
  return [...writes].flatMap(([key, value]) => {
    if (!keys.includes(key)) throw new Error(`${key} must be read before it is written`);
    const expected = stored[keys.indexOf(key)]?.text;
    const next = value === undefined ? undefined : encode(value);
    return next === expected ? [] : [{ key, expected, next }];
  });
}

/**
 * Queues this process's updates of one key, which would otherwise all retry against each other.
 * When the store fails, the whole queue fails at once instead of timing out one by one.
 */
function queueByKey(): <T>(key: string, update: () => Promise<T>) => Promise<T> {
  const lastQueued = new Map<string, Promise<unknown>>();
  return (key, update) => {
    const afterFailure = (error: unknown): ReturnType<typeof update> => {
      if (error instanceof StoreError) throw error;
      return update();
    };
    const queued = lastQueued.get(key)?.then(update, afterFailure) ?? update();
    const dequeue = (): void => {
      if (lastQueued.get(key) === queued) lastQueued.delete(key);
    };
    lastQueued.set(key, queued);
    queued.then(dequeue, dequeue);
    return queued;
  };
}
