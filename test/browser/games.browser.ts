import { afterAll, expect, it } from 'vitest';
import { startBot } from './bot.ts';
import { launchChromium } from './chromium.ts';
import { MOVE, PHONE, SMALL_PHONE, visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

it('deals a first-time visitor a game with one click', async () => {
  const me = await visit(browser, (await startBot()).url, SMALL_PHONE);
  const { y, height } = (await me.button('Open board').boundingBox())!;
  const frame = (await me.page.locator('main').boundingBox())!;
  expect(y + height, 'the ways in are on the first screen').toBeLessThan(frame.y + frame.height);
  await me.click('Play');
  expect(await me.latest()).toContain('winnable');
  expect(await me.pictureType()).toBe('image/png');
  expect(await me.overflowing()).toEqual([]);
});

it('plays a deal to the win on a small phone, in one steady message that fits, and replays it', async () => {
  const me = await visit(browser, (await startBot()).url, SMALL_PHONE);
  await me.type('/yukon new 617');
  const hint = me.button('Hint');
  const heights: number[] = [];
  const fits: boolean[] = [];
  while (await hint.isVisible()) {
    await me.painted();
    fits.push(await me.boardFits());
    await me.click('Hint');
    await me.painted();
    fits.push(await me.boardFits());
    heights.push((await hint.boundingBox())!.y);
    expect(await me.overflowing()).toEqual([]);
    await me.answered(() => me.page.locator('button.hint').click());
  }
  expect(await me.latest()).toContain('You won');
  expect(await me.newMessages()).toBe(1);
  expect(fits.filter(Boolean).length / fits.length).toBeGreaterThan(0.95);
  expect(Math.max(...heights) - Math.min(...heights), 'the Hint button moved').toBeLessThan(2);

  await me.click('Replay');
  expect(await me.pictureType()).toBe('image/gif');
  await me.type('stats');
  expect(await me.page.locator('img').last().getAttribute('alt')).toContain('Won: 1');
  expect(await me.pictureType()).toBe('image/png');
});

it('posts the daily to both players, keeps their boards apart and updates the standings', async () => {
  const { url } = await startBot();
  const ann = await visit(browser, url);
  const bob = await visit(browser, `${url}/#Bob`, PHONE);
  await bob.answeredElsewhere(() => ann.type('/yukon-admin daily 9am Berlin'));
  const post = ann.messages.filter({ hasNotText: 'Only you can see this' }).last();
  expect(await post.innerText()).not.toContain('Bob');

  await bob.click('Play');
  expect(await bob.latest()).toContain('Only you can see this');
  await bob.click('More');
  await bob.click('Give up');
  await bob.click('Yes, give up');
  await expect.poll(() => post.innerText()).toContain('Bob');
  expect(await ann.button('Share').count()).toBe(0);
});

it('shows a move at the shared table in the other tab', async () => {
  const { url } = await startBot();
  const ann = await visit(browser, url);
  const bob = await visit(browser, `${url}/#Bob`);
  await bob.answeredElsewhere(() => ann.click('Shared table'));
  const opening = await ann.board();
  await ann.answeredElsewhere(() => bob.click(MOVE));
  expect(await ann.latest()).toContain('Bob made the last move');
  expect(await ann.board()).toBe(await bob.board());
  expect(await ann.board()).not.toBe(opening);
});
