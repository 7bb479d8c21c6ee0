import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { finishesWithin, keepTicking } from '../../src/cli/bot/timing.ts';

test('ticks never overlap, and stopping waits for the one in flight', async () => {
  const stopping = new AbortController();
  const events: string[] = [];
  const tick = async () => {
    if (events.push('start') === 5) stopping.abort();
    await setTimeout(10);
    events.push('end');
  };
  await keepTicking(tick, 1, stopping.signal);
  expect(events.join(' ')).toBe('start end start end start end');
});

test('waiting has a bound', async () => {
  expect(await finishesWithin(1, new Promise(() => undefined))).toBe(false);
  expect(await finishesWithin(1, Promise.resolve())).toBe(true);
});
