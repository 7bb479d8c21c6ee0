import { describe, expect, test, vi } from 'vitest';
import { Installs } from '../../adapters/slack/install/installs.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { fixture } from '../support/fixtures.ts';
import { boardView, note, OAUTH, PLACE, setStage, SOCKET, withBot } from './scene.ts';
import { HOME } from './stand-in/world.ts';

const UNINSTALLED = { type: 'app_uninstalled' };
const REVOKED = { type: 'tokens_revoked', tokens: { bot: ['UBOT'] } };

async function withHostedApp() {
  const stage = await withBot(OAUTH);
  stage.world.addTeam('T2');
  stage.world.addChannel('C2', { team: 'T2' });

  /** Follows "Add to Slack" as far as the way back from Slack's consent page. */
  async function allow(team: string) {
    const start = await fetch(`${stage.bot.url}/slack/install`, { redirect: 'manual' });
    const cookie = start.headers.get('set-cookie')!.split(';')[0]!;
    return { url: stage.oauth.allow(start.headers.get('location')!, team), cookie };
  }
  async function install(team: string) {
    const { url, cookie } = await allow(team);
    expect(await (await fetch(url, { headers: { cookie } })).text()).toContain('/yukon new');
  }
  const post = (space: string, channel: string) =>
    stage.bot.adapter.post({ ...PLACE, space, channel }, note('Daily'), 'nonce');
  return { ...stage, allow, install, post };
}

test('each workspace is posted to with its own token, which is stored encrypted', async () => {
  const { install, post, presence, clock, stored } = await withHostedApp();
  await install('T1');
  await install('T2');
  expect(presence).toEqual(['T1', 'T2'].map((team) => ['slack', team, true, clock.now]));
  expect(await post('T1', 'C1')).toMatchObject({ channel: 'C1' });
  expect(await post('T2', 'C2')).toMatchObject({ channel: 'C2' });
  expect(await post('T1', 'C2')).toMatchObject({ refused: 'forbidden' });
  expect(await post('T3', 'C1')).toMatchObject({ remedy: 'reinstall' });

  const records = (await stored('slack:install:')).map(([, value]: any) => value);
  expect(records).toHaveLength(2);
  for (const record of records) {
    expect(JSON.stringify(record) + Buffer.from(record.token.data, 'base64')).not.toContain('xoxb');
  }
});

test('an install may finish on another replica', async () => {
  const { allow, launch, bot, post } = await withHostedApp();
  const { url, cookie } = await allow('T2');
  const other = await launch(OAUTH);
  expect((await fetch(url.replace(bot.url, other.url), { headers: { cookie } })).status).toBe(200);
  expect(await post('T2', 'C2')).toMatchObject({ channel: 'C2' });
});

test('the page at the end of an install can be reloaded', async () => {
  const { allow } = await withHostedApp();
  const { url, cookie } = await allow('T2');
  const page = await fetch(url, { headers: { cookie } });
  const again = await fetch(page.url);
  expect([again.status, await again.text()]).toEqual([200, await page.text()]);
  expect(page.url).not.toContain('code=');
});

test('an install that is cancelled, or not from this browser, stores nothing', async () => {
  const { allow, bot, stored, presence } = await withHostedApp();
  const { url, cookie } = await allow('T2');
  for (const [address, sent] of [
    [url, ''],
    [url.replace(/state=.*/, 'state=made-up'), 'slack-app-oauth-state=made-up'],
    [url.replace(/code=\w+/, 'code=wrong'), cookie],
    [`${bot.url}/slack/oauth_redirect?error=access_denied`, cookie],
  ]) {
    const answer = await fetch(address!, { headers: { cookie: sent! } });
    expect([answer.status, await answer.text()]).toEqual([400, expect.stringContaining('again')]);
  }
  expect([await stored('slack:'), presence]).toEqual([[], []]);
});

