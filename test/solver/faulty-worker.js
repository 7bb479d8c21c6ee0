import { findDeal as findRealDeal } from '#solver-worker';

export { hint, probe, puzzlesIn, solve } from '#solver-worker';

/** The real worker, except that orders from deals 1 to 4 each make it fail in a different way. */
export function findDeal(order) {
  if (order.from === 1n) process.exit(1);
  if (order.from === 2n) throw new Error('A fault in the search');
  for (const hoard = []; order.from === 3n;) hoard.push(new Array(10_000).fill(hoard.length));
  if (order.from === 4n) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return findRealDeal(order);
}
