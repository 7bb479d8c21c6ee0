import { describe, expect, test, vi } from 'vitest';
import { HOME } from '../slack/stand-in/world.ts';
import { ownRedis, REDIS_URL } from '../store/helpers.ts';
import { runYukon, yukonCommand } from '../support/bot-process.ts';
import { annAt } from '../support/playground-http.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectRefusal, folderWith, otherServer, runningBot, standIns } from './helpers.ts';

const status = async (url: string, headers = {}) => (await fetch(url, { headers })).status;
const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 30_000 });

describe('with no tokens', () => {
  test('it serves the playground and its health on loopback, and no metrics', async () => {
    const bot = await runningBot();
    const paths = ['/', '/healthz', '/readyz', '/metrics'];
    expect(await Promise.all(paths.map((path) => status(bot.url + path)))).toEqual([
      200, 200, 200, 404,
    ]);
    const { code, stdout, stderr } = await bot.stop('SIGINT');
    expect(bot.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(stdout).toBe(`Play Yukon at ${bot.url}\n`);
    for (const line of stderr.trim().split('\n')) expect(JSON.parse(line).level).toBe('info');
    expect(code).toBe(0);
  });

  test('it reads a .env from Notepad, and shows metrics to the holder of its token', async () => {
    const cwd = folderWith({ '.env': Buffer.from('\ufeffMETRICS_TOKEN = “abc”\r\n', 'utf16le') });
    const { url } = await runningBot({ cwd });
    await annAt(url).say('/yukon help');
    expect(await status(`${url}/metrics`)).toBe(401);
    expect(await status(`${url}/metrics`, { authorization: 'Bearer abd' })).toBe(401);
    const metrics = await eventually(async () => {
      const response = await fetch(`${url}/metrics`, { headers: { authorization: 'Bearer abc' } });
      const text = await response.text();
      expect(text).toMatch(/^yukon_tick_duration_seconds_count [1-9]/m);
      return text;
    });
    expect(metrics).toMatch(/^yukon_requests_total{platform="playground",.*outcome="ok"} 1$/m);
    expect(metrics).toContain('yukon_platform_ready{platform="playground"} 1');
  });

  test('it outlives stray errors, and whoever was reading its log', async () => {
    const strays = `process.stdin.on('data', () => { Promise.reject(Error('one')); throw Error('two') })`;
    const bot = await runningBot({
      command: yukonCommand('--import', `data:text/javascript,${strays}`),
    });
    bot.child.stdin.write('go');
    await bot.printed('stderr', /"message":"one"/);
    await bot.printed('stderr', /"message":"two"/);
    expect(await status(`${bot.url}/readyz`)).toBe(200);
    bot.child.stderr.destroy();
    expect((await bot.stop()).code).toBe(0);
  });

  test.skipIf(process.platform === 'win32')(
    'it stops when the shell of npm start does',
    async () => {
      const command = ['sh', '-c', '"$@"; exit', 'sh', ...yukonCommand()];
      const bot = await runningBot({ command, env: { npm_lifecycle_event: 'start' } });
      expect((await bot.stop('SIGTERM')).stderr).toContain('Stopping');
    },
  );

  test.runIf(REDIS_URL)('it is alive but not ready while Redis is away', async () => {
    const redis = await ownRedis();
    const { url } = await runningBot({ env: { STORE_URL: redis.url } });
    await redis.stop();
    expect([await status(`${url}/healthz`), await status(`${url}/readyz`)]).toEqual([200, 503]);
    await redis.start();
    expect(await status(`${url}/readyz`)).toBe(200);
  });

  test.runIf(REDIS_URL)('it warns of a Redis that is set up as a cache', async () => {
    const redis = await ownRedis('--maxmemory-policy', 'allkeys-lru');
    const bot = await runningBot({ env: { STORE_URL: redis.url } });
    expect((await bot.stop()).stderr).toMatch(/"warn".*maxmemory-policy noeviction/);
  });
});

describe('start-up stops with one line', () => {
  test.each([
    [{ '.env': 'LOG_LEVEL=loud' }, /^LOG_LEVEL is not/],
    [{ '.env': 'DISCORD_BOT_TOKEN=abc' }, 'Did you mean DISCORD_TOKEN?'],
    [{ '.env.txt': '' }, 'Rename it to .env'],
    [{ '.env': 'STORE_URL=sqlite://notes', notes: 'Not a database' }, /^STORE_URL.*another file/],
    [{ '.env': 'STORE_URL=sqlite://.' }, /^STORE_URL.*it is a folder/],
  ])('for %j', async (files, cause) => {
    expectRefusal(await runYukon(['start'], { cwd: folderWith(files) }), cause);
  });

  test('for a port in use', async () => {
    const PORT = await otherServer();
    expectRefusal(await runYukon(['start'], { env: { PORT } }), `PORT ${PORT} is in use`);
  });

  test('for a Redis that hangs up, without its password', async () => {
    const port = await otherServer();
    const env = { STORE_URL: `redis://:hunter2@127.0.0.1:${port}` };
    const outcome = await runYukon(['start'], { env });
    expectRefusal(outcome, `STORE_URL: cannot use redis://127.0.0.1:${port}`);
    expect(outcome.stderr).not.toContain('hunter2');
  });

  test('for a token that the platform turns down', async () => {
    const env = { ...(await standIns()).discord.env, DISCORD_TOKEN: 'a.wrong.token' };
    expectRefusal(await runYukon(['start'], { env }), /DISCORD_TOKEN.*Reset Token/);
  });
});

describe('with tokens', () => {
  test('Discord and Slack share a process, and buttons outlive kill -9', async () => {
    const { discord, slack, env } = await standIns();
    const channel = discord.addChannel(discord.addGuild());
    const ann = discord.addPerson();
    const launch = { cwd: scratchFolder(), env: { ...env, LOG_LEVEL: 'debug' } };
    const board = () => discord.visibleTo(ann)[0]!;
    const picture = () => board().attachments[0]!.bytes.toString('base64');
    const labels = () => buttons().map(({ label }) => label);
    const buttons = () => board().components.flatMap((row) => row.components);
    const click = async (label: RegExp) => {
      const before = picture();
      ann.click(board(), buttons().find((button) => label.test(button.label))!.custom_id);
      await eventually(() => expect(picture()).not.toBe(before));
    };

    const first = await runningBot(launch);
    expect([await status(`${first.url}/readyz`), await status(first.url)]).toEqual([200, 404]);
    await slack.delivery.send(slack.payloads.command(HOME.ann, 'help'));
    await eventually(() => expect(slack.world.seenBy(HOME.ann)).toHaveLength(1));
    ann.command(channel, 'yukon new', { deal: '1' });
    await eventually(picture);
    const opening = labels();
    await click(/→/);
    expect(labels()).not.toEqual(opening);
    const { stdout, stderr } = await first.stop('SIGKILL');

    await runningBot(launch);
    await click(/Undo/);
    expect(labels()).toEqual(opening);
    expect([...discord.world.violations, ...slack.world.violations]).toEqual([]);
    const tokens = Object.entries(env).filter(([name]) => name.endsWith('TOKEN'));
    for (const [, token] of tokens) expect(stdout + stderr).not.toContain(token);
  });

  test('a shard count that Discord refuses later ends the process with the cause', async () => {
    const { discord } = await standIns();
    const bot = await runningBot({ env: { ...discord.env, DISCORD_SHARD_COUNT: '1' } });
    discord.gateway.drop(4011);
    const { code, stderr } = await bot.exited;
    expect([code, stderr]).toEqual([1, expect.stringContaining('refused DISCORD_SHARD_COUNT')]);
  });

  test('SIGTERM finishes a command that is half done', async () => {
    const { slack } = await standIns();
    const bot = await runningBot({ env: slack.env('socket') });
    let release = () => {};
    slack.faults.next('upload', { until: new Promise<void>((resolve) => (release = resolve)) });
    await slack.delivery.send(slack.payloads.command(HOME.ann, 'new 1'));
    await eventually(() => expect(slack.calls).toContain('upload'));

    const exited = bot.stop('SIGTERM');
    await bot.printed('stderr', /Stopping/);
    bot.child.kill('SIGTERM');
    expect(await status(`${bot.url}/readyz`)).toBe(503);
    release();
    expect((await exited).code).toBe(0);
    expect(slack.world.seenBy(HOME.ann).filter(({ image }) => image)).toHaveLength(1);
  });
});
