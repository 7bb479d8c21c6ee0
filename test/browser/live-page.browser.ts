import type { Browser, WebSocketRoute } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DECK } from '../../src/engine/cards.ts';
import { formatCard, parseMove } from '../../src/engine/notation.ts';
import { serveBoard, setUpWeb } from '../web/setup.ts';
import { launchChromium } from './chromium.ts';
import { DESKTOP, openLink, PHONE, SCREENS, STILL } from './live-board.ts';

/** In deal 617, the Three of clubs can go on the Four of hearts, and the Six of clubs nowhere. */
const LEGAL = '3C>7';
const ILLEGAL = '6C>2';

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

async function dealt(device: object = { ...DESKTOP, ...STILL }) {
  const bot = await setUpWeb();
  await bot.ann.run('new', { deal: '617' });
  const link = await bot.linkFor(bot.ann);
  const board = await openLink(browser, link, device);
  await board.settled();
  return { ...bot, board, link, page: board.page };
}

/** A position with these face-up columns, and all other cards face down under the last one. */
function positionOf(...columns: string[]): string {
  const rest = DECK.map(formatCard).filter((card) => !columns.join(' ').includes(card));
  return [...columns.slice(0, -1), `${rest.join(' ').toLowerCase()} ${columns.at(-1)}`].join(' / ');
}

test('a 25-card column is readable and the board fits, on every screen', async () => {
  const { ann, startFrom, linkFor } = await setUpWeb();
  const tall = DECK.slice(8, 33).map(formatCard).join(' ');
  await startFrom(positionOf(tall, 'KS', 'KH', 'QS', 'QH', 'JS', 'KD'));
  const { page, settled } = await openLink(browser, await linkFor(ann), { ...PHONE, ...STILL });
  await settled();
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const faults = () =>
      page.evaluate(() => {
        const parts = [...document.querySelectorAll('.card, .slot, #tools button, h1, #message')];
        const outside = parts.filter((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
        });
        const cramped = [...document.querySelectorAll('.column button.card')].filter((card) => {
          const { left, top } = card.getBoundingClientRect();
          return document.elementFromPoint(left + 15, top + 10) !== card;
        });
        return [...outside, ...cramped].map((part) => part.ariaLabel ?? part.outerHTML);
      });
    await expect.poll(faults, { message: `${width}×${height}`, timeout: 10_000 }).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});

test('a card with two moves shows both, and goes to the one that is tapped', async () => {
  const { ann, startFrom, linkFor } = await setUpWeb();
  await startFrom(positionOf('8S', '7H KD', '8C', 'QS', 'QH', 'JS', 'KH'));
  const board = await openLink(browser, await linkFor(ann), { ...PHONE, ...STILL });
  for (const [move, name] of [
    ['7H>3', 'Seven of hearts onto Eight of clubs'],
    ['7H>1', 'Seven of hearts onto Eight of spades'],
  ] as const) {
    await board.settled();
    await board.card(parseMove(move)!.card).tap();
    expect(await board.page.locator('.target:visible').count()).toBe(2);
    await board.button(name).tap();
    await board.settled();
    expect(await board.holds(move)).toBe(true);
    await board.button('Undo').tap();
  }
});

test('an illegal drop goes back and is explained, and a card in flight can be caught', async () => {
  const { board, page } = await dealt(DESKTOP);
  const six = board.card(parseMove(ILLEGAL)!.card);
  const place = await six.boundingBox();
  await board.drag(ILLEGAL);
  await expect.poll(() => board.text('message')).toMatch(/6♣.*J♥/);
  await board.settled();
  expect(await six.boundingBox()).toEqual(place);

  // Slowed down, so that the second drag is sure to meet the first one's glide.
  const timeline = await page.context().newCDPSession(page);
  await timeline.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await board.drag('3C>1');
  await board.drag(LEGAL);
  await timeline.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect.poll(() => board.text('facts')).toContain('1 move');
  expect(await board.holds(LEGAL)).toBe(true);
  expect(await page.locator('.held').count()).toBe(0);
});

test('a move shows before it is answered, is put right, and survives a lost answer', async () => {
  const { board, page, ann } = await dealt();
  const line = { held: [] as (() => void)[], isHolding: false, sockets: [] as WebSocketRoute[] };
  await page.routeWebSocket(/play/, (socket) => {
    line.sockets.push(socket);
    socket.connectToServer().onMessage((message) => {
      if (line.isHolding) line.held.push(() => socket.send(message));
      else socket.send(message);
    });
  });
  await page.reload();
  await board.settled();

  line.isHolding = true;
  await ann.run('move', { moves: 'hint' });
  await board.drag(LEGAL);
  expect(await board.holds(LEGAL)).toBe(true);
  await expect.poll(() => line.held.length).toBeGreaterThan(1);
  line.isHolding = false;
  for (const send of line.held.splice(0)) send();
  await expect.poll(() => board.text('message')).toContain('moved on');
  expect(await board.holds(LEGAL)).toBe(false);

  line.isHolding = true;
  await board.drag(LEGAL);
  await expect.poll(() => line.held.length).toBe(1);
  line.isHolding = false;
  await line.sockets[0]!.close();
  await board.settled();
  expect(await board.text('facts')).toContain('1 move');
  expect(await board.text('message')).not.toContain('moved on');
});

