import { expect, test } from 'vitest';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { setUp } from './harness.ts';
import { ADMINISTRATOR, MENTION_EVERYONE as MENTION } from './stand-in/permissions.ts';
import { APPLICATION_ID as BOT } from './stand-in/world.ts';

const [GUILD, BOT_ROLE] = ['1', '2'];
const allow = (id: string) => ({ id, allow: MENTION });
const deny = (id: string) => ({ id, deny: MENTION });

test.each([
  [undefined, { mentionable: true }],
  ['not-mentionable', {}],
  ['everyone', { id: GUILD, permissions: MENTION }],
  [undefined, { permissions: MENTION }],
  [undefined, { overwrites: [allow(GUILD)] }],
  [undefined, { overwrites: [allow(BOT_ROLE), deny(GUILD)] }],
  ['not-mentionable', { overwrites: [deny(BOT), allow(BOT_ROLE)] }],
  ['not-mentionable', { permissions: MENTION, overwrites: [deny(GUILD)] }],
  [undefined, { permissions: ADMINISTRATOR, overwrites: [deny(BOT)] }],
])('the answer is %s for %j, and a post bears it out', async (problem, given: any) => {
  const { open, discord } = await setUp();
  const adapter = await open();
  const { id = '3', mentionable, permissions, overwrites } = given;
  discord.addGuild(GUILD);
  discord.addRole(GUILD, { id: BOT_ROLE, permissions, heldByBot: true });
  const role = discord.addRole(GUILD, { id, mentionable }).id;
  const parent = discord.addChannel(GUILD, { overwrites }).id;
  for (const channel of [parent, discord.addChannel(GUILD, { thread: true, parent }).id]) {
    const place = { platform: 'discord', space: GUILD, channel };
    expect(await adapter.whyNoPing?.(place, role)).toBe(problem);
    const post = (await adapter.post(place, { lines: [[{ role }]] }, channel)) as MessageRef;
    expect(discord.world.messages.get(post.id)?.pinged).toEqual(problem ? [] : [role]);
  }
});

test('nothing is claimed when Discord does not say', async () => {
  const { open, discord, guild, place } = await setUp();
  const adapter = await open();
  const role = discord.addRole(guild).id;
  discord.faults.next(/^GET \/channels/, { status: 404 });
  expect(await adapter.whyNoPing?.(place, role)).toBeUndefined();
  expect(await adapter.whyNoPing?.(place, role)).toBe('not-mentionable');
});
