import { expect, test } from 'vitest';
import { MAX_BODY_BYTES } from '../../adapters/common/http.ts';
import { setUp } from './harness.ts';
import { Signer } from './stand-in/signer.ts';

const PING = JSON.stringify({ id: '1', type: 1 });

async function setUpEndpoint() {
  const { start, discord, clock } = await setUp();
  await start('http');
  const send = (request: RequestInit) => fetch(discord.behaviour.endpoint!(), request);
  const status = async (request: RequestInit) => (await send(request)).status;
  const signed = (body: string, offsetMs = 0) => discord.signer.request(body, clock.now + offsetMs);
  return { discord, clock, send, status, signed };
}

test('a ping gets a pong, with no gateway login', async () => {
  const { discord, send, signed } = await setUpEndpoint();
  expect(await (await send(signed(PING))).json()).toEqual({ type: 1 });
  expect(discord.gateway.logins).toEqual([]);
});

test('a missing or wrong signature is refused', async () => {
  const { clock, status, signed } = await setUpEndpoint();
  const good = signed(PING);
  for (const request of [
    { method: 'POST', body: PING },
    { ...good, body: `${PING} ` },
    { ...good, headers: { ...good.headers, 'x-signature-ed25519': 'not hex' } },
    { ...good, headers: { ...good.headers, 'x-signature-timestamp': `${clock.now / 1000 + 1}` } },
    new Signer().request(PING, clock.now),
  ]) {
    expect(await status(request)).toBe(401);
  }
});

test.each([
  [-61_000, 401],
  [-59_000, 200],
  [59_000, 200],
  [61_000, 401],
])('a request signed %i ms from now gets %i', async (offsetMs, expected) => {
  const { status, signed } = await setUpEndpoint();
  expect(await status(signed(PING, offsetMs))).toBe(expected);
});

test('a request is taken once', async () => {
  const { status, signed } = await setUpEndpoint();
  const request = signed(JSON.stringify({ id: '1', type: 99 }));
  expect([await status(request), await status(request)]).toEqual([202, 401]);
});

test('a body that is too large, or no interaction, is refused', async () => {
  const { status, signed } = await setUpEndpoint();
  expect(await status(signed('{'))).toBe(400);
  expect(await status(signed('null'))).toBe(400);
  expect(await status(signed(' '.repeat(MAX_BODY_BYTES + 1)))).toBe(413);
});
