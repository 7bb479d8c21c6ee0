import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BOARD_PATH } from '../../src/app/contract/web.ts';
import { deal } from '../../src/engine/deal.ts';
import { openDiscord } from '../discord/surface.ts';
import { openSlack } from '../slack/surface.ts';
import { createBot } from '../support/bot.ts';
import { freePort } from '../support/free-port.ts';
import { Player } from '../support/player.ts';
import type { OpenSurface } from '../support/surface.ts';
import { linkIn, serveBoard } from '../web/setup.ts';
import { startBot } from './bot.ts';
import { launchChromium } from './chromium.ts';
import { DESKTOP, type LiveBoard, liveBoard, openLink, PHONE, STILL } from './live-board.ts';
import { visit } from './visitor.ts';

const DEAL = '617';

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** Deals a game through a platform's real client, and asks it for the link. */
async function linkThrough(openSurface: OpenSurface) {
  const port = await freePort();
  const bot = await createBot({ boardUrl: `http://127.0.0.1:${port}${BOARD_PATH}` });
  const surface = await openSurface(bot);
  onTestFinished(async () => {
    await surface.close();
    expect(bot.problems).toEqual([]);
  });
  await serveBoard(bot, { port });
  const ann = new Player({
    command: (name, options) => surface.command('Ann', name, options),
    click: (message, control) => surface.click('Ann', message, control),
    messages: () => surface.messages('Ann'),
  });
  const inChat = (await ann.run('new', { deal: DEAL })).main;
  const link = linkIn(await ann.press('Open board'));
  expect(JSON.stringify(await surface.messages('Bob'))).not.toContain(link.split('#')[1]);
  const answer = await bot.solver.solve(deal(BigInt(DEAL)), 'yukon');
  if (answer.verdict !== 'won') throw new Error('The deal has no known win');

  async function expectWin(board: LiveBoard): Promise<void> {
    await board.page.getByRole('heading', { name: 'You won!' }).waitFor();
    await expect.poll(async () => (await ann.reread(inChat)).text).toContain('You won');
  }
  return { link, line: answer.clicks, expectWin };
}

test('a game from Discord is won by mouse, and celebrated', async () => {
  const { link, line, expectWin } = await linkThrough(openDiscord);
  const board = await openLink(browser, link, { ...DESKTOP, ...STILL });
  await board.settled();
  expect(board.page.url()).not.toContain('#');
  expect(await board.violations()).toEqual([]);
  for (const move of line) {
    if (move === line.at(-1)) await board.page.emulateMedia({ reducedMotion: 'no-preference' });
    await board.settled();
    await board.drag(move);
  }
  await board.page.locator('.confetti').first().waitFor({ state: 'attached' });
  await expectWin(board);
});

test('a game from Slack is won by touch, with taps and drags in turn', async () => {
  const { link, line, expectWin } = await linkThrough(openSlack);
  const board = await openLink(browser, link, { ...PHONE, ...STILL });
  for (const [index, move] of line.entries()) {
    await board.settled();
    await (index % 2 ? board.swipe(move) : board.tap(move));
  }
  await expectWin(board);
  expect(board.page.url()).toBe(link);
  expect(await board.page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await board.violations()).toEqual([]);
});

test('a game is won by keyboard in a few keys a move, and is spoken', async () => {
  const { link, line, expectWin } = await linkThrough(openDiscord);
  const board = await openLink(browser, link, { ...DESKTOP, ...STILL });
  const { page } = board;
  let keys = 0;
  const press = (key: string) => (keys++, page.keyboard.press(key));
  await board.settled();
  await press('Tab');
  expect(await page.locator('.card:focus').getAttribute('aria-description')).toMatch(
    / of .* onto /,
  );

  for (const move of line) {
    await board.settled();
    const card = board.card(move.card);
    const column = await card.evaluate((face) => /\d/.exec(face.parentElement!.ariaLabel!)![0]);
    while (!(await card.evaluate((face) => face === document.activeElement))) await press(column);
    await press('Enter');
    if (await page.locator('.target:focus').count())
      await press(move.to === 'home' ? '0' : String(move.to + 1));
    if (move !== line[0]) continue;
    await expect.poll(() => board.text('speech')).toMatch(/^\w+ of \w+ (onto|home)/);
  }
  await expectWin(board);
  expect(keys / line.length).toBeLessThan(3);
  expect(await page.locator(':focus').getAttribute('id')).toBe('sheet');
});

test('the playground offers the live board at once', async () => {
  const { page } = await visit(browser, (await startBot()).url);
  await page.getByRole('button', { name: 'Open board' }).click();
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Play in the browser' }).click(),
  ]);
  const board = liveBoard(opened);
  await board.settled();
  await opened.keyboard.press('h');
  await expect.poll(() => board.text('speech')).toMatch(/Hint/);
  expect(await opened.locator('.hinted:focus').count()).toBe(1);
});
