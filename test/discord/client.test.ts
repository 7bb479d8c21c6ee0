import { setTimeout as sleep } from 'node:timers/promises';
import { queryObjects } from 'node:v8';
import { Client } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../adapters/discord/connection.ts';
import { board, setUp, until } from './harness.ts';

/** Collects the garbage first. */
const countConnections = () => queryObjects(Connection, { format: 'count' });

/** Watches, and does not replace, the login of the adapter's real client. */
async function setUpClient() {
  const login = vi.spyOn(Client.prototype, 'login');
  onTestFinished(() => login.mockRestore());
  const rig = await setUp();
  const adapter = await rig.start();
  return { ...rig, adapter, clients: login.mock.contexts as Client[] };
}

test('the client keeps no channel, role, message or player', async () => {
  const { clients, play, showBoard, discord, ann } = await setUpClient();
  const joined = discord.world.newId();
  discord.addChannel(joined);
  discord.addGuild(joined);
  await play(ann.click(await showBoard(), 'go'), (talk) => talk.replace(board('next')));
  const { channels, users, guilds } = clients[0]!;
  expect([channels.cache.size, users.cache.size]).toEqual([0, 1]);
  const sizes = guilds.cache.map((guild) =>
    [guild.channels, guild.roles, guild.members].map(({ cache }) => cache.size),
  );
  expect(sizes).toEqual(Array(2).fill([0, 0, 1]));
});

test('twenty reconnections use one client and one login, and keep no old connection', async () => {
  const { clients, adapter, discord, logged } = await setUpClient();
  const before = countConnections();
  for (let attempts = 2; attempts <= 21; attempts += 1) {
    discord.gateway.drop();
    await until(() => discord.gateway.attempts.length === attempts && adapter.isReady());
  }
  expect(logged.filter(({ level }) => level === 'warn')).toEqual([]);
  const { logins, connections } = discord.gateway;
  expect([clients.length, logins, connections]).toEqual([1, [0], 1]);
  expect(countConnections()).toBeLessThanOrEqual(before + 1);
});

test('a click that comes 6 s after the last needs no new connection', async () => {
  const { start, play, showBoard, discord, ann } = await setUp();
  await start();
  const message = await showBoard();
  await sleep(6000);
  const { connections } = discord.world.traffic;
  await play(ann.click(message, 'go'), (talk) => talk.replace(board('next')));
  expect(discord.world.traffic.connections).toBe(connections);
});
