import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../adapters/web/limits.ts';
import { SHEET } from '../../render/index.ts';
import { StoreError } from '../../src/store/backend.ts';
import { openStore } from '../../src/store/open.ts';
import { heldAdmission } from '../support/held-admission.ts';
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
  const { ann, open, clock } = await setUpWeb({ limits: { frames: { burst: 5, perSecond: 20 } } });
  const page = await open(ann);
  for (let pings = 0; pings < 20; pings++) {
    clock.now += 50;
    page.send({ type: 'ping' });
    expect((await page.next(() => true)).type).toBe('pong');
  }
  for (let pings = 0; pings < 5; pings++) page.send({ type: 'ping' });
  await page.closed;
  expect(page.goodbye).toMatchObject({ reason: expect.stringContaining('too fast'), retry: true });
});

test("an allowance is the player's, whichever tab or new connection spends it", async () => {
  const limits = { frames: { burst: 4, perSecond: 1 } };
  const { ann, bob, open, clock } = await setUpWeb({ limits });
  await ann.run('new', { deal: '617' });
  const tabs = [await open(ann), await open(ann)];
  for (const tab of [...tabs, ...tabs]) {
    tab.send({ type: 'ping' });
    await tab.next(({ type }) => type === 'pong');
  }
  const reconnected = await open(ann);
  await reconnected.move();
  expect(reconnected.goodbye?.reason).toContain('too fast');
  expect((await (await open(bob)).move()).state?.facts).toContain('1 move');

  clock.now += 1000;
  expect((await (await open(ann)).move()).state?.facts).toContain('1 move');
});

test('a player may connect only so often, by any link or session', async () => {
  const limits = { connects: { burst: 2, perSecond: 1 } };
  const { ann, bob, open, linkFor, clock, store } = await setUpWeb({ limits });
  const link = await linkFor(ann);
  const [{ session }] = [await Page.open(link), await Page.open(link)];
  let writes = 0;
  interceptUpdates(store, (keys, proceed) => (keys[0].startsWith('pass:') && writes++, proceed()));
  expect((await Page.open(link)).goodbye?.reason).toContain('too fast');
  expect(writes).toBe(0);
  expect((await Page.open(link, { session })).goodbye?.reason).toContain('too fast');
  expect((await open(ann)).goodbye?.reason).toContain('too fast');
  expect((await open(bob)).goodbye).toBeUndefined();

  clock.now += 1000;
  expect((await Page.open(link)).goodbye).toBeUndefined();
});

test.each(['ping', 'pong'] as const)('%s frames count, with a link or none', async (frame) => {
  const { ann, open, url } = await setUpWeb();
  const sent = [
    [await open(ann), LIMITS.frames.burst],
    [await connected(url), LIMITS.anonymousFrames],
  ] as const;
  for (const [page, allowed] of sent) {
    let answers = 0;
    page.socket.on('pong', () => answers++);
    for (let count = 0; count < allowed + 5; count++) page.socket[frame]();
    expect(await page.next(() => false)).toMatchObject({ reason: expect.stringMatching('fast') });
    expect(answers).toBe(frame === 'ping' ? allowed : 0);
    page.socket.terminate();
  }
});

test('a message in very many pieces is not read', async () => {
  const page = await connected((await setUpWeb()).url);
  for (let count = 0; count < 100; count++) page.socket.send('', { fin: false });
  expect(await page.closed).toBe(1008);
});

test("a board's work waits for its turn, and is counted", async () => {
  const { admission, release } = heldAdmission();
  const turn = vi.spyOn(admission, 'turn');
  const counted: string[] = [];
  const { ann, linkFor } = await setUpWeb({
    admission,
    limits: { frames: { burst: 2, perSecond: 1 } },
    metrics: {
      onHandled: ({ platform, kind, outcome }) => counted.push(`${platform} ${kind} ${outcome}`),
      onShed: (source, reason) => counted.push(`${source} ${reason}`),
    },
  });
  await ann.run('new', { deal: '617' });
  const opening = Page.open(await linkFor(ann));
  await vi.waitUntil(() => turn.mock.calls.length > 0, 5000);
  expect(counted).toEqual([]);
  release();
  const page = await opening;
  await page.move();
  await page.act({ offer: 'nothing' });
  expect(turn).toHaveBeenCalledTimes(3);
  await page.press('Undo');
  expect(counted).toEqual(['web open ok', 'web act ok', 'web act refused', 'web tooFast']);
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
  const { ann, open, url } = await setUpWeb({ limits: { anonymous: 1 } });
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
