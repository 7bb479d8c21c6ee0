/**
 * How far the soak's clock is ahead of the real one. From the real time `start` to `end`, that
 * grows evenly from `from` to `to`, so the clock runs fast and never jumps.
 */
export function aheadAt(realTime, { start, end, from, to }) {
  const share = Math.min(1, Math.max(0, (realTime - start) / (end - start)));
  return Math.round(from + (to - from) * share);
}

export const ON_TIME = { start: 0, end: 1, from: 0, to: 0 };