describe.each([UNINSTALLED, REVOKED])('$type', (event) => {
  test("removes that workspace's records alone", async () => {
    const { install, post, bot, delivery, payloads, presence, clock, stored } =
      await withHostedApp();
    await install('T1');
    await install('T2');
    await bot.adapter.edit(PLACE, (await post('T1', 'C1')) as MessageRef, boardView(1));
    await delivery.send(payloads.event('T1', event, clock.now + 5000));
    expect(presence.at(-1)).toEqual(['slack', 'T1', false, clock.now + 5000]);
    expect((await stored('slack:')).map(([key]) => key)).toEqual(['slack:install:T2']);
  });

  test('that arrives after a fresh install, even in the same second, is ignored', async () => {
    const { install, post, delivery, payloads, presence, clock } = await withHostedApp();
    await install('T1');
    const late = payloads.event('T1', event, clock.now + 5100);
    clock.now += 5900;
    await install('T1');
    await delivery.send(late);
    expect(presence.map(([, , present]) => present)).toEqual([true, true]);
    expect(await post('T1', 'C1')).toMatchObject({ channel: 'C1' });
  });
});

test("revoking a person's token removes nothing", async () => {
  const { install, delivery, payloads, clock, stored } = await withHostedApp();
  await install('T1');
  const event = { type: 'tokens_revoked', tokens: { oauth: [HOME.ann] } };
  await delivery.send(payloads.event('T1', event, clock.now + 5000));
  expect(await stored('slack:install:')).toHaveLength(1);
});

test('an uninstall that cannot be saved is left for Slack to send again', async () => {
  const { install, delivery, payloads, clock, host, stored } = await withHostedApp();
  await install('T1');
  const event = payloads.event('T1', UNINSTALLED, clock.now + 5000);
  vi.spyOn(host.store, 'updateAll').mockRejectedValueOnce(new Error('The store is down'));
  await expect(delivery.send(event)).rejects.toThrow('500');
  await delivery.send(event);
  expect(await stored('slack:install:')).toEqual([]);
});

test('with one token, starting up and being uninstalled are reported', async () => {
  const { bot, delivery, payloads, presence, clock } = await withBot(SOCKET);
  await delivery.send(payloads.event('T1', UNINSTALLED, clock.now - 5000));
  await delivery.send(payloads.event('T1', UNINSTALLED, clock.now + 5000));
  await bot.close();
  expect(presence).toEqual([
    ['slack', 'T1', true, clock.now],
    ['slack', 'T1', false, clock.now + 5000],
  ]);
});

test('an install for a whole Grid organisation is one space', async () => {
  const { install, world, bot, last, requests, delivery, payloads, clock, stored } =
    await withHostedApp();
  world.addTeam('E1', { organisation: true });
  const channel = world.addChannel('CGRID', { team: 'E1' }).id;
  await install('E1');
  await bot.command((chat) => chat.reply(boardView(0), 'public'), { channel });
  expect(await bot.click(last(), (chat) => chat.isAdmin())).toBe(true);
  expect(requests.map(({ place }) => place.space)).toEqual(['E1', 'E1']);
  await delivery.send(payloads.event('E1', UNINSTALLED, clock.now + 5000));
  expect(await stored('slack:install:')).toEqual([]);
});

test("a Slack Connect guest's click belongs to the workspace whose message it is", async () => {
  const { install, world, bot, last, requests } = await withHostedApp();
  await install('T1');
  await install('T2');
  await bot.adapter.post(PLACE, boardView(0), 'nonce');
  await bot.click(last(), async () => undefined, world.addUser('UG', 'Guest', { team: 'T2' }).id);
  expect(requests).toMatchObject([{ place: PLACE, user: 'UG' }]);
});

test('an install from the first release is read, with its secret and in its space only', async () => {
  const { host } = await setStage();
  const { secret, token, record } = JSON.parse(fixture('slack-v1.json')).install;
  const save = (space: string, value: unknown) =>
    host.store.update(`slack:install:${space}`, () => ({ save: value, result: undefined }));
  await save('T1', record);
  await save('T2', record);
  await save('T3', { ...record, version: 2 });

  const installs = new Installs(host, secret);
  expect(await installs.tokenFor('T1')).toBe(token);
  await expect(installs.tokenFor('T2')).rejects.toThrow('cannot be decrypted');
  await expect(installs.tokenFor('T3')).rejects.toThrow('cannot be read');
  await expect(new Installs(host, 'other').tokenFor('T1')).rejects.toThrow('YUKON_SECRET');
});
