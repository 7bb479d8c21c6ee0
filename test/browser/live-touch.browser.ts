import { setTimeout } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DOUBLE_TAP } from '../../adapters/web/page/double-tap.ts';
import { parseMove } from '../../src/engine/notation.ts';
import { setUpWeb } from '../web/setup.ts';
import { launchChromium } from './chromium.ts';
import { DESKTOP, type LiveBoard, openLink, PHONE, STILL } from './live-board.ts';

/** In deal 1, the card that this move uncovers has one move too. */
const MOVE = '5C>7';
const FIVE = parseMove(MOVE)!.card;

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function dealt(device: object) {
  const { ann, linkFor } = await setUpWeb();
  await ann.run('new', { deal: '1' });
  const board = await openLink(browser, await linkFor(ann), { ...device, ...STILL });
  await board.settled();
  return board;
}

/** Touches the screen with its own timestamps, so that a busy machine cannot slow the fingers. */
async function fingers({ page }: LiveBoard) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  const touch = (type, touchPoints: object[], ms: number) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: touchPoints as any,
      timestamp: (start + ms) / 1000,
    });
  const tap = async (point: object, ms: number) => {
    await touch('touchStart', [point], ms);
    await touch('touchEnd', [], ms + 20);
  };
  return { touch, tap };
}

test('a double tap plays one move, and a later tap another', async () => {
  const board = await dealt(PHONE);
  const point = await board.pointOn(board.card(FIVE));
  const { tap } = await fingers(board);
  await tap(point, 0);
  await expect.poll(() => board.text('facts')).toContain('1 move');
  await tap(point, 220);
  await board.settled();
  expect(await board.text('facts')).toContain('1 move');

  await tap(point, DOUBLE_TAP.ms + 100);
  await expect.poll(() => board.text('facts')).toContain('2 moves');

  const undo = await board.pointOn(board.button('Undo'));
  for (const ms of [1000, 1150]) await tap(undo, ms);
  await expect.poll(() => board.button('Undo').getAttribute('aria-disabled')).toBe('true');
});

test('a double tap on More leaves the menu open', async () => {
  const board = await dealt(PHONE);
  const point = await board.pointOn(board.button('More'));
  const { tap } = await fingers(board);
  await tap(point, 0);
  await board.button('How to play').waitFor();
  await tap(point, 220);
  await setTimeout(200);
  expect(await board.button('How to play').isVisible()).toBe(true);
});

test('a pinch that starts on a card zooms, and plays nothing', async () => {
  const board = await dealt(PHONE);
  const from = await board.pointOn(board.card(FIVE));
  const { touch } = await fingers(board);
  const to = await board.pointOn(board.pile(parseMove(MOVE)!.to));
  const towards = Math.sign(to.x - from.x);
  const spread = (share: number) => [
    { id: 0, x: from.x + share * (to.x - from.x), y: from.y },
    { id: 1, x: from.x - towards * 10, y: from.y + 40 + share * 150 },
  ];
  await touch('touchStart', spread(0).slice(0, 1), 0);
  await touch('touchStart', spread(0), 20);
  for (let step = 1; step <= 10; step++)
    await touch('touchMove', spread(step / 10), 20 + step * 20);
  await touch('touchEnd', [], 300);

  await expect.poll(() => board.page.evaluate(() => visualViewport!.scale)).toBeGreaterThan(1.2);
  await board.settled();
  expect(await board.holds(MOVE)).toBe(false);
  expect(await board.page.locator('.held').count()).toBe(0);
});

test('a right click cancels a drag', async () => {
  const board = await dealt(DESKTOP);
  const { mouse } = board.page;
  const from = await board.pointOn(board.card(FIVE));
  const to = await board.pointOn(board.pile(parseMove(MOVE)!.to));
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y + 20, { steps: 2 });
  await board.page.locator('.held').first().waitFor();
  await mouse.down({ button: 'right' });
  await mouse.up({ button: 'right' });
  await mouse.up();
  await board.settled();
  expect(await board.holds(MOVE)).toBe(false);

  await board.drag(MOVE);
  await expect.poll(() => board.text('facts')).toContain('1 move');
});
