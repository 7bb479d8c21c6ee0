import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { keepTicking } from '../../src/cli/bot/timing.ts';

test('a slow tick does not hold up the next, and stopping waits for all of them', async () => {
  const stopping = new AbortController();
  const events: string[] = [];
  const tick = async () => {
    if (events.push('start') === 3) stopping.abort();
    else await once(stopping.signal, 'abort');
    await setTimeout(10);
    events.push('end');
  };
  await keepTicking(tick, 1, stopping.signal);
  expect(events.join(' ')).toBe('start start start end end end');
});
