import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Allowances, type Priority } from '../../adapters/slack/allowances.ts';
import { Api } from '../../adapters/slack/api.ts';
import { realTimer } from '../../adapters/slack/timer.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { Postponed } from '../../src/app/contract/postponed.ts';
import { fastTimer } from './bot.ts';
import { boardView, note, PLACE, setStage, SOCKET, until } from './scene.ts';
import { RateLimits } from './stand-in/rate-limits.ts';
import { pictureOf, textOf } from './stand-in/reading.ts';

describe('the allowance', () => {
  const MINUTE = 60_000;
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  function open() {
    const timer = { ...realTimer, now: () => Date.now() };
    const allowances = new Allowances(new Api('http://127.0.0.1:1/', async () => '', timer), timer);
    const limits = new RateLimits();
    const served: { priority: Priority; overran: boolean }[] = [];
    const ask = (count: number, priority: Priority, method = 'chat.update' as const) =>
      Array.from({ length: count }, async (_, channel) => {
        if (!(await allowances.take({ space: 'T1', method, priority }))) return;
        served.push({ priority, overran: !!limits.take('T1', method, `C${channel}`, Date.now()) });
      });
    const countOf = (priority: Priority) =>
      served.filter((each) => each.priority === priority).length;
    return { allowances, served, ask, countOf };
  }

  test.each([
    ['chat.postMessage', 3.7],
    ['chat.update', 24],
  ])('gives 1,000 channels %s within %d minutes, and no 429', async (method, minutes) => {
    const { ask, served } = open();
    ask(1000, 'scheduled', method as never);
    await vi.advanceTimersByTimeAsync(minutes * MINUTE);
    expect([served.length, served.some(({ overran }) => overran)]).toEqual([1000, false]);
  });

  test('serves players at once behind a long queue, and other workspaces too', async () => {
    const { ask, allowances, countOf } = open();
    ask(1000, 'scheduled');
    await vi.advanceTimersByTimeAsync(MINUTE);
    ask(2, 'normal');
    ask(3, 'urgent');
    await vi.advanceTimersByTimeAsync(0);
    expect([countOf('normal'), countOf('urgent')]).toEqual([2, 3]);
    expect(allowances.tryTake({ space: 'T2', method: 'chat.update', priority: 'spare' })).toBe(
      true,
    );
  });

  test('serves a typed move before the pictures that were waiting', async () => {
    const { ask, allowances } = open();
    ask(1000, 'high');
    for (let moves = 0; moves < 8; moves++) {
      await vi.advanceTimersByTimeAsync(1000);
      const claim = { space: 'T1', method: 'chat.update', priority: 'urgent' } as const;
      const granted = allowances.take(claim, { patienceMs: 2000 });
      await vi.advanceTimersByTimeAsync(2000);
      expect(await granted).toBe(true);
    }
  });

  test('leaves standings a few turns while players could use it all', async () => {
    const { ask, countOf, served } = open();
    ask(1000, 'normal');
    ask(1000, 'scheduled');
    await vi.advanceTimersByTimeAsync(5 * MINUTE);
    expect(countOf('scheduled')).toBeGreaterThan(10);
    expect(countOf('normal')).toBeGreaterThan(8 * countOf('scheduled'));
    expect(served.some(({ overran }) => overran)).toBe(false);
  });
});

test('a crowd of edits holds up no post, click or picture, and each is made once', async () => {
  const { launch, world, count, last } = await setStage();
  // The allowance is refilled only when the test moves this clock.
  let now = 0;
  world.now = () => now + 1;
  const bot = await launch(SOCKET, { ...fastTimer(500), now: () => now });
  const { adapter } = bot;
  const posts = Array.from({ length: 20 }, () => {
    const { channel, ts } = world.post(world.addChannel(world.nextId('C')).id, {
      text: '',
      blocks: [],
    });
    return { channel, id: ts } satisfies MessageRef;
  });
  const close = (post: MessageRef, text: string) => adapter.edit(PLACE, post, note(text));
  const early = posts.slice(0, 6).map((post) => close(post, 'Closed'));
  for (const post of posts.slice(6)) {
    await expect(close(post, 'Nearly closed')).rejects.toThrow(Postponed);
    await expect(close(post, 'Closed')).rejects.toThrow(Postponed);
  }

  await adapter.post(PLACE, boardView(0), 'n');
  await bot.tap(last(), (chat) => chat.replace(boardView(1)));
  await until(() =>
    expect([textOf(last()).slice(0, 6), !!pictureOf(last())]).toEqual(['Move 1', true]),
  );
  await Promise.all(early.slice(0, 3));
  expect(count('chat.update')).toBe(3 + 1);

  world.messages.delete(posts[19]!.id);
  const ticking = setInterval(() => (now += 1500), 2);
  await adapter.idle();
  clearInterval(ticking);
  const outcomes = await Promise.all(posts.slice(6).map((post) => close(post, 'Closed')));
  expect(outcomes).toEqual([...Array(13).fill(undefined), { refused: 'message-gone' }]);
  expect([count('chat.update'), world.overruns]).toEqual([20 + 1, []]);
  expect(posts.slice(0, 19).map(({ id }) => textOf(world.messages.get(id)!))).toEqual(
    Array(19).fill('Closed'),
  );
});
