import { expect, test, vi } from 'vitest';
import { setUp, until } from './harness.ts';
import { ADMINISTRATOR, SEND, VIEW } from './stand-in/permissions.ts';
import { APPLICATION_ID as BOT } from './stand-in/world.ts';

test('a server is greeted on joining, and not on a new login or after its outage', async () => {
  const { start, showBoard, discord, host, guild } = await setUp();
  const greet = vi.fn(async () => undefined);
  host.app.greet = greet;
  const adapter = await start();
  const [space, silent] = [discord.world.newId(), discord.world.newId()];
  discord.addChannel(silent, { denied: 'send' });
  discord.addChannel(space);
  const system = discord.addChannel(space);
  discord.world.systemChannels.set(space, system.id);
  for (const id of [silent, space]) discord.addGuild(id);
  discord.gateway.dispatch('GUILD_DELETE', { id: guild, unavailable: true }, guild);
  discord.addGuild(guild);
  await showBoard();
  discord.gateway.forgetSessions();
  await until(() => discord.gateway.logins.length === 2 && adapter.isReady());
  await showBoard();
  expect(greet.mock.calls).toEqual([[{ platform: 'discord', space, channel: system.id }, 'de']]);
});

const [GUILD, ROLE, OTHER_ROLE] = ['4194304', '2', '3'];
const deny = (id: string, bits: number) => ({ id, deny: bits });
const allow = (id: string, bits: number) => ({ id, allow: bits });

test.each([
  ['system', SEND, []],
  [undefined, 0, []],
  ['top', SEND, [deny(GUILD, SEND)]],
  ['top', SEND, [deny(ROLE, VIEW)]],
  ['top', SEND, [allow(ROLE, SEND), deny(BOT, SEND)]],
  ['system', SEND, [deny(OTHER_ROLE, SEND)]],
  ['system', SEND, [allow(ROLE, SEND), deny(GUILD, SEND)]],
  ['system', ADMINISTRATOR, [deny(BOT, VIEW)]],
])('%s is chosen for permissions %i and overwrites %j', async (chosen, own, overwrites) => {
  const { start, discord, host, presence } = await setUp();
  const greeted: string[] = [];
  host.app.greet = async ({ channel }) => void greeted.push(channel);
  await start();
  discord.addRole(GUILD, { id: GUILD, permissions: VIEW });
  discord.addRole(GUILD, { id: ROLE, permissions: own, heldByBot: true });
  discord.addRole(GUILD, { id: OTHER_ROLE, permissions: ADMINISTRATOR });
  discord.addChannel(GUILD, { id: 'system', position: 3, overwrites });
  discord.addChannel(GUILD, { id: 'lower', position: 2 });
  discord.addChannel(GUILD, { id: 'top', position: 1 });
  discord.addChannel(GUILD, { id: 'voice', position: 0, voice: true });
  discord.world.systemChannels.set(GUILD, 'system');
  discord.addGuild(GUILD);
  await until(() => presence.some(({ space }) => space === GUILD));
  expect(greeted).toEqual(chosen ? [chosen] : []);
});
