import { afterAll, expect, it } from 'vitest';
import { startBot } from './bot.ts';
import { launchChromium } from './chromium.ts';
import { MOVE, SMALL_PHONE, visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

it('moves the focus to a new board, to the hinted move and back, and never to Restart', async () => {
  const me = await visit(browser, (await startBot()).url);
  const { keyboard } = me.page;
  await me.type('new 617');
  expect(await me.messages.last().and(me.page.locator(':focus')).count()).toBe(1);
  await keyboard.press('Tab');
  expect(await me.focused()).toMatch(MOVE);

  await me.button('Hint').focus();
  for (let move = 0; move < 3; move++) {
    await me.press('Enter');
    expect(await me.focused()).toBe(await me.page.locator('.hint').innerText());
    await me.press('Enter');
    expect(await me.focused()).toBe('Hint');
  }

  await me.button('More').focus();
  await me.press('Enter');
  expect(await me.focused()).toBe('Back');
  await me.press('Enter');
  expect(await me.focused()).toBe('More');

  await keyboard.type('/yukon help');
  expect(await me.box.inputValue()).toBe('/yukon help');
});

it.each(['light', 'dark'] as const)(
  'gives axe nothing to find in a %s theme',
  async (colorScheme) => {
    const me = await visit(browser, (await startBot()).url, { ...SMALL_PHONE, colorScheme });
    await me.type('settings');
    await me.type('new 617');
    await me.click(MOVE);
    await me.click('Hint');
    await me.box.fill('/');
    await me.page.getByRole('option').first().waitFor();
    expect(await me.violations()).toEqual([]);
  },
);
