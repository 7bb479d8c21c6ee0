import { describe, expect, test } from 'vitest';
import { SettingError, type Env } from '../../adapters/common/adapter.ts';
import { configureDiscord } from '../../adapters/discord/index.ts';
import { readSettings } from '../../adapters/discord/settings.ts';
import { setUp } from './harness.ts';
import { startStandIn } from './stand-in/index.ts';

const DISCORD_TOKEN = 'a.b.c';
const KEY = 'ab'.repeat(32);

test('with no token, Discord is off', () => {
  expect(configureDiscord({ DISCORD_API_URL: 'http://127.0.0.1/api' }, {})).toBeUndefined();
});

test.each([
  [{ DISCORD_TOKEN: 'Bot a.b.c' }, { token: 'a.b.c' }],
  [{ DISCORD_API_URL: 'http://127.0.0.1/api/v10/' }, { apiUrl: 'http://127.0.0.1/api' }],
  [{ DISCORD_PUBLIC_KEY: KEY.toUpperCase() }, { publicKey: KEY }],
  [{ DISCORD_SHARD_COUNT: '2' }, { sharding: { count: 2, ids: [0, 1] } }],
  [{ DISCORD_SHARD_COUNT: '8', DISCORD_SHARDS: '0-2, 2,7' }, { sharding: { ids: [0, 1, 2, 7] } }],
])('%o is understood', (env, settings) => {
  expect(readSettings({ DISCORD_TOKEN, ...env })).toMatchObject(settings);
});

test.each([
  [{ DISCORD_TOKEN: '900000000000000001' }, /^DISCORD_TOKEN holds the Application ID/],
  [{ DISCORD_TOKEN: KEY }, /^DISCORD_TOKEN holds the Public Key/],
  [{ DISCORD_TOKEN: 'xoxb-1' }, /^DISCORD_TOKEN holds a Slack token/],
  [{ DISCORD_TOKEN: 'a.b c' }, /^DISCORD_TOKEN has a space/],
  [{ DISCORD_TOKEN: undefined, DISCORD_PUBLIC_KEY: KEY }, /needs DISCORD_TOKEN/],
  [{ DISCORD_API_URL: 'localhost:9000' }, /^DISCORD_API_URL must/],
  [{ DISCORD_PUBLIC_KEY: 'abc' }, /^DISCORD_PUBLIC_KEY must/],
  [{ DISCORD_PUBLIC_KEY: KEY, DISCORD_SHARD_COUNT: '2' }, /has no shards/],
  [{ DISCORD_SHARDS: '0' }, /needs DISCORD_SHARD_COUNT/],
  [{ DISCORD_SHARD_COUNT: '0' }, /^DISCORD_SHARD_COUNT must/],
  [{ DISCORD_SHARD_COUNT: 'two' }, /^DISCORD_SHARD_COUNT must/],
  ...['2', '1-0', '0,', 'all'].map((DISCORD_SHARDS): [Env, RegExp] => [
    { DISCORD_SHARD_COUNT: '2', DISCORD_SHARDS },
    /^DISCORD_SHARDS must list shards from 0 to 1/,
  ]),
])('%o is refused', (env, message) => {
  const read = () => readSettings({ DISCORD_TOKEN, ...env });
  expect(read).toThrow(SettingError);
  expect(read).toThrow(message);
});

describe('the doctor', () => {
  async function setUpDoctor() {
    const { discord } = await setUp();
    async function failures(env: Env = {}, publicUrl?: string): Promise<string[]> {
      const findings = await configureDiscord(
        { ...discord.env, ...env },
        { publicUrl },
      )!.diagnose();
      expect(findings).not.toEqual([]);
      return findings.filter(({ ok }) => !ok).map(({ detail }) => detail);
    }
    return { discord, failures };
  }
  const saying = (words: string) => [expect.stringContaining(words)];

  test('checks the gateway without logging in or registering', async () => {
    const { discord, failures } = await setUpDoctor();
    expect(await failures()).toEqual([]);
    expect([discord.gateway.logins, discord.world.commands]).toEqual([[], []]);
    expect(await failures({ DISCORD_TOKEN: 'wrong' })).toEqual(saying('Reset Token'));
    discord.behaviour.logins.remaining = 3;
    expect(await failures()).toEqual(saying("3 of today's 1000 logins"));
    discord.behaviour.endpoint = () => 'https://bot.example/discord/interactions';
    expect(await failures()).toEqual(saying('Clear the Interactions Endpoint URL'));
  });

  test('checks the key and the endpoint', async () => {
    const { discord, failures } = await setUpDoctor();
    const env = { DISCORD_PUBLIC_KEY: discord.signer.publicKey };
    expect(await failures(env)).toEqual(saying('set the Interactions Endpoint URL'));
    discord.behaviour.endpoint = () => 'https://bot.example/discord/interactions';
    expect(await failures(env, 'https://bot.example')).toEqual([]);
    expect(await failures(env, 'https://b.example')).toEqual(saying('https://b.example/discord/'));
    expect(await failures({ DISCORD_PUBLIC_KEY: KEY })).toEqual(saying('does not belong'));
  });

  test('notices that nothing listens at DISCORD_API_URL', async () => {
    const { failures } = await setUpDoctor();
    const closed = await startStandIn();
    await closed.close();
    expect(await failures(closed.env)).toEqual(saying('DISCORD_API_URL'));
  });
});
