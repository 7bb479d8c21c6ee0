import { expect, test } from 'vitest';
import { LIFETIME } from '../../src/app/play/passes.ts';
import { boardUrlFor } from '../../src/cli/bot/web.ts';
import { setUp } from '../app/setup.ts';
import { dump } from '../support/bot.ts';
import { labels } from '../support/player.ts';
import { Page } from './page.ts';
import { plain, setUpWeb } from './setup.ts';
import sample from '../fixtures/passes-v1.json' with { type: 'json' };

const EXPIRED = { reason: expect.stringContaining('/yukon open'), retry: false };
const DAY = 24 * 3600_000;

test.each([
  ['https://example.com/yukon', 'https://example.com/yukon/play'],
  ['http://localhost:3000', 'http://localhost:3000/play'],
  ['http://127.0.0.1:3000', 'http://127.0.0.1:3000/play'],
  ['http://[::1]:3000', 'http://[::1]:3000/play'],
  ['http://example.com', undefined],
  ['http://127.0.0.1.example.com', undefined],
  [undefined, undefined],
])('with PUBLIC_URL %s, links lead to %s', (publicUrl, expected) => {
  expect(boardUrlFor(publicUrl, false)).toBe(expected);
  expect(boardUrlFor(publicUrl, true)).toBe('/play');
});

test('without an address there is no button, and the command says what the host must do', async () => {
  const { ann } = await setUp();
  expect((await ann.run('open')).text).toContain('PUBLIC_URL');
  expect(labels((await ann.run('new', { deal: '1' })).main)).not.toContain('Open board');
});

test("a newcomer's link has a game behind it", async () => {
  const { ann, open } = await setUpWeb();
  expect((await open(ann)).state.facts).toContain('0 moves');
});

test('a secret is in no public message and no record', async () => {
  const { ann, bob, linkFor, store } = await setUpWeb();
  await ann.run('table');
  const link = await linkFor(ann);
  const page = await Page.open(link);
  const elsewhere = JSON.stringify([await bob.messages(), await dump(store)]);
  for (const secret of [link, page.session!]) expect(elsewhere).not.toContain(secret.slice(-20));
});

test('a link works again until it expires, and its session for a day', async () => {
  const { ann, linkFor, clock } = await setUpWeb();
  await ann.run('new', { deal: '617' });
  const link = await linkFor(ann);
  const first = await Page.open(link);
  clock.now += LIFETIME.link - 1;
  expect((await Page.open(link)).state).toEqual(first.state);
  clock.now += 1;
  expect((await Page.open(link)).goodbye).toMatchObject(EXPIRED);

  const { session, state } = first;
  expect((await Page.open(link, { session })).state).toEqual(state);
  clock.now += LIFETIME.session;
  await first.move();
  expect(first.goodbye).toMatchObject(EXPIRED);
  expect((await Page.open(link, { session })).goodbye).toMatchObject(EXPIRED);
  expect((await ann.run('board')).text).toContain('0 moves');
});

test('a wrong, borrowed or missing secret opens nothing', async () => {
  const { ann, bob, linkFor } = await setUpWeb();
  const link = await linkFor(ann);
  const [own, other] = [link, await linkFor(bob)].map((each) => each.split('#')[1]!.split('.'));
  const { session } = await Page.open(link);
  for (const credentials of [
    {},
    { link: `${other![0]}.${own![1]}` },
    { link: own!.join('.').slice(0, -1) },
    { link: Buffer.from('%:%:%').toString('base64url') },
    { link: session },
    { session: own!.join('.') },
  ]) {
    const { received } = await Page.open(link, credentials);
    expect(received).toEqual([{ type: 'goodbye', ...EXPIRED }]);
  }
});

test('forgetting a player ends their links and open boards, in every space', async () => {
  const { ann, chat, linkFor, store } = await setUpWeb();
  const links = [await linkFor(ann), await linkFor(chat.join('Ann', { space: 'other' }))];
  const pages = await Promise.all(links.map((link) => Page.open(link)));
  await ann.run('forget');
  await ann.click(ann.current.buttons[0]!.id);
  for (const [index, page] of pages.entries()) {
    await page.closed;
    const again = await Page.open(links[index]!, {
      link: links[index]!.split('#')[1],
      session: page.session,
    });
    expect(again.goodbye).toMatchObject(EXPIRED);
  }
  expect(JSON.stringify(await dump(store))).not.toContain('Ann');
});

test('a session stored in format version 1 resumes', async () => {
  const { ann, url, store } = await setUpWeb();
  await ann.run('new', { deal: '617' });
  await store.update(sample.key, () => ({ save: sample.record, result: undefined }));
  expect((await Page.open(`${url}/play`, { session: sample.secret })).state.title).toBe('Deal 617');
});

test('expired passes are swept away', async () => {
  const { ann, open, pass, store } = await setUpWeb();
  await pass(0);
  await open(ann);
  expect(await dump(store, 'pass:')).not.toEqual({});
  await pass(2 * DAY);
  expect(await dump(store, 'pass:')).toEqual({});
});

test("Open board on someone else's game gives no link", async () => {
  const { ann, bob } = await setUpWeb();
  const board = (await ann.run('new', { deal: '617' })).main;
  expect(JSON.stringify(await bob.press('Open board', board))).not.toContain('/play#');
});

test("a session has no admin rights, and presses none of the chat's other buttons", async () => {
  const { ann, bob, open, store } = await setUpWeb();
  const bobs = (await bob.run('new', { deal: '617' })).main;
  await bob.run('table');
  await ann.run('table');
  const page = await open(ann);
  const before = await dump(store, 'player:');
  expect(plain((await page.press('Restart')).notice)).toContain('starter');
  for (const offer of [bobs.buttons[0]!.id, 'forget:Ann:yes', 'schedule:540:UTC', 'run:new', '']) {
    expect((await page.act({ offer })).refused).toBe(true);
  }
  expect(await dump(store, 'player:')).toEqual(before);
});
