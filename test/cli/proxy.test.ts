import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isProxied } from '../../adapters/common/proxy.ts';
import { readProxy } from '../../src/cli/proxy-setting.ts';
import { HOME } from '../slack/stand-in/world.ts';
import { runYukon } from '../support/bot-process.ts';
import { scratchFolder } from '../support/scratch.ts';
import { runningBot, standIns } from './helpers.ts';

const HAS_OPENSSL = spawnSync('openssl', ['version']).status === 0;
const SELF_SIGNED =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert ' +
  '-subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:localhost';

/** It adds the TLS that the stand-ins lack, so their https addresses work only through it. */
async function startProxy() {
  const cwd = scratchFolder();
  execFileSync('openssl', SELF_SIGNED.split(' '), { cwd, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
  const sockets = new Set<string>();
  const server = createServer().on('connect', ({ url = '', headers }, caller) => {
    if (headers['proxy-authorization'] !== `Basic ${btoa('me:pass#word')}`) {
      return void caller.end('HTTP/1.1 407 Who?\r\n\r\n');
    }
    caller.write('HTTP/1.1 200 OK\r\n\r\n');
    const secure = new TLSSocket(caller, { isServer: true, key, cert });
    const port = url.split(':')[1]!;
    const standIn = connect(Number(port), '127.0.0.1');
    for (const end of [secure, standIn]) end.on('error', () => undefined);
    secure.pipe(standIn).on('data', (bytes: Buffer) => {
      const text = bytes.toString('latin1');
      if (text.startsWith('HTTP/1.1 101')) sockets.add(port);
      // The same address with a dot fewer, which keeps the length of the answer.
      secure.write(text.replaceAll('ws://127.0.0.1', 'wss://127.0.01'), 'latin1');
    });
    standIn.on('close', () => secure.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const HTTPS_PROXY = `http://me:pass%23word@127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { sockets, env: { HTTPS_PROXY, NODE_EXTRA_CA_CERTS: join(cwd, 'cert') } };
}

test.runIf(HAS_OPENSSL)(
  "both platforms' calls and sockets use HTTPS_PROXY, unless NO_PROXY says",
  async () => {
    const proxy = await startProxy();
    const { discord, slack, env: plain } = await standIns();
    const secure = (name: string) => (plain as any)[name].replace('http:', 'https:') as string;
    const apis = {
      DISCORD_API_URL: secure('DISCORD_API_URL'),
      SLACK_API_URL: secure('SLACK_API_URL'),
    };
    const env = { ...plain, ...apis, ...proxy.env };
    const channel = discord.addChannel(discord.addGuild());
    const bot = await runningBot({ env });
    expect(proxy.sockets).toEqual(new Set(Object.values(apis).map((url) => new URL(url).port)));

    const ann = discord.addPerson();
    ann.command(channel, 'yukon help');
    await slack.delivery.send(slack.payloads.command(HOME.ann, 'help'));
    await vi.waitFor(() => {
      expect([discord.visibleTo(ann).length, slack.world.seenBy(HOME.ann).length]).toEqual([1, 1]);
    }, 30_000);
    const { stderr } = await bot.stop();
    expect(stderr).toMatch(/use HTTPS_PROXY.*Redis and plain http addresses are reached directly/);
    expect(stderr).not.toMatch(/pass(#|%23)word/);

    const direct = await runYukon(['doctor'], { env: { ...env, NO_PROXY: '127.0.0.1' } });
    expect(direct.stdout).toMatch(/^FAIL +discord.*^FAIL +slack/ims);
  },
);

test.each([
  ['', 'https://slack.com', true],
  ['', 'http://slack.com', false],
  ['*', 'https://slack.com', false],
  ['localhost, .Slack.com', 'https://files.slack.com', false],
  ['*.slack.com', 'https://slack.com', false],
  ['lack.com', 'https://slack.com', true],
  ['slack.com:443', 'https://slack.com', false],
  ['slack.com:8443', 'https://slack.com', true],
])('with NO_PROXY=%s, %s is proxied: %s', (NO_PROXY, url, expected) => {
  const proxy = readProxy({ HTTPS_PROXY: 'proxy:3128', NO_PROXY })!;
  expect(isProxied(proxy, new URL(url))).toBe(expected);
});

test('a proxy that cannot be used is said to be unused', async () => {
  const env = { https_proxy: 'socks5://127.0.0.1:1' };
  expect((await (await runningBot({ env })).stop()).stderr).toMatch(/"warn".*PROXY is not used/);
  expect((await runYukon(['doctor'], { env })).stdout).toMatch(/^FAIL +Proxy: .* is not used/m);
});
