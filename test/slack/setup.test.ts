import { describe, expect, test } from 'vitest';
import { type Env, SettingError, type SharedSettings } from '../../adapters/common/adapter.ts';
import { configureSlack, slackManifest } from '../../adapters/slack/index.ts';
import { setStage, SOCKET } from './scene.ts';
import { startStandIn } from './stand-in/index.ts';
import { HOME } from './stand-in/world.ts';

const TOKENS = { SLACK_BOT_TOKEN: 'xoxb-hush', SLACK_APP_TOKEN: 'xapp-hush' };
const CLIENT = {
  SLACK_CLIENT_ID: '1.2',
  SLACK_CLIENT_SECRET: 'hush',
  SLACK_SIGNING_SECRET: 'hush',
};
const SHARED = { publicUrl: 'https://yukon.test', secret: 'hush' };

test('without Slack settings there is no Slack', () => {
  expect(configureSlack({ SLACK_API_URL: 'http://127.0.0.1:1' }, SHARED)).toBeUndefined();
});

test.each<[string, Env, SharedSettings?]>([
  ['SLACK_APP_TOKEN is missing', { SLACK_BOT_TOKEN: 'xoxb-hush' }],
  ['SLACK_BOT_TOKEN is missing', { SLACK_APP_TOKEN: 'xapp-hush' }],
  ['SLACK_BOT_TOKEN is missing', { SLACK_SIGNING_SECRET: 'hush' }],
  ['are swapped', { SLACK_BOT_TOKEN: 'xapp-hush', SLACK_APP_TOKEN: 'xoxb-hush' }],
  ['SLACK_BOT_TOKEN holds a user token', { ...TOKENS, SLACK_BOT_TOKEN: 'xoxp-hush' }],
  ['SLACK_BOT_TOKEN holds a token that expires', { ...TOKENS, SLACK_BOT_TOKEN: 'xoxe.xoxb-hush' }],
  ['SLACK_BOT_TOKEN has a space', { ...TOKENS, SLACK_BOT_TOKEN: 'Bot xoxb-hush' }],
  ['SLACK_APP_TOKEN holds a bot token', { ...TOKENS, SLACK_APP_TOKEN: 'xoxb-hush' }],
  ['SLACK_APP_TOKEN is not a Slack token', { ...TOKENS, SLACK_APP_TOKEN: 'hush' }],
  ['SLACK_SIGNING_SECRET holds an app-level', { ...TOKENS, SLACK_SIGNING_SECRET: 'xapp-hush' }],
  ['SLACK_API_URL is not', { ...TOKENS, SLACK_API_URL: 'localhost:9000' }],
  ['SLACK_BOT_TOKEN cannot be used with', { ...TOKENS, ...CLIENT }],
  ['are swapped', { ...CLIENT, SLACK_CLIENT_ID: 'hush', SLACK_CLIENT_SECRET: '1.2' }],
  ['SLACK_CLIENT_SECRET is missing', { SLACK_CLIENT_ID: '1.2' }],
  ['SLACK_SIGNING_SECRET is missing', { ...CLIENT, SLACK_SIGNING_SECRET: undefined }],
  ['PUBLIC_URL is missing', CLIENT, { secret: 'hush' }],
  ['YUKON_SECRET is missing', CLIENT, { publicUrl: SHARED.publicUrl }],
])('a wrong setting is named in one line, without its value: %s', (cause, env, shared = SHARED) => {
  const configure = () => configureSlack(env, shared);
  expect(configure).toThrow(SettingError);
  expect(configure).toThrow(cause);
  expect(configure).toThrow(/^(?!.*hush).+: .+$/);
});