test('offline it says so, and plays the waiting move once the bot is back', async () => {
  const bot = await dealt();
  const { board, page, ann, url, clock } = bot;
  await bot.stop();
  await expect.poll(() => board.text('banner')).toContain('offline');
  await board.drag(LEGAL);
  expect(await board.holds(LEGAL)).toBe(true);
  clock.now += 3_600_000;
  await serveBoard(bot, { port: Number(new URL(url).port) });
  await expect.poll(() => board.text('facts')).toContain('1 move');
  expect(await board.text('banner')).toBe('');
  expect((await ann.run('board')).text).toContain('1 move');

  clock.now += 24 * 3_600_000;
  await page.reload();
  await expect.poll(() => board.text('door')).toContain('/yukon open');
  expect(await board.violations()).toEqual([]);
});

test('a button that is pressed offline says so, and does nothing later', async () => {
  const bot = await dealt();
  const { board, url } = bot;
  await board.drag(LEGAL);
  await board.button('More').click();
  await board.button('Give up').click();
  await board.button('Challenge').waitFor();
  const posts = bot.chat.room().length;
  await bot.stop();
  await expect.poll(() => board.text('banner')).not.toBe('');
  for (const name of ['Challenge', 'Play on']) {
    await board.button(name).click();
    expect(await board.page.getByText('That needs the connection').first().isVisible()).toBe(true);
  }
  await serveBoard(bot, { port: Number(new URL(url).port) });
  await expect.poll(() => board.text('banner')).toBe('');
  await board.settled();
  expect(await board.text('message')).not.toContain('connection');
  expect(await board.text('sheet')).toContain('Game over');
  expect(bot.chat.room().length).toBe(posts);
});

test('a share that the connection cut off is not sent twice, and says so', async () => {
  const { board, page } = await dealt();
  let shares = 0;
  await page.routeWebSocket(/play/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const { choice } = JSON.parse(message as string);
      if (!choice?.offer || choice.offer.startsWith('give-up')) return server.send(message);
      shares++;
      void socket.close();
    });
  });
  await page.reload();
  await board.settled();
  await board.drag(LEGAL);
  await board.button('More').click();
  await board.button('Give up').click();
  await board.button('Challenge').click();
  await expect.poll(() => board.text('message')).toContain('If nothing happened, try again');
  expect(shares).toBe(1);
});

test('a mistyped link is not called expired', async () => {
  const { ann, linkFor } = await setUpWeb();
  const board = await openLink(browser, (await linkFor(ann)).slice(0, -1), PHONE);
  await expect.poll(() => board.text('door')).toMatch(/copied wrongly.*\/yukon open/);
  expect(await board.text('door')).not.toContain('expired');
});

test("another player's move arrives with their name, as text", async () => {
  const { ann, bob, chat, open, linkFor } = await setUpWeb();
  const name = '<img src=x onerror=alert(1)>';
  Object.assign(chat, { namesOf: async () => new Map([['Bob', name]]) });
  await bob.run('table');
  const board = await openLink(browser, await linkFor(ann), { ...PHONE, ...STILL });
  await board.settled();
  await (await open(bob)).move();
  await expect.poll(() => board.text('message')).toContain(`${name} played`);
  expect(await board.text('speech')).toContain(`${name} played`);
});

test('the menu, the help and the review are accessible', async () => {
  const { board, page } = await dealt({ ...PHONE, ...STILL });
  await board.swipe(LEGAL);
  await board.button('More').tap();
  await board.button('How to play').tap();
  expect(await board.violations()).toEqual([]);
  await page.keyboard.press('Escape');
  await board.button('More').tap();
  await board.button('Give up').tap();
  await board.button('Review').tap();
  await page.locator('#sheet').getByRole('img').waitFor();
  expect(await board.violations()).toEqual([]);
  await board.button('Close').tap();
  await board.button('Play on').tap();
  await page.locator('#sheet').waitFor({ state: 'hidden' });
  expect(await board.holds(LEGAL)).toBe(true);
});

test('cards without artwork show their signs', async () => {
  const { board, page } = await dealt();
  await page.route(/cards-classic/, (route) => route.abort());
  await page.reload();
  const six = board.card(parseMove(ILLEGAL)!.card);
  await expect
    .poll(() => six.evaluate((card) => getComputedStyle(card, '::before').content))
    .toBe('"6♣"');
});

test('cards show their signs only until slow artwork arrives', async () => {
  const { board, page } = await dealt();
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/cards-classic/, (route) => released.then(() => route.continue()));
  await page.reload({ waitUntil: 'domcontentloaded' });
  const six = board.card(parseMove(ILLEGAL)!.card);
  const sign = () => six.evaluate((card) => getComputedStyle(card, '::before').content);
  await expect.poll(sign).toBe('"6♣"');
  release();
  await expect.poll(sign).not.toBe('"6♣"');
});
