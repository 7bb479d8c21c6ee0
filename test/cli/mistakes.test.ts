import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Installs } from '../../adapters/slack/install/installs.ts';
import { readStoreSetting } from '../../src/cli/store-setting.ts';
import { open, ownRedis, put, REDIS_URL } from '../store/helpers.ts';
import { runYukon } from '../support/bot-process.ts';
import { recordsIn } from '../support/records.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectRefusal, folderWith, runningBot, standIns } from './helpers.ts';

describe('a flawed store address', () => {
  test.each([
    ['sqlite://new/yukon.sqlite?mode=rwc', 'has options'],
    ['sqlite://:memory:?cache=shared', 'has options'],
    ['sqlite://yukon.db;Version=3', 'has options'],
    ['sqlite://new/', 'names a folder'],
    ['sqlite://file:yukon.db', 'has a second scheme'],
    ['sqlite://$HOME/yukon.sqlite', 'holds a command, a variable'],
    ['sqlite://%APPDATA%\\yukon.sqlite', 'holds a command, a variable'],
    ['${REDIS_URL}', 'holds a command, a variable'],
    ['redis://cache:$REDIS_PORT', 'holds a command, a variable'],
  ])('is refused when it is new: %s', (STORE_URL, cause) => {
    expect(() => readStoreSetting({ STORE_URL })).toThrow(`STORE_URL ${cause}`);
  });

  test('loses its comment when it is new', async () => {
    const cwd = scratchFolder();
    await runYukon(['doctor'], { cwd, env: { STORE_URL: 'sqlite://games.db # the store' } });
    expect(readdirSync(cwd)).toEqual(['games.db']);
  });

  test.each([
    ['games.db # the store', 'games.db # the store'],
    ['games.db?mode=rwc', 'games.db?mode=rwc'],
    ['games/', 'games'],
  ])('keeps the file that %j once made, and says so', async (path, name) => {
    const cwd = scratchFolder();
    await put(await open(`sqlite://${cwd}/${name}`), 'game', 'mine');
    const launch = { cwd, env: { STORE_URL: `sqlite://${path}` } };
    const [doctor, backup] = await Promise.all([
      runYukon(['doctor'], launch),
      runYukon(['export'], launch),
    ]);
    expect(doctor.stdout).toMatch(/^FAIL +Store: STORE_URL .* still used/m);
    expect(backup.stdout).toContain('"mine"');
  });

  test.each([' # the store', '?mode=rwc'])(
    'that drops %j is not left to start afresh',
    (ending) => {
      const STORE_URL = `sqlite://${folderWith({ [`games.db${ending}`]: '' })}/games.db`;
      expect(() => readStoreSetting({ STORE_URL })).toThrow(
        `games.db${ending}" may hold your games`,
      );
    },
  );

  test.runIf(REDIS_URL)('on Redis is refused, unless games are kept there already', async () => {
    const { url } = await ownRedis();
    const env = { STORE_URL: `${url}?db=3` };
    expectRefusal(await runYukon(['start'], { env }), 'STORE_URL has options');
    await put(await open(url), 'game', 'mine');
    const { stderr } = await (await runningBot({ env })).stop();
    expect(stderr).toMatch(/"warn".*Your games are in database 0/);
  });
});

test('REDIS_URL fails doctor and starts no new store, but stops no running install', async () => {
  const cwd = scratchFolder();
  const env = { ...(await standIns()).discord.env, REDIS_URL: 'redis://127.0.0.1:1' };
  expectRefusal(await runYukon(['start'], { cwd, env }), /REDIS_URL .* Did you mean STORE_URL/);
  expect((await runYukon(['doctor'], { cwd, env })).stdout).toMatch(/^FAIL +Settings: REDIS_URL/m);
  expect(readdirSync(cwd)).toEqual([]);
  await open(`sqlite://${cwd}/data/yukon.sqlite`);
  expect((await (await runningBot({ cwd, env })).stop()).stderr).toMatch(/"warn".*REDIS_URL/);
});

test.each(['$(openssl rand -hex 32)', 'sixteen characters # do not change'])(
  'an install that ran on the secret %j is stopped, and can keep its tokens',
  async (flawed) => {
    const cwd = scratchFolder();
    const host: any = { records: recordsIn(await open(`sqlite://${cwd}/data/yukon.sqlite`)) };
    await new Installs(host, flawed).add('T1', 'xoxb-kept', 1);
    const env = { ...(await standIns()).slack.env('oauth'), PUBLIC_URL: 'http://127.0.0.1:1' };
    const refused = await runYukon(['start'], { cwd, env: { ...env, YUKON_SECRET: flawed } });
    expectRefusal(refused, 'renamed YUKON_OLD_SECRET');

    const YUKON_SECRET = 'a-new-and-proper-secret';
    const bot = await runningBot({ cwd, env: { ...env, YUKON_SECRET, YUKON_OLD_SECRET: flawed } });
    await bot.printed('stderr', /YUKON_OLD_SECRET has done its job/);
    expect(await new Installs(host, YUKON_SECRET).tokenFor('T1')).toBe('xoxb-kept');
    expect(await new Installs(host, 'a third secret').takeOver(flawed)).toBe(1);
  },
);
