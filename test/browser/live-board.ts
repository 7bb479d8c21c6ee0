import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Move } from '../../src/engine/board.ts';
import type { Card } from '../../src/engine/cards.ts';
import { parseMove } from '../../src/engine/notation.ts';

export const DESKTOP = { viewport: { width: 1100, height: 680 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const STILL = { reducedMotion: 'reduce' } as const;

export const SCREENS = [
  [320, 568],
  [568, 320],
  [390, 750],
  [844, 370],
  [768, 1024],
  [1920, 1080],
] as const;

interface Point {
  x: number;
  y: number;
}

/** Opens a link in a browser of its own. The test fails if the page throws or breaks its policy. */
export async function openLink(browser: Browser, link: string, device: BrowserContextOptions) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (entry) => {
    // The browser itself reports each try at a server that is down.
    if (entry.type() === 'error' && !/WebSocket|ERR_/.test(entry.text())) errors.push(entry.text());
  });
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(link).origin) errors.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(link);
  return liveBoard(page);
}

export type LiveBoard = ReturnType<typeof liveBoard>;

export function liveBoard(page: Page) {
  const card = (which: Card) =>
    page.locator(`button[aria-label="${wordsFor().cards.spoken(which)}"]`);
  const pile = (to: Move['to']) =>
    page.locator(to === 'home' ? '#foundations' : `.column:nth-child(${to + 1})`);
  const moveOf = (move: Move | string) => (typeof move === 'string' ? parseMove(move)! : move);

  /** Waits until the last act has been answered, and the cards have stopped. */
  const settled = () =>
    page.locator('#table[aria-busy=false]').evaluate(async (table) => {
      const cards = [...table.querySelectorAll('.card')];
      await Promise.allSettled(
        cards.flatMap((each) => each.getAnimations()).map(({ finished }) => finished),
      );
    });

  /** A point on the strip that shows, even if the card is covered. */
  async function pointOn(part: Locator): Promise<Point> {
    const { x, y, width } = (await part.boundingBox())!;
    return { x: x + width / 2, y: y + 6 };
  }

  async function ends(wanted: Move | string): Promise<[Point, Point]> {
    const move = moveOf(wanted);
    const end = await pointOn(pile(move.to));
    // Well off the middle, and nowhere near the pile's last card.
    return [await pointOn(card(move.card)), { x: end.x + 9, y: end.y + 14 }];
  }

  return {
    page,
    card,
    pile,
    settled,
    pointOn,
    text: (id: 'facts' | 'message' | 'speech' | 'banner' | 'sheet' | 'door') =>
      page.locator(`#${id}`).textContent(),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    holds: async (wanted: Move | string) => {
      const move = moveOf(wanted);
      return (await pile(move.to).locator(`[data-card="${move.card}"]`).count()) === 1;
    },
    violations: async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`);
    },

    async drag(move: Move | string) {
      const [from, to] = await ends(move);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    },

    async swipe(move: Move | string) {
      const [from, to] = await ends(move);
      const finger = await page.context().newCDPSession(page);
      await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
      await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
      await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await finger.detach();
    },

    /** Taps the card, and its target if it has more than one. */
    async tap(move: Move) {
      const { x, y } = await pointOn(card(move.card));
      await page.touchscreen.tap(x, y);
      if (await page.locator('.target:visible').count())
        await pile(move.to).locator('.target:visible').tap();
    },
  };
}
