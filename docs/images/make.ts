// Makes the pictures in this folder from the built bot: npm run pictures
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { drawBoard } from '../../render/index.ts';
import { launchChromium } from '../../test/browser/chromium.ts';
import { playedScenes } from '../../test/render/scenes.ts';

const YUKON = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));
const FONT = new URL(
  import.meta
    .resolve('@expo-google-fonts/barlow-semi-condensed/600SemiBold/BarlowSemiCondensed_600SemiBold.ttf'),
);
const PHONE = { width: 360, height: 640 };
const POSTER = { width: 1260, height: 770 };
const DESKTOP = { width: 1000, height: 560 };

function save(name: string, picture: Uint8Array): void {
  writeFileSync(new URL(name, import.meta.url), picture);
}

async function photograph(page: Page, scale: number): Promise<Buffer> {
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
  return Buffer.from(data, 'base64');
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
  };
}

async function photographGame(page: Page): Promise<{ chat: Buffer; live: Buffer }> {
  const player = chatOn(page);
  await player.type('/yukon new 617');
  await player.followHints(6);
  await player.click('Hint');
  const chat = await photograph(page, 2);

  await player.click('Open board');
  const link = await page.getByRole('link').last().getAttribute('href');
  const board = await page.context().newPage();
  await board.goto(new URL(link!, page.url()).href);
  await board.locator('#table[aria-busy=false]').waitFor();
  await board.setViewportSize(DESKTOP);
  save('live-desktop.webp', await photograph(board, 1.5));

  await board.setViewportSize(PHONE);
  await board.keyboard.press('h');
  const { x, y } = (await board.locator('.hinted').first().boundingBox())!;
  await board.mouse.move(x + 20, y + 6);
  await board.mouse.down();
  await board.mouse.move(PHONE.width / 2, PHONE.height / 2, { steps: 4 });
  const live = await photograph(board, 2);
  await board.close();
  return { chat, live };
}

async function photographPuzzle(page: Page): Promise<Buffer> {
  await chatOn(page).type('/yukon puzzle');
  return photograph(page, 2);
}

/** Lays phones side by side on green felt, each under its caption. */
async function poster(page: Page, phones: Record<string, Buffer>): Promise<Buffer> {
  const figures = Object.entries(phones).map(
    ([caption, picture]) =>
      `<div>${caption}<img src="data:image/webp;base64,${picture.toString('base64')}"></div>`,
  );
  await page.setViewportSize(POSTER);
  await page.setContent(`<style>
    @font-face { font-family: cards; src: url(data:font/ttf;base64,${readFileSync(FONT, 'base64')}) }
    body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0;
      background: radial-gradient(#1d7a50, #0b3d28); color: #ffd04d; font: 32px cards; text-align: center }
    img { display: block; width: ${PHONE.width}px; margin-top: 16px; border: 7px solid #08140f;
      border-radius: 26px; box-shadow: 0 10px 30px #0007 }
  </style>${figures.join('')}`);
  return photograph(page, 1.25);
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
  const { chat, live } = await photographGame(page);
  const phones = {
    'Solve a quick puzzle': await photographPuzzle(page),
    'Play a game with a coach': chat,
    'Or drag the cards': live,
  };
  save('yukon.webp', await poster(await context.newPage(), phones));
} finally {
  await browser.close();
  bot.kill();
  await stopped;
  rmSync(folder, { recursive: true });
}
