// How the page shows each part of a view, with a scripted app behind it.
import type { BrowserContextOptions } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { PLACE } from '../../adapters/playground/channel.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { pictured, scripted, text } from '../playground/scripted.ts';
import { launchChromium } from './chromium.ts';
import { PHONE, visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

async function show(view: View, device?: BrowserContextOptions) {
  const client = await scripted((conversation) => conversation.reply(view, 'public'));
  const me = await visit(browser, client.url, device);
  await me.type('anything');
  return { ...me, client };
}

it("speaks buttons in words, in Discord's colours and rows, and marks a hint by more", async () => {
  const me = await show({
    lines: [],
    controls: [
      [
        { id: 'a', label: '7♥ → 8♠', style: 'move', colour: 'red', spoken: 'Seven of hearts' },
        { id: 'b', label: '6♣ → 7♦', style: 'move', colour: 'black', spoken: 'Six of clubs' },
      ],
      [{ id: 'c', label: 'A♦ → home', style: 'hint', colour: 'red', spoken: 'Ace of diamonds' }],
      [{ id: 'd', label: 'Undo' }],
    ],
  });
  const look = (name: string) =>
    me.page.getByRole('button', { name, exact: true }).evaluate((button) => ({
      fill: getComputedStyle(button).backgroundColor,
      inks: new Set([button, ...button.children].map((each) => getComputedStyle(each).color)).size,
      underlined: getComputedStyle(button).textDecorationLine === 'underline',
      top: button.getBoundingClientRect().top,
    }));
  const names = ['Seven of hearts', 'Six of clubs', 'Ace of diamonds (suggested)', 'Undo'];
  const looks = await Promise.all(names.map(look));
  expect(looks).toMatchObject([
    { fill: 'rgb(216, 52, 57)', inks: 1, underlined: false },
    { fill: 'rgb(78, 80, 88)', inks: 1, underlined: false },
    { fill: 'rgb(36, 128, 70)', inks: 1, underlined: true },
    { fill: 'rgb(78, 80, 88)', inks: 1, underlined: false },
  ]);
  expect(new Set(looks.map(({ top }) => top)).size).toBe(3);
  expect(await me.violations()).toEqual([]);
});

it('speaks a text board in words, and keeps its suits legible in the dark', async () => {
  const me = await show(
    {
      lines: [['Before'], ['1: 8♠\uFE0F 7♥'], ['2: K♣'], ['After']],
      textPicture: { firstLine: 1, lineCount: 2, alt: 'Eight of spades' },
    },
    { colorScheme: 'dark' },
  );
  const spoken = await me.messages.last().ariaSnapshot();
  expect(spoken).toMatch(/Before[^]*img "Eight of spades"[^]*After/);
  expect(await me.page.getByRole('img', { name: 'Eight' }).innerText()).toMatch(
    /^1: 8♠ 7♥\s+2: K♣$/,
  );
  const spade = await me.page.getByText('8♠', { exact: true }).evaluate((card) => {
    const style = getComputedStyle(card);
    return [style.color, style.getPropertyValue('font-variant-emoji')];
  });
  expect(spade).toEqual(['rgb(233, 238, 234)', 'text']);
  expect(await me.violations()).toEqual([]);
});

it("isolates names, marks a message's language and tells the app the browser's", async () => {
  const me = await show(
    {
      lines: [[{ user: 'שלום' }, ' 12 ', { channel: 'yukon' }, ' ', { role: '<b>all</b>' }]],
      language: 'de',
    },
    { locale: 'de-AT' },
  );
  const names = await me.page.locator('[lang=de] bdi').allInnerTexts();
  expect(names).toEqual(['שלום', '#yukon', '@<b>all</b>']);
  expect(me.client.requests[0]!.locale).toBe('de-AT');
});

it('opens a link in a new tab, without a click for the app', async () => {
  const me = await show({
    lines: [],
    controls: [
      [
        { id: 'a', label: 'Icon', url: '/icon.svg' },
        { id: 'b', label: 'Script', url: 'javascript:void 0' },
      ],
    ],
  });
  const [tab] = await Promise.all([
    me.page.context().waitForEvent('page'),
    me.page.getByRole('link', { name: 'Icon' }).click(),
  ]);
  await tab.waitForURL(`${me.client.url}/icon.svg`);
  expect(await me.page.getByRole('link').count()).toBe(1);
  expect(me.client.requests).toHaveLength(1);
});

it('brings back a board that a typed line updates, and leaves the focus in the box', async () => {
  const client = await scripted((conversation) => conversation.update!(board, pictured('After')));
  const board = (await client.adapter.post(PLACE, pictured('Before'), '')) as MessageRef;
  for (let n = 0; n < 15; n++) await client.adapter.post(PLACE, text('Chatter'), '');
  const me = await visit(browser, client.url, { viewport: PHONE.viewport });
  await me.messages.last().scrollIntoViewIfNeeded();
  expect(await me.boardFits()).toBe(false);
  await me.type('7h 8s');
  await expect.poll(me.boardFits).toBe(true);
  expect(await me.box.and(me.page.locator(':focus')).count()).toBe(1);
});
