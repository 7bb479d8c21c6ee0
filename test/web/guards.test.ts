import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS } from '../../adapters/web/limits.ts';
import { SHEET } from '../../render/index.ts';
import { StoreError } from '../../src/store/backend.ts';
import { openStore } from '../../src/store/open.ts';
import { interceptUpdates } from '../support/store-calls.ts';
import { Page } from './page.ts';
import { setUpWeb } from './setup.ts';

const BUILT = new URL('../../dist/web-page/', import.meta.url);

async function connected(url: string, origin?: string): Promise<Page> {
  const page = new Page(`${url}/play`, origin);
  await once(page.socket, 'open');
  return page;
}

test('the page and all that it loads come from the bot, under a strict policy', async () => {
  const { url } = await setUpWeb();
  const response = await fetch(`${url}/play`);
  const policy = response.headers.get('content-security-policy')!;
  expect(policy).toMatch(/^default-src 'none'.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*|http|data:/);
  const html = await response.text();
  const css = await (await fetch(`${url}/play/style.css`)).text();
  const paths = [
    ...[...html.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => `/${path}`),
    ...[...css.matchAll(/url\("?([^")]+)/g)].map(([, path]) => `/play/${path}`),
  ];
  expect(paths.length).toBeGreaterThan(10);
  expect(html).not.toContain('{{');
  for (const path of paths) {
    const { status, headers } = await fetch(url + path, { method: 'HEAD' });
    expect([path, status]).toEqual([path, 200]);
    const again = await fetch(url + path, { headers: { 'if-none-match': headers.get('etag')! } });
    expect(again.status).toBe(304);
  }
});

test('the scripts total at most 30 KB gzipped', () => {
  const scripts = readdirSync(BUILT).filter((name) => name.endsWith('.js'));
  const sizes = scripts.map((name) => gzipSync(readFileSync(new URL(name, BUILT))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(30_000);
});

test('the sheet of cards is laid out as the style sheet assumes', () => {
  expect(SHEET).toMatchObject({ columns: 13, rows: 5, back: 52, cardWidth: 90, cardHeight: 126 });
});

test('only the board itself may connect, at its own or its public address', async () => {
  const { url } = await setUpWeb({ publicUrl: 'https://yukon.example/bot' });
  await connected(url);
  await connected(url, 'https://yukon.example');
  for (const origin of ['https://other.example', 'http://yukon.example', 'null', '']) {
    await expect(connected(url, origin)).rejects.toThrow('403');
  }
  await expect(connected(`${url}/nowhere`)).rejects.toThrow('404');
});

test.each([
  ['not JSON', '{', "can't read"],
  ['of no known type', '{"type":"admin"}', "can't read"],
  ['a second hello', '{"type":"hello"}', "can't read"],
  [
    'about no card',
    '{"type":"act","id":1,"seen":{"game":"","revision":0},"choice":{"move":{"card":52,"to":0}}}',
    "can't read",
  ],
  ['too large', ' '.repeat(LIMITS.messageBytes + 1), 'too large'],
])('a message that is %s is refused in words', async (_, text, reason) => {
  const { ann, open } = await setUpWeb();
  const page = await open(ann);
  page.socket.send(text);
  await page.closed;
  expect(page.goodbye).toMatchObject({ reason: expect.stringContaining(reason), retry: false });
});

test('a huge message is not read, and nothing is before a hello', async () => {
  const { url } = await setUpWeb();
  const [huge, early] = [await connected(url), await connected(url)];
  huge.socket.send(' '.repeat(100_000));
  early.send({ type: 'ping' });
  expect([await huge.closed, await early.closed]).toEqual([1009, 1008]);
});

test('a flood is cut off, and a steady rate is not', async () => {
  const { ann, open, clock } = await setUpWeb({ limits: { burst: 5 } });
  const page = await open(ann);
  for (let pings = 0; pings < 20; pings++) {
    clock.now += 1000 / LIMITS.messagesASecond;
    page.send({ type: 'ping' });
    expect((await page.next(() => true)).type).toBe('pong');
  }
  for (let pings = 0; pings < 5; pings++) page.send({ type: 'ping' });
  await page.closed;
  expect(page.goodbye).toMatchObject({ reason: expect.stringContaining('too fast'), retry: true });
});

test("a player's oldest board gives way, and a full bot says so until there is room", async () => {
  const { ann, bob, open } = await setUpWeb({ limits: { boardsAPlayer: 2, boards: 2 } });
  const [oldest, second, third] = [await open(ann), await open(ann), await open(ann)];
  await oldest.closed;
  expect(oldest.goodbye).toMatchObject({ reason: expect.stringContaining('tabs'), retry: false });
  expect((await open(bob)).goodbye).toMatchObject({
    reason: expect.stringContaining('Too many'),
    retry: true,
  });
  await second.close();
  await third.move();
  expect((await open(bob)).goodbye).toBeUndefined();
});

test('silent connections keep nobody out', async () => {
  const { ann, open, url } = await setUpWeb({ limits: { strangers: 1 } });
  const silent = await connected(url);
  expect((await open(ann)).goodbye).toBeUndefined();
  expect(await silent.closed).toBe(1013);
});

test('a connection that never says hello, or stops answering, is closed', async () => {
  const impatient = await setUpWeb({ limits: { helloMs: 10 } });
  expect(await (await connected(impatient.url)).closed).toBe(1008);

  const { ann, open } = await setUpWeb({ limits: { heartbeatMs: 50 } });
  const asleep = await open(ann);
  asleep.socket.pong = () => undefined;
  expect(await asleep.closed).toBe(1006);
});

test('a move whose answer is lost to a failing store is played once when sent again', async () => {
  const store = await openStore('sqlite://:memory:');
  let isFailing = false;
  interceptUpdates(store, async (keys, proceed) => {
    const result = await proceed();
    if (isFailing && keys[0].startsWith('player:')) throw new StoreError('The connection was lost');
    return result;
  });
  const { ann, linkFor } = await setUpWeb({ store, expectsProblems: true });
  await ann.run('new', { deal: '617' });
  const link = await linkFor(ann);
  const page = await Page.open(link);
  const { seen, moves } = page.state;
  isFailing = true;
  await page.move(moves[0]);
  expect(page.goodbye).toMatchObject({ reason: expect.stringContaining('safe'), retry: true });

  isFailing = false;
  const resumed = await Page.open(link, { session: page.session });
  expect((await resumed.move(moves[0], seen)).refused).toBeUndefined();
  expect(resumed.state.facts).toContain('1 move');
});
