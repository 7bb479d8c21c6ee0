import { expect, test, vi } from 'vitest';
import { channelToGreetIn } from '../../adapters/discord/greeting.ts';
import { setUp, until } from './harness.ts';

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

const [VIEW, SEND, ADMINISTRATOR] = [0x400, 0x800, 0x8];
const deny = (id: string, bits: number) => ({ id, deny: String(bits), allow: '0' });
const allow = (id: string, bits: number) => ({ id, allow: String(bits), deny: '0' });

test.each([
  ['system', SEND, []],
  [undefined, 0, []],
  ['top', SEND, [deny('guild', SEND)]],
  ['top', SEND, [deny('role', VIEW)]],
  ['top', SEND, [allow('role', SEND), deny('bot', SEND)]],
  ['system', SEND, [deny('other role', SEND)]],
  ['system', SEND, [allow('role', SEND), deny('guild', SEND)]],
  ['system', ADMINISTRATOR, [deny('bot', VIEW)]],
])('the %s channel is chosen for permissions %i and overwrites %j', (chosen, own, overwrites) => {
  const guild: any = {
    id: 'guild',
    system_channel_id: 'system',
    members: [{ user: { id: 'bot' }, roles: ['role'] }],
    roles: [
      { id: 'guild', permissions: String(VIEW) },
      { id: 'role', permissions: String(own) },
      { id: 'other role', permissions: String(ADMINISTRATOR) },
    ],
    channels: [
      { id: 'system', type: 0, position: 3, permission_overwrites: overwrites },
      { id: 'lower', type: 0, position: 2 },
      { id: 'top', type: 0, position: 1 },
      { id: 'voice', type: 2, position: 0 },
    ],
  };
  expect(channelToGreetIn(guild, 'bot')).toBe(chosen);
});
