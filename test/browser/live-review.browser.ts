import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { trap } from '../support/fixtures.ts';
import { coachLabels, playUntilOffered } from '../support/lines.ts';
import { setUpWeb } from '../web/setup.ts';
import { launchChromium } from './chromium.ts';
import { DESKTOP, openLink, PHONE, STILL } from './live-board.ts';

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** The review of deal 21, which move 14 lost. */
async function reviewed(device: BrowserContextOptions) {
  const { ann, linkFor } = await setUpWeb();
  await ann.run('new', { deal: '21' });
  await ann.run('move', { moves: `${trap('21').line.join(' ')}, 2s home` });
  await ann.giveUp();
  const board = await openLink(browser, await linkFor(ann), { ...device, ...STILL });
  await board.button('Review').click();
  const step = () => board.page.locator('.stepper').textContent();
  await expect.poll(step).toBe('Move 14 of 14');
  return { ...board, step };
}

test('a finger steps through a review by its buttons, its chart and its pins', async () => {
  const { page, button, step, text, violations } = await reviewed(PHONE);
  expect(await violations()).toEqual([]);
  await button('Previous move').tap();
  expect(await step()).toBe('Move 13 of 14');

  const { x, y, width } = (await page.locator('.plot').boundingBox())!;
  await page.touchscreen.tap(x + width / 14, y + 2);
  expect(await step()).toBe('Move 2 of 14');
  expect(await text('sheet')).toMatch(/You played \S+ → \S+ \(\d+%\)/);
  const best = page.getByRole('group', { name: 'Best moves' }).getByRole('button');
  expect(await best.count()).toBe(3);
  await best.last().tap();
  const marked = await page.locator('.hinted').getAttribute('aria-label');
  expect(await best.last().getAttribute('aria-label')).toMatch(new RegExp(`^${marked} .*\\d%$`));

  await page.getByRole('button', { name: /Move 14: / }).tap();
  expect(await step()).toBe('Move 14 of 14');
  await button('Previous move').tap();
  await button('Play on from here').tap();
  await expect.poll(() => text('facts')).toContain('12 moves');
});

test('so does a keyboard, and each step is spoken', async () => {
  const { page, step, text } = await reviewed(DESKTOP);
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  expect(await text('speech')).toMatch(/^Move 2 of 14You played \w+ of \w+ /);
  const slider = page.getByRole('slider', { name: 'Chance of winning' });
  await slider.press('ArrowUp');
  expect(await slider.getAttribute('aria-valuetext')).toMatch(/^Move 3 of 14, \d+%$/);
  await page.getByRole('button', { name: /Move 14: / }).press('Enter');
  expect(await step()).toBe('Move 14 of 14');
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'Game over' }).waitFor();
});

test('Show me plays the better line until a card turns, and a step ends it', async () => {
  const { page, button, text } = await reviewed(PHONE);
  const backs = () => page.locator('.card.back').count();
  const before = await backs();
  await button('Show me').tap();
  expect(await text('sheet')).toMatch(/That turns up/);
  await expect.poll(backs).toBeLessThan(before);
  await button('Next move').tap();
  expect(await backs()).toBe(before);
});

test('a game is played out, and then practised from its review', async () => {
  const { ann, linkFor } = await setUpWeb();
  await ann.run('new', { deal: '617' });
  await playUntilOffered(ann, await coachLabels('617'), 'Play it out');
  const { page, button, text } = await openLink(browser, await linkFor(ann), {
    ...PHONE,
    ...STILL,
  });
  await button('Play it out').tap();
  await page.getByRole('heading', { name: 'You won!' }).waitFor();
  const result = await text('sheet');
  expect(result).not.toContain('assisted');

  await button('Review').tap();
  await page.getByRole('slider').press('End');
  await button('Previous move').tap();
  expect(await text('sheet')).toContain('The coach chose');
  await page.getByRole('slider').press('Home');
  await button('Play on from here').tap();
  await expect.poll(() => text('facts')).toContain('practice');
  await button('End practice').tap();
  await expect.poll(() => text('sheet')).toBe(result);
});
