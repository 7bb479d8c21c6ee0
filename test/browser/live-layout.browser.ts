import type { Browser, Page, WebSocketRoute } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Update } from '../../src/app/contract/web.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { setUpWeb } from '../web/setup.ts';
import { launchChromium } from './chromium.ts';
import { openLink, PHONE, SCREENS, STILL } from './live-board.ts';

// German is the longest language. These are as long as its hints and reviews get.
const HINT =
  'Tipp: 10♦ → J♠ aus Spalte 6. Das legt die 7♣ frei, damit die 6♥ im nächsten Zug umziehen kann und in Spalte 4 eine verdeckte Karte aufgedeckt wird. Danach ist außerdem Platz für den nächsten König.';
const SUMMARY =
  'Genauigkeit: 87 %. Kein Zug war ein klarer Fehler. Spätestens mit Zug 34 war es verloren, genauer weiß ich es nicht.';
const MOMENT = `Zug 12, 10♦ → J♠, war ein Fehler: Deine Chance fiel von 71 % auf 43 %. Danach lag die 7♣ unter zwei Königen. Besser: ${HINT.slice(6, 148)}`;

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** A German board with a long heading, which the test can send any update. */
async function germanBoard() {
  const { chat, linkFor, stop } = await setUpWeb();
  const player = chat.join('Jürgen', { locale: 'de' });
  await player.run('new', { deal: '617' });
  const board = await openLink(browser, await linkFor(player), { ...PHONE, ...STILL });
  let socket!: WebSocketRoute;
  let state!: NonNullable<Update['state']>;
  await board.page.routeWebSocket(/play/, (route) => {
    socket = route;
    route.connectToServer().onMessage((text) => {
      const message = JSON.parse(text as string);
      if (message.state) {
        const facts = ['Gemeinsamer Tisch', '128 Züge', 'Par 104', 'mit Hilfe'];
        state = Object.assign(message.state, { title: 'Alaska Blatt 123456789', facts });
      }
      route.send(JSON.stringify(message));
    });
  });
  await board.page.reload();
  await board.settled();
  const send = (update: Update) => socket.send(JSON.stringify({ type: 'update', ...update }));
  return { ...board, state, send, stop };
}

/** What lies over a card or a pile, is off the screen, has to be scrolled, or is too small to read. */
function faultsOf(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const all = (selector: string) =>
      [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const box = (part: Element) => part.getBoundingClientRect();
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const cards = all('.card, .slot');
    const panels = all('header, #message > *, #tools, #sheet, #banner');
    const faults = {
      'covers a card': panels.filter((part) => cards.some((card) => overlap(box(part), box(card)))),
      'is off the screen': [...cards, ...panels].filter((part) => {
        const { left, top, right, bottom } = box(part);
        return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      }),
      scrolls: all('#sheet, .explanation, .best button').filter(
        (part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth,
      ),
      'hides a pin': all('.pin').filter((pin, _, pins) =>
        pins.some((other) => other !== pin && overlap(box(pin), box(other))),
      ),
      'is under 11 px': all('.chart span, .pin, p').filter(
        (part) => parseFloat(getComputedStyle(part).fontSize) < 11,
      ),
    };
    return Object.entries(faults).flatMap(([fault, parts]) =>
      parts.map((part) => `${part.id || part.className || part.tagName} ${fault}`),
    );
  });
}

async function expectToFit(page: Page, name: string) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const message = `${name} at ${width}×${height}`;
    await expect.poll(() => faultsOf(page), { message, timeout: 10_000 }).toEqual([]);
  }
}

test('no message covers a card, on any screen, and a tap puts it away', async () => {
  const { page, send, stop, text } = await germanBoard();
  const offers = [{ id: 'rewind', label: wordsFor('de').buttons.rewind }];
  send({ notice: [HINT], offers });
  await expect.poll(() => text('message')).toContain(HINT);
  await expectToFit(page, 'hint');

  const { playOut, practice, handedBack } = wordsFor('de').assistance;
  const prompts = [playOut, practice.end].map((label) => ({ id: label, label }));
  send({ notice: [handedBack(12)], offers: prompts });
  await expect.poll(() => text('message')).toContain(playOut);
  await expectToFit(page, 'prompts');

  send({ notice: [HINT], offers });
  await stop();
  await expect.poll(() => text('banner')).not.toBe('');
  await expectToFit(page, 'offline');

  await page.locator('#message p').tap();
  await expect.poll(() => text('message')).not.toContain(HINT);
});

test('a review fits without scrolling, on any screen', async () => {
  const { page, send, state } = await germanBoard();
  const { review, buttons } = wordsFor('de');
  const said = { text: [MOMENT], spokenText: [MOMENT] };
  const best = state.moves
    .slice(0, 3)
    .map((move) => ({ move, label: '10♦ → Ablage', spoken: 'Zug', chance: 1 }));
  const steps = Array.from({ length: 129 }, (_, at) => ({
    ...state,
    ...said,
    title: review.moveOf(at + 1, 128),
    pin: at > 125 ? 'Fehler' : undefined,
    best,
    line: { ...said, turns: [] },
    offers: [{ id: 'rewind', label: buttons.playFromHere }],
  }));
  const labels = { ...review.stepping, chart: review.chart, showMe: review.showMe };
  const chart = { chances: steps.map(() => 0.5), spokenChart: review.chart };
  send({
    review: { headline: 'Analyse', summary: [SUMMARY], labels, ...chart, steps, opensAt: 127 },
  });
  await page.locator('.chart').waitFor();
  await expectToFit(page, 'review');
});
