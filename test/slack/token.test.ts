import { describe, expect, test } from 'vitest';
import { HOSTED, note, OAUTH, PLACE, SOCKET, until, withBot } from './scene.ts';
import { HOME } from './stand-in/world.ts';

const revoked = () => ({ error: 'token_revoked' });

describe.each([SOCKET, HOSTED])('in $mode mode', (options) => {
  test('a revoked token fails readiness, with one error, until it works again', async () => {
    const { bot, faults, logs, count } = await withBot(options);
    faults.decide = revoked;
    await bot.adapter.post(PLACE, note('a'), 'nonce');
    await until(() => expect(count('auth.test')).toBeGreaterThan(2));
    expect(bot.adapter.isReady()).toBe(false);
    expect(logs.filter((line) => line.includes('turned down SLACK_BOT_TOKEN'))).toHaveLength(1);
    faults.decide = undefined;
    await until(() => expect(bot.adapter.isReady()).toBe(true));
  });

  test('a token that is revoked while nothing is posted is noticed', async () => {
    const { bot, faults, delivery, payloads } = await withBot(options);
    faults.decide = revoked;
    const event = { type: 'tokens_revoked', tokens: { bot: ['UBOT'] } };
    await delivery.send(payloads.event(HOME.team, event, 0));
    await until(() => expect(bot.adapter.isReady()).toBe(false));
  });
});

test('a stray refusal leaves the bot ready', async () => {
  const { bot, faults, count } = await withBot(SOCKET);
  faults.next('chat.postMessage', { error: 'invalid_auth' });
  await bot.adapter.post(PLACE, note('a'), 'nonce');
  await until(() => expect(count('auth.test')).toBe(2));
  await bot.adapter.post(PLACE, note('b'), 'nonce');
  expect(bot.adapter.isReady()).toBe(true);
});

test('with Add to Slack, a workspace without a token leaves the bot ready', async () => {
  const { bot } = await withBot(OAUTH);
  expect(await bot.adapter.post(PLACE, note('a'), 'nonce')).toMatchObject({ remedy: 'reinstall' });
  expect(bot.adapter.isReady()).toBe(true);
});
