import { afterAll, expect, it } from 'vitest';
import { startBot } from './bot.ts';
import { launchChromium } from './chromium.ts';
import { MOVE, PHONE, SMALL_PHONE, visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

it('shows a private message to its player alone, and keeps the player on a reload', async () => {
  const me = await visit(browser, (await startBot()).url);
  await me.type('/yukon new 617');
  await me.playAs('Bob');
  const annsBoard = await me.board();
  await me.click(MOVE);
  expect(await me.latest()).toContain('Only you can see this');
  await me.reload();
  expect(await me.newMessages()).toBe(2);

  await me.playAs('Ann');
  expect(await me.newMessages()).toBe(1);
  expect(await me.latest()).not.toContain('Only you can see this');
  expect(await me.board()).toBe(annsBoard);
});

it('keeps hostile text as text, and a long word inside a phone screen', async () => {
  const me = await visit(browser, (await startBot()).url, PHONE);
  const hostile = '<img src=x onerror=alert(1)><script>alert(2)</script> &amp; **hi**';
  await me.type('new 617');
  for (const text of [hostile, `move ${hostile}`, `/yukon-admin daily 9am ${hostile}`]) {
    await me.type(text);
    expect(await me.latest()).toContain(text);
  }
  await me.type('W'.repeat(3000));
  await me.type('help');
  await me.reload();
  expect(await me.page.locator('#log script, #log img[src=x]').count()).toBe(0);
  expect(await me.overflowing()).toEqual([]);
});

it('can be played with the keyboard alone', async () => {
  const me = await visit(browser, (await startBot()).url);
  const { keyboard } = me.page;
  const takeFirstHint = async (name: string | RegExp) => {
    await me.page.getByRole('option').first().filter({ hasText: name }).waitFor();
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
  };
  await me.box.fill('/ne');
  await takeFirstHint('/yukon new');
  await keyboard.type('617');
  await me.answered(() => keyboard.press('Enter'));
  const opening = await me.board();

  await me.box.fill('move ');
  await takeFirstHint(MOVE);
  await me.answered(() => keyboard.press('Enter'));
  expect(await me.board()).not.toBe(opening);

  const focused = me.page.locator(':focus');
  await me.button('Undo').focus();
  await me.answered(() => keyboard.press('Enter'));
  expect(await me.board()).toBe(opening);
  expect(await focused.innerText()).toBe('Undo');
  await me.button(MOVE).focus();
  await me.answered(() => keyboard.press('Enter'));
  expect(await focused.innerText()).toMatch(MOVE);
});

it('plays one move for a slow double click', async () => {
  const me = await visit(browser, (await startBot()).url);
  await me.type('new 617');
  const opening = await me.board();
  await me.click(MOVE);
  await me.button(MOVE).dispatchEvent('click', { detail: 2 });
  await me.click('Undo');
  expect(await me.board()).toBe(opening);
});

it('repeats Undo for a double click, but presses no button that has just appeared', async () => {
  const me = await visit(browser, (await startBot()).url);
  const clickAgain = (name: string) => me.button(name).dispatchEvent('click', { detail: 2 });
  await me.type('new 617');
  const opening = await me.board();
  await me.click(MOVE);
  await me.click(MOVE);
  await me.click('Undo');
  await me.answered(() => clickAgain('Undo'));
  expect(await me.board()).toBe(opening);

  await me.click('More');
  const sent: string[] = [];
  me.page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await clickAgain('Help');
  await me.click('Back');
  expect(sent).toHaveLength(1);
});

it('leaves a reader where they scrolled to when someone else posts', async () => {
  const { url } = await startBot();
  const ann = await visit(browser, url, PHONE);
  const bob = await visit(browser, `${url}/#Bob`);
  await ann.type('new 617');
  await ann.click(MOVE);
  await ann.scrollToTop();
  await ann.answeredElsewhere(() => bob.type('new 618'));
  expect(await ann.scrollTop()).toBe(0);
  expect(await ann.button('1 new ↓').isVisible()).toBe(true);
});

it("keeps a player's board in place when someone else posts, and leads to that post", async () => {
  const { url } = await startBot();
  const ann = await visit(browser, url, PHONE);
  const bob = await visit(browser, `${url}/#Bob`, PHONE);
  await bob.answeredElsewhere(() => ann.type('new 617'));
  await ann.click(MOVE);
  await bob.painted();
  expect(await bob.boardFits(), 'a reader who is not playing follows the chat').toBe(true);
  await ann.painted();
  const place = await ann.button('Hint').boundingBox();

  await ann.answeredElsewhere(() => bob.type('new 618'));
  await ann.painted();
  const annsBoard = ann.messages.filter({ hasText: 'new 617' });
  expect(await annsBoard.getByText('Hint', { exact: true }).boundingBox()).toEqual(place);
  const unseen = ann.page.getByRole('button', { name: '1 new message' });
  await unseen.click();
  await unseen.waitFor({ state: 'hidden' });
  expect(await ann.boardFits()).toBe(true);
});

it('stops counting a new message once the chat has jumped past it', async () => {
  const { url } = await startBot();
  const ann = await visit(browser, url, PHONE);
  const bob = await visit(browser, `${url}/#Bob`, PHONE);
  await ann.type('new 617');
  await ann.painted();
  for (const command of ['new 618', 'table']) await ann.answeredElsewhere(() => bob.type(command));
  await ann.page.getByRole('button', { name: '2 new messages' }).waitFor();
  await ann.type('help');
  await expect.poll(() => ann.page.locator('#unseen').isVisible()).toBe(false);
});

it('enlarges a picture to the width of the screen', async () => {
  const me = await visit(browser, (await startBot()).url, SMALL_PHONE);
  await me.type('new 617');
  await me.click(MOVE);
  await me.click('More');
  await me.click('Give up');
  await me.click('Review');
  await me.painted();
  const picture = me.messages.last().getByRole('img');
  await picture.tap();
  const enlarged = me.page.getByRole('dialog').getByRole('img');
  await expect.poll(async () => (await enlarged.boundingBox())?.width).toBeCloseTo(320, 0);
  expect(await enlarged.getAttribute('src')).toBe(await picture.getAttribute('src'));
  expect(await me.violations()).toEqual([]);
  await enlarged.tap();
  await enlarged.waitFor({ state: 'hidden' });
});

it('shows the answer to a click that comes straight after a scroll', async () => {
  const me = await visit(browser, (await startBot()).url, PHONE);
  await me.type('new 617');
  await me.painted();
  await me.answered(() =>
    me.button('How to play').evaluate((button: HTMLElement) => {
      button.closest('main')!.scrollTo(0, 0);
      button.click();
    }),
  );
  const answerTop = async () => (await me.messages.last().boundingBox())!.y;
  await expect.poll(answerTop).toBeLessThan(PHONE.viewport.height / 2);
});

it("colours the red cards of a text board, and fits the table's last row on a phone", async () => {
  const me = await visit(browser, (await startBot()).url, PHONE);
  await me.type('settings');
  await me.click('Use text board');
  await me.type('new 617');
  const red = await me.messages.last().locator('p .red').allInnerTexts();
  expect(red.slice(0, 4)).toEqual(['8♦', 'J♥', '3♦', 'Q♥']);

  await me.type('table');
  const tops = await me
    .button('End')
    .evaluate((end) =>
      [...end.parentElement!.children].map((each) => each.getBoundingClientRect().y),
    );
  expect(new Set(tops).size).toBe(1);
});

it('says that it is waiting for a slow answer', async () => {
  const me = await visit(browser, (await startBot()).url);
  const working = me.page.getByText('Yukon is thinking');
  await me.page.route('**/say', (route) => working.waitFor().then(() => route.continue()));
  await me.type('help');
  await expect.poll(() => working.isVisible()).toBe(false);
});

it("shows a board's text when its picture does not arrive", async () => {
  const me = await visit(browser, (await startBot()).url);
  await me.page.route('**/picture?*', (route) => route.fulfill({ status: 204 }));
  await me.type('new 617');
  await expect.poll(me.latest).toContain('8♦ 3♣ Q♠ 2♠ J♥');
});

it('says that the bot is gone, and plays on with the old buttons after kill -9', async () => {
  const bot = await startBot();
  const me = await visit(browser, bot.url);
  const alert = () => me.page.getByRole('alert').innerText();
  await me.type('new 617');
  const opening = await me.board();
  await me.click(MOVE);

  await bot.kill('SIGKILL');
  await expect.poll(alert).toContain('connection to the bot is lost');
  await me.box.fill('stats');
  await me.box.press('Enter');
  await expect.poll(() => me.box.inputValue()).toBe('stats');

  await bot.restart();
  await expect.poll(alert).toBe('');
  await me.click('Undo');
  expect(await me.board()).toBe(opening);
  expect(await me.newMessages()).toBe(1);

  expect(await bot.kill('SIGTERM'), 'an open page must not hold up a shutdown').toBe(0);
  await me.page.close();
  expect(me.errors.splice(0).filter((error) => !error.includes('net::ERR_'))).toEqual([]);
});
