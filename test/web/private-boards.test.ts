import { describe, expect, onTestFinished, test } from 'vitest';
import { BOARD_PATH } from '../../src/app/contract/web.ts';
import { REQUEST_LIFETIME_MS } from '../../src/app/play/private-boards.ts';
import { openDiscord } from '../discord/surface.ts';
import { openPlayground } from '../playground/surface.ts';
import { openSlack } from '../slack/surface.ts';
import { createBot } from '../support/bot.ts';
import { Player } from '../support/player.ts';
import type { OpenSurface } from '../support/surface.ts';
import { Page } from './page.ts';
import { linkIn, serveBoard, setUpWeb } from './setup.ts';

const ORIGIN = 'https://yukon.example';

/** Opens a daily's text board, which is ephemeral on every platform, and from it the live board. */
async function openDaily(openSurface: OpenSurface) {
  const bot = await createBot({ boardUrl: ORIGIN + BOARD_PATH });
  const surface = await openSurface(bot);
  onTestFinished(async () => {
    await surface.close();
    expect(bot.problems).toEqual([]);
  });
  const { url } = await serveBoard(bot, { limits: { pauseMs: 0 } });
  const ann = new Player({
    command: (name, options) => surface.command('Ann', name, options),
    click: (message, control) => surface.click('Ann', message, control),
    messages: () => surface.messages('Ann'),
  });
  await ann.run('settings');
  await ann.press('Use text board');
  const board = (await ann.run('daily')).main;
  const page = await Page.open(linkIn(await ann.press('Open board')).replace(ORIGIN, url));
  return { page, inChat: async () => (await ann.reread(board)).text };
}

describe.each([
  ['Discord', openDiscord],
  ['Slack', openSlack],
  ['the playground', openPlayground],
])('a private board in %s', (name, openSurface) => {
  test('catches up when the player leaves, however often they paused', async () => {
    const { page, inChat } = await openDaily(openSurface);
    await page.move();
    if (name !== 'Slack') await expect.poll(inChat, { timeout: 10_000 }).toContain('1 move');
    for (let pause = 0; pause < 3; pause++) {
      await page.press('Undo');
      await page.press('Redo');
    }
    await page.close();
    await expect.poll(inChat, { timeout: 10_000 }).toContain('4 moves');
  });

  test('catches up when the game ends', async () => {
    const { page, inChat } = await openDaily(openSurface);
    const { offers } = await page.press('Give up');
    await page.act({ offer: offers![0]!.id });
    await expect.poll(inChat, { timeout: 10_000 }).toMatch(/gave up/i);
  });
});

test('a click that has expired rewrites nothing', async () => {
  const { ann, url, clock, stop } = await setUpWeb();
  const board = (await ann.run('daily')).main;
  const page = await Page.open(url + linkIn(await ann.press('Open board')));
  clock.now += REQUEST_LIFETIME_MS;
  await page.move();
  await stop();
  expect((await ann.reread(board)).text).toBe(board.text);
});
