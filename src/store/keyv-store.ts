import { setImmediate, setTimeout } from 'node:timers/promises';
import { Keyv, type DeserializedData } from 'keyv';
import { sortsBefore, StoreError, type Backend } from './backend.ts';
import { decode, encode } from './format.ts';
import type { Change, Store } from './store.ts';

const PAGE_ROWS = 100;
const MAX_SWAPS = 300;
const LAST_CHARACTER = '\u{10ffff}';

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

  async function update<Result>(
    key: string,
    decide: (current: unknown) => Change<unknown, Result>,
  ): Promise<Result> {
    for (let swaps = 0; swaps < MAX_SWAPS; swaps++) {
      // The swap compares the stored text itself, so this read goes to the adapter.
      const text = (await backend.attempt(() => backend.adapter.get(key))) as string | undefined;
      const { save, remove, result } = decide(text === undefined ? undefined : decode(text));
      const next = remove ? undefined : save === undefined ? text : encode(save);
      if (next === text) return result;
      if (await backend.attempt(() => backend.swap(key, text, next))) return result;
      if (swaps > 1) await setTimeout(Math.random() * 5);
    }
    throw new StoreError('Other processes keep changing the same record');
  }

  return {
    get: (key) => backend.attempt(() => keyv.get(key)),
    update: (key, decide) => inTurn(key, () => update(key, decide)),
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
