import type { Store } from '../../src/store/store.ts';

/** Gives a function that says how many calls to the store an action made. */
export function countCalls(store: Store): (act: () => Promise<unknown>) => Promise<number> {
  let calls = 0;
  for (const method of ['get', 'update', 'scan'] as const) {
    const real: any = store[method].bind(store);
    store[method] = ((...values: unknown[]) => (calls++, real(...values))) as any;
  }
  return async (act) => ((calls = 0), await act(), calls);
}
