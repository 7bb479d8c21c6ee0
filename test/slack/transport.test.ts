import { hasSubscribers } from 'node:diagnostics_channel';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TIDY_EVERY_MS } from '../../adapters/slack/adapter.ts';
import { interceptUpdates } from '../support/store-calls.ts';
import { boardView, gate, HOSTED, note, OAUTH, PLACE, SOCKET, until, withBot } from './scene.ts';
import { signed } from './stand-in/delivery.ts';
import { textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';

describe.each([
  ['Socket Mode', SOCKET],
  ['HTTP mode', HOSTED],
])('%s', (_, options) => {
  test('passes a command on untouched', async () => {
    const { bot, payloads, requests } = await withBot(options);
    const text = 'move\u00a07♥ -&gt; `8s` &+% <@U1|ann> <!subteam^S1|@all>';
    await bot.act(payloads.command(HOME.bob, text));
    expect(requests).toEqual([{ place: PLACE, user: HOME.bob, input: { kind: 'text', text } }]);
  });

  test('acknowledges before any work, and stops only once the work is done', async () => {
    const { bot, payloads, delivery, scripts, host, messages } = await withBot(options);
    const slow = gate();
    interceptUpdates(host.store, (_, proceed) => slow.opened.then(proceed));
    scripts.push((chat) => chat.reply(boardView(0), 'public'));
    await delivery.send(payloads.command(HOME.ann, 'board'));

    expect(bot.adapter.isReady()).toBe(true);
    const stopped = bot.adapter.stop().then(() => messages().length);
    expect(bot.adapter.isReady()).toBe(false);
    await until(() => expect(delivery.connections).toBe(0));
    slow.open();
    expect(await stopped).toBe(1);
  });

  test('acknowledges what it does not understand, and does nothing', async () => {
    const { delivery, payloads, requests, presence, bot } = await withBot(options);
    const who = { team: { id: HOME.team }, user: { id: HOME.ann } };
    for (const payload of [
      { ...who, type: 'block_actions', actions: [] },
      { ...who, type: 'shortcut', callback_id: 'old' },
      { ...who, type: 'view_submission', view: {} },
    ]) {
      await delivery.send({ type: 'interactive', payload });
    }
    await delivery.send(payloads.event(HOME.team, { type: 'reaction_added' }, 0));
    await bot.close();
    expect([requests.length, presence.length]).toEqual([0, 1]);
  });

  test('plays a redelivered command or click once, whichever replica gets it', async () => {
    const { bot, launch, delivery, payloads, requests, last } = await withBot(options);
    await bot.adapter.post(PLACE, boardView(0), 'nonce');
    const other = await launch(options);
    if (options.hosted) delivery.requestUrls.push(`${bot.url}/slack/events`);
    const sent = [
      payloads.command(HOME.ann, 'move as'),
      payloads.click(HOME.ann, last(), 'move:0'),
    ];
    await Promise.all(
      sent.flatMap((each) => [each, each, each]).map((each) => delivery.send(each)),
    );
    await Promise.all([bot.close(), other.close()]);
    expect(requests.map(({ input }) => input.kind).sort()).toEqual(['click', 'text']);
  });

  test('rejects a reply that nothing can show, and goes on', async () => {
    const { bot, faults, last } = await withBot(options);
    faults.decide = () => ({ status: 500 });
    await expect(bot.command((chat) => chat.reply(boardView(0), 'public'))).rejects.toThrow('500');
    faults.decide = undefined;
    await bot.command((chat) => chat.reply(note('Back'), 'public'));
    expect(textOf(last())).toBe('Back');
  });
});

test.each([SOCKET, OAUTH])(
  'in $mode mode, a player is answered with the store down',
  async (options) => {
    const { bot, host, last } = await withBot(options);
    host.store.getMany = host.store.updateAll = () =>
      Promise.reject(new Error('The store is down'));
    await bot.command((chat) => chat.reply(boardView(0), 'public'));
    await bot.click(last(), (chat) => chat.replace(note('Sorry')));
    expect(textOf(last())).toBe('Sorry');
  },
);

test('a click 6 s after the last uses the same connection', async () => {
  const { bot, last, ports } = await withBot(HOSTED);
  await bot.adapter.post(PLACE, boardView(0), 'n');
  await bot.click(last(), (chat) => chat.replace(note('a')));
  const opened = [...ports];
  await setTimeout(6000);
  await bot.command((chat) => chat.reply(note('b'), 'private'));
  expect(opened).toContain(ports.at(-1));
}, 30_000);

test('the mark of a click lasts while Slack may repeat it, and goes with no daily sweep', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { bot, clock, stored } = await withBot(HOSTED);
  await bot.command(async () => undefined);
  const marks = [];
  for (let turns = 0; turns < 4; turns++) {
    clock.now += TIDY_EVERY_MS;
    vi.advanceTimersByTime(TIDY_EVERY_MS);
    await bot.adapter.idle();
    marks.push((await stored('slack:seen:')).length);
  }
  expect(marks).toEqual([1, 1, 1, 0]);
});

