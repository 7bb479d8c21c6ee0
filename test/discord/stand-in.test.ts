import { expect, test } from 'vitest';
import { setUp } from './harness.ts';
import { readMarkdown } from './reader.ts';

const quiet = { content: 'Hello', allowed_mentions: { parse: [] } };
const button = (custom_id: string) => ({ type: 2, style: 1, label: 'Go', custom_id });
const row = (ids: string) => ({ type: 1, components: [...ids].map(button) });

/** Calls the stand-in as a careless bot would, and gives the error code that comes back. */
async function setUpCalls() {
  const rig = await setUp();
  const { DISCORD_API_URL, DISCORD_TOKEN } = rig.discord.env;
  async function post(path: string, body: object): Promise<number | undefined> {
    const response = await fetch(`${DISCORD_API_URL}/v10${path}`, {
      method: 'POST',
      headers: { authorization: `Bot ${DISCORD_TOKEN}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    return JSON.parse((await response.text()) || '{}').code;
  }
  rig.discord.world.commands = [{ name: 'yukon', options: [{ name: 'help' }] }];
  return { ...rig, post };
}

test.each([
  ['a message that could ping', { allowed_mentions: undefined }, 50035],
  ['long content', { content: 'x'.repeat(2001) }, 50035],
  ['an empty message', { content: '' }, 50006],
  ['six rows', { components: [...'abcdef'].map(row) }, 50035],
  ['six buttons in a row', { components: [row('abcdef')] }, 50035],
  ['a repeated custom_id', { components: [row('a'), row('a')] }, 50035],
  ['an attachment with no file', { attachments: [{ id: '0' }] }, 50035],
  ['a misspelt key', { component: [] }, 50035],
])('the stand-in refuses %s', async (_what, change, code) => {
  const { discord, channel, post } = await setUpCalls();
  expect(await post(`/channels/${channel.id}/messages`, quiet)).toBeUndefined();
  expect(await post(`/channels/${channel.id}/messages`, { ...quiet, ...change })).toBe(code);
  expect(discord.world.violations.splice(0)).toHaveLength(1);
});

test('the stand-in takes one callback, then follow-ups until the token expires', async () => {
  const { discord, channel, ann, post } = await setUpCalls();
  const { id, token, replies } = ann.command(channel, 'yukon help');
  const [callback, webhook] = [
    `/interactions/${id}/${token}/callback`,
    `/webhooks/900000000000000001/${token}`,
  ];
  expect(await post(webhook, quiet)).toBe(10015);
  expect(await post(callback, { type: 7, data: quiet })).toBe(50035);
  expect(await post(callback, { type: 5 })).toBeUndefined();
  expect(await post(callback, { type: 4, data: quiet })).toBe(40060);
  expect(discord.world.violations.splice(0)).toHaveLength(3);

  await post(webhook, { ...quiet, flags: 64 });
  expect(replies).toMatchObject([{ content: 'Hello', onlyFor: undefined }]);
  discord.behaviour.tokenLifeMs = 0;
  expect(await post(webhook, quiet)).toBe(50027);
});

test.each(['*a*', '# a', '1. a', '<:a:1>', '@here', '[a](b)', 'https://a'])(
  'the reader notices %s',
  (content) => {
    expect(() => readMarkdown(content, String)).toThrow('Unescaped');
  },
);
