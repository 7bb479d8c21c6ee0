import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { mergeEnv, parseEnvFile } from '../../src/cli/env.ts';
import { readSettings, SETTING_NAMES } from '../../src/cli/settings.ts';
import { strayNames, straysInEnvironment } from '../../src/cli/stray-names.ts';
import { readStoreSetting } from '../../src/cli/store-setting.ts';
import { runYukon } from '../support/bot-process.ts';
import { expectRefusal, folderWith } from './helpers.ts';

describe('.env', () => {
  test.each([
    'PORT=80',
    '  PORT = 80\t',
    'PORT\u00a0=\u00a080\u200b',
    'export PORT=80',
    'set PORT=80',
    '$env:PORT = "80"',
    'port: 80',
    'PORT="80"',
    "PORT=' 80 ' # the web's port",
    'PORT=“80”',
    'PORT=‘80’',
    'PORT=`80`',
    'PORT="80";',
    'PORT=80 # a comment',
    'PORT=1\nPORT=80',
    'PORT=80\n\n# PORT=1\nPORT= # none',
    'PORT=80\nPORT=# none',
  ])('reads %j', async (text) => {
    expect(await parseEnvFile(text.split('\n'))).toEqual({ PORT: '80' });
  });

  test.each([
    ['A=p#ss=w$rd', 'p#ss=w$rd'],
    ['A="one # two"', 'one # two'],
    ["A=it's", "it's"],
    ['A=sqlite://C:\\new\\yukon.sqlite', 'sqlite://C:\\new\\yukon.sqlite'],
  ])('keeps all of the value in %s', async (line, value) => {
    expect(await parseEnvFile([line])).toEqual({ A: value });
  });

  test.each([
    ['DISCORD_TOKEN=\nthe.secret', /^Line 2 of .env is not a setting/],
    ['DISCORD_TOKEN the.secret', /^Line 1 of .env is not a setting/],
    ['DISCORD_TOKEN="the.secret', /^DISCORD_TOKEN on line 1 of .env has a stray quote/],
  ])('refuses %j without repeating it', async (text, message) => {
    const error = await parseEnvFile(text.split('\n')).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('secret');
  });

  test('gives way to the environment, which is tidied too', () => {
    const merged = mergeEnv({ A: 'file', B: 'file', C: 'file' }, { A: ' "set"\r', B: '' });
    expect(merged).toEqual({ A: 'set', C: 'file' });
  });

  test.each([
    ['DISCORD_BOT_TOKEN', 'Did you mean DISCORD_TOKEN?'],
    ['TOKEN', 'Did you mean DISCORD_TOKEN?'],
    ['SLACK_TOKEN', 'Did you mean SLACK_BOT_TOKEN?'],
    ['REDIS_URL', 'Did you mean STORE_URL?'],
    ['GITHUB_TOKEN', 'see .env.example.'],
  ])('questions the name %s', (name, advice) => {
    expect(strayNames(['PORT', name])).toMatchObject([
      { problem: expect.stringContaining(advice) },
    ]);
  });

  test('.env.example lists every setting, and sets none', async () => {
    const example = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
    expect(example.match(/^\w+(?==)/gm)).toEqual(SETTING_NAMES);
    expect(await parseEnvFile(example.split('\n'))).toEqual({});
  });
});

describe('the environment', () => {
  test.each([
    ['abc # the token', 'abc'],
    ['abc\t#the token\r', 'abc'],
    ['"abc" # the token', 'abc'],
    ['"a # b"', 'a # b'],
    ['a#b', 'a#b'],
    ['#abc', '#abc'],
    [' # none yet', undefined],
    ['# none yet', undefined],
  ])('gives %j as %j', (METRICS_TOKEN, value) => {
    expect(mergeEnv({}, { METRICS_TOKEN }).METRICS_TOKEN).toBe(value);
  });

  test('names its proxy in either case, and can switch it off', () => {
    const small = { https_proxy: 'proxy:3128', no_proxy: 'a' };
    expect(mergeEnv({}, small)).toMatchObject({ HTTPS_PROXY: 'proxy:3128', NO_PROXY: 'a' });
    expect(mergeEnv({}, { ...small, HTTPS_PROXY: '' })).not.toHaveProperty('HTTPS_PROXY');
  });

  test.each([
    ['REDIS_URL', 'STORE_URL'],
    ['REDIS_URL_FILE', 'STORE_URL'],
    ['DATABASE_URL', 'STORE_URL'],
    ['YUKON_STORE_URL', 'STORE_URL'],
    ['store_url', 'STORE_URL'],
    ['DISCORD_BOT_TOKEN', 'DISCORD_TOKEN'],
    ['DISCROD_TOKEN', 'DISCORD_TOKEN'],
    ['SLACK_TOKEN', 'SLACK_BOT_TOKEN'],
    ['HTTP_PROXY', 'HTTPS_PROXY'],
    ['all_proxy', 'HTTPS_PROXY'],
  ])('has %s questioned until %s is set', (name, meant) => {
    expect(straysInEnvironment({ [name]: 'x' }, [])).toMatchObject([{ meant }]);
    expect(straysInEnvironment({ [name]: 'x', [meant]: 'y' }, [])).toEqual([]);
  });

  test("keeps other programs' names unquestioned", () => {
    const names = 'HOSTNAME HOME PATH POST GITHUB_TOKEN DISCORD_CLIENT_SECRET YUKON_SECRET_FILE';
    const env = Object.fromEntries(names.split(' ').map((name) => [name, 'x']));
    expect(straysInEnvironment({ ...env, YUKON_PORT: 'tcp://10.0.0.1:80' }, [])).toEqual([]);
  });
});