describe('the socket', () => {
  test('leaves no connection, timer or subscription behind when it is replaced', async () => {
    const { delivery, count, bot } = await withBot(SOCKET);
    const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout');
    const before = timers().length;
    for (let opened = 2; opened <= 20; opened++) {
      delivery.refreshSockets();
      await until(() =>
        expect([
          count('apps.connections.open'),
          delivery.connections,
          bot.adapter.isReady(),
        ]).toEqual([opened, 2, true]),
      );
    }
    expect(timers().length - before).toBeLessThan(10);
    await bot.close();
    await until(() => expect(hasSubscribers('undici:websocket:ping')).toBe(false));
  });

  test('is replaced when Slack asks', async () => {
    const { delivery, count, bot, requests } = await withBot(SOCKET);
    delivery.refreshSockets();
    await until(() =>
      expect([count('apps.connections.open'), delivery.connections]).toEqual([2, 2]),
    );
    for (let turn = 0; turn < 2; turn++) await bot.command(async () => undefined);
    expect(requests).toHaveLength(2);
  });

  test('comes back after a drop', async () => {
    const { delivery, bot, requests } = await withBot(SOCKET);
    delivery.dropSockets();
    await until(() => expect(bot.adapter.isReady()).toBe(false));
    await until(() => expect(bot.adapter.isReady()).toBe(true));
    await bot.command(async () => undefined);
    expect(requests).toHaveLength(1);
  });

  // Left to itself, the library rejects here with nobody listening, which fails the whole run.
  test.each([{ status: 503 }, 'drop', { error: 'invalid_auth' }] as const)(
    'stays in use when its replacement meets %j',
    async (fault) => {
      const { delivery, faults, logs, bot, requests } = await withBot(SOCKET);
      faults.next('apps.connections.open', fault);
      delivery.refreshSockets();
      await until(() => expect(logs.join()).toContain('no connection after'));
      await bot.command(async () => undefined);
      expect(requests).toHaveLength(1);
    },
  );
});

describe('the request URL', () => {
  test('refuses what Slack did not sign just now', async () => {
    const { bot, payloads, requests } = await withBot(HOSTED);
    const envelope = payloads.command(HOME.ann, 'new');
    const good = signed(envelope);
    for (const request of [
      signed(envelope, { secret: 'another secret' }),
      signed(envelope, { at: Date.now() - 6 * 60_000 }),
      signed(envelope, { at: Date.now() + 10 * 60_000 }),
      { ...good, body: good.body.replace('text=new', 'text=forget') },
      { ...good, headers: {} },
    ]) {
      expect((await fetch(`${bot.url}/slack/events`, request)).status).toBe(401);
    }
    await bot.close();
    expect(requests).toEqual([]);
  });

  test('refuses a body that is too large or unreadable', async () => {
    const { bot, payloads } = await withBot(HOSTED);
    const post = (request: RequestInit) => fetch(`${bot.url}/slack/events`, request);
    const large = await post(signed(payloads.command(HOME.ann, 'a'.repeat(270_000))));
    expect([large.status, await large.text()]).toEqual([413, expect.stringContaining('256 KB')]);
    const broken = await post(signed({ type: 'slash_commands', payload: { payload: '{' } }));
    expect(broken.status).toBe(400);
  });

  test("passes Slack's checks of the address", async () => {
    const { bot } = await withBot(HOSTED);
    const url = `${bot.url}/slack/events`;
    const payload = { type: 'url_verification', challenge: 'abc' };
    const answer = await fetch(url, signed({ type: 'events_api', payload }));
    expect(await answer.json()).toEqual({ challenge: 'abc' });
    expect((await fetch(url, { method: 'POST', body: 'ssl_check=1' })).status).toBe(200);
  });
});
