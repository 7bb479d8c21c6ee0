// Makes the pictures in this folder from the built bot: npm run pictures
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { drawBoard } from '../../render/index.ts';
import { launchChromium } from '../../test/browser/chromium.ts';
import { playedScenes } from '../../test/render/scenes.ts';

const YUKON = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));
const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1000, height: 560 };

function save(name: string, picture: Uint8Array): void {
  writeFileSync(new URL(name, import.meta.url), picture);
}

async function photograph(page: Page, name: string, scale: number): Promise<void> {
  await page.evaluate(() =>
    Promise.allSettled([...document.images].slice(-3).map((image) => image.decode())),
  );
  await page.waitForTimeout(500);
  // Playwright's own screenshots cannot be WebP, which is a fraction of the size.
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 85,
    clip: { x: 0, y: 0, ...page.viewportSize()!, scale },
  });
  save(`${name}.webp`, Buffer.from(data, 'base64'));
}

/** The playground's chat, as one player sees it. */
function chatOn(page: Page) {
  const button = (name: string) =>
    page.getByRole('article').last().getByRole('button', { name, exact: true });
  async function answered(act: () => Promise<void>): Promise<void> {
    const shown = (): string =>
      [...document.querySelectorAll('article')].map((each) => each.dataset.revision).join();
    const before = await page.evaluate(shown);
    await Promise.all([page.waitForResponse(/\/(say|click)$/), act()]);
    while ((await page.evaluate(shown)) === before) await page.waitForTimeout(20);
  }
  const click = (name: string) => answered(() => button(name).dispatchEvent('click'));
  return {
    click,
    async type(text: string): Promise<void> {
      await page.fill('#command', text);
      await answered(() => page.press('#command', 'Enter'));
    },
    async followHints(moves: number): Promise<void> {
      for (let move = 0; move < moves; move++) {
        await click('Hint');
        await answered(() => page.locator('button.hint').last().dispatchEvent('click'));
      }
    },
    async playFirstMoves(moves: number): Promise<void> {
      const first = page.getByRole('article').last().locator('button', { hasText: '→' }).first();
      for (let move = 0; move < moves && (await first.count()) > 0; move++)
        await answered(() => first.dispatchEvent('click'));
    },
  };
}

async function photographGame(page: Page): Promise<void> {
  const chat = chatOn(page);
  await chat.type('/yukon new 617');
  await chat.followHints(6);
  await chat.click('Hint');
  await photograph(page, 'chat', 2);

  await chat.click('Open board');
  const link = await page.getByRole('link').last().getAttribute('href');
  const board = await page.context().newPage();
  await board.goto(new URL(link!, page.url()).href);
  await board.locator('#table[aria-busy=false]').waitFor();
  await board.setViewportSize(DESKTOP);
  await photograph(board, 'live-desktop', 1.5);

  await board.setViewportSize(PHONE);
  await board.keyboard.press('h');
  const { x, y } = (await board.locator('.hinted').first().boundingBox())!;
  await board.mouse.move(x + 20, y + 6);
  await board.mouse.down();
  await board.mouse.move(PHONE.width / 2, PHONE.height / 2, { steps: 4 });
  await photograph(board, 'live-phone', 2);
  await board.close();
}

async function photographDaily(page: Page): Promise<void> {
  const chat = chatOn(page);
  await chat.type('/yukon-admin daily 9am Berlin');
  for (const [player, moves] of [
    ['Bob', 4],
    ['Ann', 12],
  ] as const) {
    await page.getByRole('radio', { name: player }).check();
    await page.locator('[role=log][aria-busy=false]').waitFor();
    await chat.type('/yukon daily');
    await chat.playFirstMoves(moves);
    for (const name of ['More', 'Give up', 'Yes, give up']) await chat.click(name);
  }
  const post = page.getByRole('article').filter({ hasText: /Ann.*Bob|Bob.*Ann/s });
  await post.first().evaluate((message) => message.scrollIntoView());
  await photograph(page, 'daily', 2);
}

save('board.png', drawBoard(playedScenes(11, 30).at(-1)!));

// With its own folder and environment, the bot cannot pick up a developer's tokens or games.
const folder = mkdtempSync(join(tmpdir(), 'yukon-pictures-'));
const browser = await launchChromium();
const bot = spawn(process.execPath, [YUKON, 'start'], {
  cwd: folder,
  env: { PORT: '0', STORE_URL: 'sqlite://yukon.sqlite' },
});
const stopped = once(bot, 'exit');
try {
  let url: string | undefined;
  for await (const line of createInterface({ input: bot.stdout })) {
    url = /Play Yukon at (\S+)/.exec(line)?.[1];
    if (url) break;
  }
  if (!url) throw new Error('The bot did not start');
  const context = await browser.newContext({ viewport: PHONE, reducedMotion: 'reduce' });
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole('article').waitFor();
  await photographGame(page);
  await photographDaily(page);
} finally {
  await browser.close();
  bot.kill();
  await stopped;
  rmSync(folder, { recursive: true });
}
