import { type Store, writesThrough } from '../../src/store/store.ts';

/** Has every update of `store` go through `wrapper`, which carries it out by calling `proceed`. */
export function interceptUpdates(
  store: Store,
  wrapper: <Result>(keys: readonly string[], proceed: () => Promise<Result>) => Promise<Result>,
): () => void {
  const { update, updateAll } = store;
  Object.assign(
    store,
    writesThrough((keys, decide) => wrapper(keys, () => updateAll(keys, decide))),
  );
  return () => void Object.assign(store, { update, updateAll });
}

/** Runs `interlude` just before the first update that reads a key with that prefix. */
export function beforeUpdateOf(store: Store, prefix: string, interlude: () => Promise<unknown>) {
  const stop = interceptUpdates(store, async (keys, proceed) => {
    if (keys.some((key) => key.startsWith(prefix))) {
      stop();
      await interlude();
    }
    return proceed();
  });
}

const ADAPTERS_OWN = /^(discord|slack|playground):/;

/** Gives a function that tells how often the app calls `store` while something is done. */
export function countCalls(store: Store): (act: () => Promise<unknown>) => Promise<number> {
  let calls = 0;
  for (const method of ['get', 'getMany', 'update', 'updateAll', 'scan'] as const) {
    const real: any = store[method].bind(store);
    store[method] = ((keys: string | string[], ...rest: unknown[]) => {
      if (!ADAPTERS_OWN.test(String(keys))) calls++;
      return real(keys, ...rest);
    }) as any;
  }
  return async (act) => ((calls = 0), await act(), calls);
}
