import { expect, test } from 'vitest';
import { RateLimit } from '../../src/common/rate-limit.ts';
import { within } from '../../src/common/timeout.ts';

test('a time-out gives the result, or nothing if that is late', async () => {
  expect(await within(1, new Promise(() => undefined))).toBeUndefined();
  expect(await within(1000, Promise.resolve('done'))).toBe('done');
  await expect(within(1000, Promise.reject(new Error('failed')))).rejects.toThrow('failed');
});

test('a rate limit passes a burst for each key, and then refills', () => {
  let now = 0;
  const limit = new RateLimit({ burst: 3, perSecond: 10 }, () => now);
  expect([1, 2, 3, 4].map(() => limit.take('ann'))).toEqual([0, 0, 0, 100]);
  expect(limit.take('bob')).toBe(0);
  now = 100;
  expect([1, 2].map(() => limit.take('ann'))).toEqual([0, 100]);
});

test('a reserve is left for callers that ask for none', () => {
  const limit = new RateLimit({ burst: 3, perSecond: 10 }, () => 0);
  expect([1, 2].map(() => limit.take('ann', 2))).toEqual([0, 100]);
  expect([1, 2, 3].map(() => limit.take('ann'))).toEqual([0, 0, 100]);
});

test('a token that is given back can be taken again, but never enlarges the burst', () => {
  const limit = new RateLimit({ burst: 2, perSecond: 10 }, () => 0);
  limit.take('ann');
  for (let times = 0; times < 3; times++) limit.giveBack('ann');
  expect([1, 2, 3].map(() => limit.take('ann'))).toEqual([0, 0, 100]);
});

test('a clock that steps back drains no bucket', () => {
  let now = 3_600_000;
  const limit = new RateLimit({ burst: 1, perSecond: 1 }, () => now);
  limit.take('ann');
  now = 0;
  expect(limit.take('ann')).toBe(0);
});
