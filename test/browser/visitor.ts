import { AxeBuilder } from '@axe-core/playwright';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { Player } from '../../adapters/playground/protocol.ts';

export const PHONE = { viewport: { width: 330, height: 680 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const MOVE = /→/;

export type Visitor = Awaited<ReturnType<typeof visit>>;

/** Opens the page as a new visitor. The test fails if the page logs an error that is left unread. */
export async function visit(
  browser: Browser,
  url: string,
  device: BrowserContextOptions = DESKTOP,
) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('console', (entry) => entry.type() === 'error' && errors.push(entry.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });

  const messages = page.getByRole('article');
  const box = page.getByRole('combobox', { name: 'Command' });
  const loaded = () => page.locator('[role=log][aria-busy=false]').waitFor({ state: 'attached' });
  const revisions = () =>
    messages.evaluateAll((all) => all.map((each) => each.dataset.revision).join());
  /** By its label, which may differ from its spoken name. */
  const button = (label: string | RegExp) =>
    page
      .getByRole('button')
      .filter({ hasText: typeof label === 'string' ? new RegExp(`^${label}$`) : label })
      .last();

  const painted = () =>
    messages
      .last()
      .getByRole('img')
      .evaluate(async (image: HTMLImageElement) => {
        await image.decode();
        // The page scrolls during a frame, so its place is settled at the start of the next.
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      });

  /** Does something, and waits until the page shows a change. */
  async function answeredElsewhere(act: () => Promise<unknown>): Promise<void> {
    const before = await revisions();
    await act();
    await expect.poll(revisions, { interval: 10 }).not.toBe(before);
  }
  /** The same, for an act on this page. */
  const answered = (act: () => Promise<unknown>) =>
    answeredElsewhere(() => Promise.all([page.waitForResponse(/\/(say|click)$/), act()]));

  await page.goto(url);
  await loaded();
  const atFirst = await messages.count();
  return {
    page,
    errors,
    messages,
    box,
    button,
    answered,
    answeredElsewhere,
    /** How many messages have come since the page opened. */
    newMessages: async () => (await messages.count()) - atFirst,
    focused: () => page.locator(':focus').innerText(),
    press: (key: string) => answered(() => page.keyboard.press(key)),
    scrollTop: () => page.locator('main').evaluate((main) => main.scrollTop),
    /** Whether the last board's picture, words and buttons are all wholly on the screen. */
    boardFits: () =>
      page
        .locator('.body:has(.picture)')
        .last()
        .evaluate((body) => {
          const frame = body.closest('main')!.getBoundingClientRect();
          return [...body.querySelectorAll('img, p, button')]
            .map((part) => part.getBoundingClientRect())
            .every(({ top, bottom }) => top >= frame.top - 1 && bottom <= frame.bottom + 1);
        }),
    async violations() {
      const { violations } = await new AxeBuilder({ page }).analyze();
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    /** The text of whatever sticks out sideways, off the screen or out of its own box. */
    overflowing: () =>
      page
        .locator('html, main, article, article *, button')
        .evaluateAll((all) =>
          all
            .filter((each) => each.scrollWidth > each.clientWidth + 1)
            .map((each) => each.textContent),
        ),
    scrollToTop: () =>
      page.locator('main').evaluate(
        (main) =>
          new Promise((resolve) => {
            main.addEventListener('scrollend', resolve);
            main.scrollTo(0, 0);
          }),
      ),
    /** The text of the last message. */
    latest: () => messages.last().innerText(),
    /** The alt text of the last picture. */
    board: () => messages.getByRole('img').last().getAttribute('alt'),
    click: (name: string | RegExp) => answered(() => button(name).click()),
    /** Waits until the last message's picture is on the screen. */
    painted,
    async pictureType() {
      await painted();
      const path = await messages.last().getByRole('img').getAttribute('src');
      return (await fetch(new URL(path!, url))).headers.get('content-type');
    },
    async type(text: string) {
      await box.fill(text);
      await answered(() => box.press('Enter'));
    },
    async playAs(player: Player) {
      await page.getByRole('radio', { name: player }).check();
      await loaded();
    },
    async reload() {
      await page.reload();
      await loaded();
    },
  };
}
