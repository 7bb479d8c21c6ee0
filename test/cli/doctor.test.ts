import { expect, test } from 'vitest';
import { DAY } from '../../src/app/time.ts';
import { entries, open, ownRedis, REDIS_URL } from '../store/helpers.ts';
import { runYukon, spawnYukon } from '../support/bot-process.ts';
import { freePort } from '../support/free-port.ts';
import { recordsIn, refs } from '../support/records.ts';
import { scratchFolder } from '../support/scratch.ts';
import { folderWith, otherServer, runningBot, standIns } from './helpers.ts';

const reachedAt = (PORT: string) => ({ PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` });

test('it stands in for a bot that is not running, and leaves nothing in the store', async () => {
  const cwd = scratchFolder();
  const env = reachedAt(String(await freePort()));
  const { code, stdout } = await runYukon(['doctor'], { cwd, env });
  expect(stdout).toMatch(/^ok +PUBLIC_URL: .* reaches this bot/m);
  expect(stdout).toContain('runs the playground');
  expect(code).toBe(0);
  expect(await entries(await open(`sqlite://${cwd}/data/yukon.sqlite`))).toEqual([]);
});

test('it finishes and tidies up when its reader leaves early', async () => {
  const cwd = scratchFolder();
  const doctor = spawnYukon(['doctor'], { cwd });
  await doctor.printed('stdout', /Settings/);
  doctor.child.stdout.destroy();
  expect(await doctor.exited).toMatchObject({ code: 0, stderr: '' });
  expect(await entries(await open(`sqlite://${cwd}/data/yukon.sqlite`))).toEqual([]);
});

test('it tells its own running bot from one on another store', async () => {
  const cwd = scratchFolder();
  const env = reachedAt(new URL((await runningBot({ cwd })).url).port);
  const own = await runYukon(['doctor'], { cwd, env });
  expect(own).toMatchObject({ code: 0, stdout: expect.stringContaining('The bot is running') });
  const { stdout } = await runYukon(['doctor'], { env });
  expect(stdout).toMatch(/^FAIL +HTTP: PORT \d+ is in use/m);
  expect(stdout).toMatch(/^FAIL +PUBLIC_URL: .*404\), but not as this bot. Point it/m);
});

test.each([
  ['but not as this bot', () => otherServer()],
  ['redirects', () => otherServer((_, answer) => answer.writeHead(302, { location: '/' }).end())],
  ['cannot be reached', () => otherServer(({ socket }) => socket.destroy())],
])('it reports a PUBLIC_URL with "%s"', async (cause, port) => {
  const env = { PUBLIC_URL: `http://127.0.0.1:${await port()}` };
  const { code, stdout } = await runYukon(['doctor'], { env });
  expect(stdout).toMatch(new RegExp(`^FAIL +PUBLIC_URL: .*${cause}`, 'm'));
  expect(code).toBe(1);
});

test('it passes good tokens', async () => {
  const { code, stdout } = await runYukon(['doctor'], { env: (await standIns()).env });
  expect(stdout).toMatch(/ok +discord.*ok +slack.*All is well/is);
  expect(code).toBe(0);
});

test('it lists every problem in one run, with no token', async () => {
  const { env } = await standIns();
  const cwd = folderWith({ '.env': 'LOG_LEVEL=loud\nPUBLIC_ULR=x\nSTORE_URL=sqlite://.env/db' });
  const wrong = { DISCORD_TOKEN: 'a.wrong.token', SLACK_APP_TOKEN: 'xoxb-a-wrong-token' };
  const { stdout } = await runYukon(['doctor'], { cwd, env: { ...env, ...wrong } });
  const causes = ['LOG_LEVEL', 'mean PUBLIC_URL', 'STORE_URL', 'DISCORD_TOKEN', 'SLACK_APP_TOKEN'];
  expect(stdout.match(/^FAIL.*/gm)).toEqual(causes.map((one) => expect.stringContaining(one)));
  expect(stdout).toContain('5 problems to fix');
  expect(stdout).not.toMatch(/wrong.token/);
});

test.runIf(REDIS_URL).each([
  ['--requirepass', 'right', 'Check the password'],
  ['--maxmemory', '1', 'Raise maxmemory'],
])('it explains a Redis with %s', async (flag, value, remedy) => {
  const { url } = await ownRedis(flag, value);
  const { stdout } = await runYukon(['doctor'], { env: { STORE_URL: url } });
  expect(stdout).toMatch(new RegExp(`^FAIL +Store: STORE_URL.*${remedy}`, 'm'));
});

test.runIf(REDIS_URL).each([
  ['--maxmemory-policy', 'allkeys-lru', 1, [/^FAIL .*maxmemory-policy noeviction/]],
  ['--appendonly', 'no', 0, [/^ok .*appendonly yes/]],
  ['--maxmemory-policy', 'volatile-lru', 0, []],
  ['--rename-command', 'INFO SECRET', 0, []],
])('it says whether a Redis with %s %s can lose games', async (flag, value, code, risks) => {
  const { url } = await ownRedis(flag, ...value.split(' '));
  const outcome = await runYukon(['doctor'], { env: { STORE_URL: url } });
  const afterTheProbe = outcome.stdout.match(/^.* Store: .*/gm)!.slice(1);
  expect(afterTheProbe).toEqual(risks.map((risk) => expect.stringMatching(risk)));
  expect(outcome.code).toBe(code);
});

test('it says when the clock is behind the store, and accepts the clock when asked', async () => {
  const cwd = scratchFolder();
  await runYukon(['doctor'], { cwd });
  const records = recordsIn(await open(`sqlite://${cwd}/data/yukon.sqlite`));
  await records.overwrite(refs.uptime(), { v: 1, seenAt: Date.now() + 5 * DAY, outages: [] });
  const behind = await runYukon(['doctor'], { cwd });
  expect(behind).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL +Clock: .*--accept-clock/m),
  });
  expect((await runYukon(['doctor', '--accept-clock'], { cwd })).code).toBe(0);
  expect((await records.get(refs.uptime()))!.seenAt).toBeLessThanOrEqual(Date.now());
});