describe('a value that nothing filled in', () => {
  test.each([
    '$(openssl rand -hex 32)',
    '`openssl rand -hex 32`',
    '`cat /run/secrets/yukon`',
    '${A_SECRET_FROM_ELSEWHERE}',
    '${A_SECRET:-with a default}',
    '$A_SECRET_FROM_ELSEWHERE',
    '$a_secret_from_elsewhere',
    '%A_SECRET_FROM_ELSEWHERE%',
    '$env:A_SECRET_FROM_ELSEWHERE',
    '${{ secrets.YUKON_SECRET }}',
    '<paste the secret here>',
  ])('is refused: %s', async (value) => {
    for (const name of ['YUKON_SECRET', 'METRICS_TOKEN', 'DISCORD_TOKEN']) {
      for (const env of [
        await parseEnvFile([`${name}=${value}`]),
        mergeEnv({}, { [name]: value }),
      ]) {
        expect(readSettings(env).problems).toEqual([expect.stringMatching(`^${name} holds a`)]);
      }
    }
  });

  test.each(['p$ssw0rd$with$dollars', '$2b$10$abcdefghijklmnop', '100% sure, 50% of the time'])(
    'is not seen in %s',
    (YUKON_SECRET) => {
      expect(readSettings({ YUKON_SECRET }).settings.secret).toBe(YUKON_SECRET);
    },
  );
});

describe('NAME_FILE', () => {
  const files = { url: '\ufeffhttps://a.example\r\n', empty: '\n', two: 'a\nb' };
  const manifest = (env: Record<string, string>) =>
    runYukon(['manifest', '--mode', 'http'], { cwd: folderWith(files), env });

  test('gives the line in that file', async () => {
    expect((await manifest({ PUBLIC_URL_FILE: 'url' })).stdout).toContain(
      'https://a.example/slack',
    );
  });

  test.each([
    [
      { YUKON_SECRET_FILE: 'hunter2' },
      /^YUKON_SECRET_FILE cannot be read \(no such file or folder\)/,
    ],
    [{ YUKON_SECRET_FILE: 'empty' }, 'the value alone'],
    [{ YUKON_SECRET_FILE: 'two' }, 'the value alone'],
    [{ PUBLIC_URL_FILE: 'url', PUBLIC_URL: 'https://b.example' }, 'both set'],
  ])('refuses %j', async (env, cause) => {
    expectRefusal(await manifest(env), cause);
  });
});

describe('settings', () => {
  test('default to loopback, with no metrics', () => {
    expect(readSettings({}).settings).toEqual({ host: '127.0.0.1', logLevel: 'info' });
  });

  test('are put in their plain form', () => {
    const env = { HOST: '[::1]', PORT: '0', PUBLIC_URL: 'HTTPS://A.example/b/', LOG_LEVEL: 'WARN' };
    expect(readSettings(env)).toEqual({
      settings: { host: '::1', port: 0, publicUrl: 'https://a.example/b', logLevel: 'warn' },
      problems: [],
    });
  });

  test.each([
    ['PORT', '65536'],
    ['PORT', '80a'],
    ['HOST', 'localhost:3000'],
    ['PUBLIC_URL', 'yukon.example.com'],
    ['PUBLIC_URL', 'localhost:3000'],
    ['PUBLIC_URL', 'https://yukon.example.com/?a=1'],
    ['YUKON_SECRET', 'hunter2'],
    ['LOG_LEVEL', 'loud'],
  ])('refuse %s=%s by name', (name, value) => {
    expect(readSettings({ [name]: value }).problems).toEqual([expect.stringMatching(`^${name} `)]);
  });

  test.each([
    [undefined, join(process.cwd(), 'data/yukon.sqlite')],
    ['sqlite://~/yukon.sqlite', join(homedir(), 'yukon.sqlite')],
    ['rediss://me:p%23ss@cache:6380/2', 'rediss://cache:6380/2'],
  ])('name the store %s without a password', (STORE_URL, label) => {
    expect(readStoreSetting({ STORE_URL }).label).toBe(label);
  });

  test.each([
    'data/yukon.sqlite',
    'sqlite://',
    'postgres://db',
    'redis://',
    'redis://cache/first',
    'redis://me:12#ss@cache',
    'redis://:100%@cache',
  ])('refuse the store %s', (STORE_URL) => {
    expect(() => readStoreSetting({ STORE_URL })).toThrow(/^STORE_URL is not/);
  });
});

describe('yukon manifest', () => {
  test('is for Socket Mode, unless the settings say otherwise', async () => {
    const manifest = async (env = {}) => JSON.parse((await runYukon(['manifest'], { env })).stdout);
    expect((await manifest()).settings.socket_mode_enabled).toBe(true);
    const hosted = await manifest({ SLACK_CLIENT_ID: '1.2', PUBLIC_URL: 'https://a.example/' });
    expect(hosted.oauth_config.redirect_urls).toEqual(['https://a.example/slack/oauth_redirect']);
  });

  test('needs an address for HTTP mode', async () => {
    expectRefusal(await runYukon(['manifest', '--mode', 'http']), 'PUBLIC_URL is missing');
  });
});
