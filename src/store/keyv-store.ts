import { setImmediate, setTimeout } from 'node:timers/promises';
import { Keyv, type DeserializedData } from 'keyv';
import { sortsBefore, StoreError, type Backend, type Swap } from './backend.ts';
import { decode, encode } from './format.ts';
import { type Batch, type Store, writesThrough } from './store.ts';

const PAGE_ROWS = 100;
const MAX_TRIES = 300;
const LAST_CHARACTER = '\u{10ffff}';

type Texts = readonly (string | undefined)[];

export function keyvStore(backend: Backend): Store {
  // No record has a TTL: Keyv deletes an expired key on reading, even one that was just rewritten.
  const keyv = new Keyv<unknown>(backend.adapter, {
    namespace: 'yukon',
    useKeyPrefix: false,
    throwOnErrors: true,
    serialize: ({ value }) => encode(value),
    deserialize: <Value>(text: string) => ({ value: decode(text) }) as DeserializedData<Value>,
  });
  const inTurn = turns();

  async function updateAll<Result>(
    keys: readonly string[],
    decide: (current: ReadonlyMap<string, unknown>) => Batch<Result>,
  ): Promise<Result> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      // The swap compares the stored text itself, so this read goes to the adapter.
      const texts = (await backend.attempt(() => backend.adapter.getMany([...keys]))) as Texts;
      const { writes = [], result } = decide(decodeAll(keys, texts));
      const swaps = swapsFor(keys, texts, writes);
      if (swaps.length === 0 || (await backend.attempt(() => backend.swap(swaps)))) return result;
      if (tries > 1) await setTimeout(Math.random() * 5);
    }
    throw new StoreError('Other processes keep changing the same record');
  }

  return {
    get: (key) => backend.attempt(() => keyv.get(key)),
    ...writesThrough((keys, decide) => inTurn(keys[0] ?? '', () => updateAll(keys, decide))),
    async *scan(prefix, { before } = {}) {
      const end = prefix + LAST_CHARACTER;
      const to = before !== undefined && sortsBefore(before, end) ? before : end;
      let last: string | undefined;
      for (;;) {
        const rows = await backend.attempt(() => backend.page(last ?? prefix, to, PAGE_ROWS));
        for (const [key, text] of rows) if (key !== last) yield [key, decode(text)];
        if (rows.length < PAGE_ROWS) return;
        last = rows.at(-1)?.[0];
        await setImmediate();
      }
    },
    risks: () => backend.attempt(() => backend.risks()),
    close: async () => backend.close(),
  };
}

function decodeAll(keys: readonly string[], texts: Texts): Map<string, unknown> {
  return new Map(
    keys.map((key, at) => [key, texts[at] === undefined ? undefined : decode(texts[at])]),
  );
}

/** Leaves out the writes that would change nothing. */
function swapsFor(
  keys: readonly string[],
  texts: Texts,
  writes: Iterable<readonly [string, unknown]>,
): Swap[] {
  return [...writes].flatMap(([key, value]) => {
    if (!keys.includes(key)) throw new Error(`${key} must be read before it is written`);
    const expected = texts[keys.indexOf(key)];
    const next = value === undefined ? undefined : encode(value);
    return next === expected ? [] : [{ key, expected, next }];
  });
}

/**
 * Lines up this process's updates of one key, which would otherwise all retry against each other.
 * When the store fails, the whole line fails at once instead of timing out one by one.
 */
function turns(): <T>(key: string, work: () => Promise<T>) => Promise<T> {
  const lines = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const afterFailure = (error: unknown): ReturnType<typeof work> => {
      if (error instanceof StoreError) throw error;
      return work();
    };
    const turn = lines.get(key)?.then(work, afterFailure) ?? work();
    const leave = (): void => {
      if (lines.get(key) === turn) lines.delete(key);
    };
    lines.set(key, turn);
    turn.then(leave, leave);
    return turn;
  };
}
