import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { runYukon } from '../support/bot-process.ts';
import { freePort } from '../support/free-port.ts';
import { scratchFolder } from '../support/scratch.ts';
import { runningBot, standIns } from './helpers.ts';

/** A proxy on loopback to `port`, which leaves out one request header. Returns its address. */
async function proxyWithout(header: string, port: string): Promise<string> {
  const dropped = new RegExp(`^${header}:.*\r\n`, 'im');
  const proxy = createServer((client) => {
    const bot = connect(Number(port), '127.0.0.1');
    client.on('data', (bytes) =>
      bot.write(bytes.toString('latin1').replace(dropped, ''), 'latin1'),
    );
    client.on('error', () => undefined).on('close', () => bot.destroy());
    bot.on('error', () => client.destroy()).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

test.each(['running', 'stopped'])(
  'with the bot %s, doctor fails a proxy that drops Upgrade, and passes one that keeps it',
  async (state) => {
    const cwd = scratchFolder();
    const PORT =
      state === 'running' ? new URL((await runningBot({ cwd })).url).port : `${await freePort()}`;
    const behind = async (header: string) =>
      runYukon(['doctor'], { cwd, env: { PORT, PUBLIC_URL: await proxyWithout(header, PORT) } });

    const broken = await behind('Upgrade');
    expect(broken.stdout).toMatch(/^ok +PUBLIC_URL.*\nFAIL +Live board: .*Turn on WebSockets/m);
    expect(broken.code).toBe(1);
    const sound = await behind('Cookie');
    expect(sound.stdout).toMatch(/^ok +Live board: .* carries WebSockets/m);
    expect(sound.code).toBe(0);
  },
);

test('doctor does not blame the proxy for a bot that was started without PUBLIC_URL', async () => {
  const cwd = scratchFolder();
  const { port: PORT } = new URL(
    (await runningBot({ cwd, env: (await standIns()).discord.env })).url,
  );
  const env = { PORT, PUBLIC_URL: await proxyWithout('Cookie', PORT) };
  expect((await runYukon(['doctor'], { cwd, env })).stdout).toMatch(
    /^FAIL +Live board: .*Restart/m,
  );
});