describe('starting', () => {
  test.each([
    [{ SLACK_BOT_TOKEN: 'xoxb-wrong' }, 'Slack turned down SLACK_BOT_TOKEN (invalid_auth): copy'],
    [{ SLACK_APP_TOKEN: 'xapp-wrong' }, 'Slack turned down SLACK_APP_TOKEN (invalid_auth): copy'],
  ])('with %j is refused', async (wrong, message) => {
    const { env, host } = await setStage();
    const adapter = configureSlack({ ...env('socket'), ...wrong }, {})!.open(host);
    const started = adapter.start();
    await expect(started).rejects.toThrow(SettingError);
    await expect(started).rejects.toThrow(message);
    await adapter.stop();
  });

  test('is refused when the app token lacks its scope', async () => {
    const { env, host, faults } = await setStage();
    faults.next('apps.connections.open', { error: 'missing_scope' });
    const started = configureSlack(env('socket'), {})!.open(host).start();
    await expect(started).rejects.toThrow(/SLACK_APP_TOKEN \(missing_scope\).*connections:write/);
  });

  test('outlasts passing failures, and names SLACK_API_URL after lasting ones', async () => {
    const { env, host, faults } = await setStage();
    const open = () => configureSlack(env('http'), {})!.open(host);
    faults.next('auth.test', { status: 503 }, { status: 429, retryAfter: 1 });
    const adapter = open();
    await adapter.start();
    expect(adapter.isReady()).toBe(true);
    await adapter.stop();
    faults.decide = () => ({ status: 404 });
    await expect(open().start()).rejects.toThrow('SLACK_API_URL');
  });

  test.each([{ status: 503 }, 'drop'] as const)('goes ahead in an outage: %j', async (fault) => {
    const { launch, faults, logs, requests } = await setStage();
    faults.decide = (target) => (target === 'auth.test' ? fault : undefined);
    await (await launch(SOCKET)).command(async () => undefined);
    expect(requests).toHaveLength(1);
    expect(logs.join()).toContain('SLACK_BOT_TOKEN is unchecked');
  });

  test('is refused when nothing listens at SLACK_API_URL', async () => {
    const { host } = await setStage();
    const closed = await startStandIn();
    await closed.close();
    const started = configureSlack(closed.env('socket'), {})!.open(host).start();
    await expect(started).rejects.toThrow('SLACK_API_URL');
  });
});

describe('the doctor', () => {
  const failures = async (env: Env) =>
    (await configureSlack(env, SHARED)!.diagnose()).filter(({ ok }) => !ok).map((f) => f.detail);

  test.each([
    ['socket', 3],
    ['http', 2],
    ['oauth', 1],
  ] as const)('passes a sound %s set-up', async (mode, checks) => {
    const { env } = await setStage();
    const findings = await configureSlack(env(mode), SHARED)!.diagnose();
    expect(findings.map(({ ok }) => ok)).toEqual(Array(checks).fill(true));
  });

  test.each([
    ['socket', 'SLACK_BOT_TOKEN', 'xoxb-wrong'],
    ['socket', 'SLACK_APP_TOKEN', 'xapp-wrong'],
    ['oauth', 'SLACK_CLIENT_ID', '9.9'],
    ['oauth', 'SLACK_CLIENT_ID', 'A012345'],
    ['oauth', 'SLACK_CLIENT_SECRET', 'wrong'],
  ] as const)('in %s mode, finds that %s is not %s', async (mode, name, value) => {
    const { env } = await setStage();
    expect(await failures({ ...env(mode), [name]: value })).toEqual([
      expect.stringContaining(name),
    ]);
  });

  test('names a missing scope', async () => {
    const { env, world } = await setStage();
    const team = world.teams.get(HOME.team)!;
    team.scopes = team.scopes.filter((scope) => scope !== 'files:write');
    expect(await failures(env('http'))).toEqual([expect.stringMatching(/files:write.*reinstall/)]);
  });
});

describe('the manifest', () => {
  const manifest = (mode: 'socket' | 'http' | 'oauth'): any =>
    slackManifest({ mode, publicUrl: SHARED.publicUrl });
  const urlsIn = (value: unknown) => JSON.stringify(value).match(/https:[^"]+/g) ?? [];
  const events = 'https://yukon.test/slack/events';

  test.each([
    ['socket', []],
    ['http', [events, events, events]],
    ['oauth', [events, 'https://yukon.test/slack/oauth_redirect', events, events]],
  ] as const)('for %s mode has its addresses and a writable Messages tab', (mode, urls) => {
    const { features, settings } = manifest(mode);
    expect(urlsIn(manifest(mode))).toEqual(urls);
    expect(settings.socket_mode_enabled).toBe(mode === 'socket');
    expect(settings.org_deploy_enabled).toBe(mode === 'oauth');
    expect(settings.event_subscriptions.bot_events).toEqual([
      'app_home_opened',
      'app_uninstalled',
      'channel_id_changed',
      'tokens_revoked',
    ]);
    expect(features.slash_commands[0].should_escape).toBe(true);
    expect(features.app_home).toMatchObject({
      home_tab_enabled: true,
      messages_tab_enabled: true,
      messages_tab_read_only_enabled: false,
    });
  });
});
