import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { ADMINISTRATOR, MANAGE_ROLES, VIEW } from './stand-in/permissions.ts';
import type { Role } from './stand-in/world.ts';
import { setUpServer } from './with-app.ts';

test('the role moves to each winner, is shared in a tie, and lapses after a week with none', async () => {
  const { bot, choose, week, pass, holders, bob, cat, role, games } = await setUpServer();
  expect((await choose()).content).toMatch(new RegExp(`<@&${role.id}>.*<#${games.id}>`));
  await week(bob);
  expect(holders()).toEqual([bob]);
  await week(cat);
  expect(holders()).toEqual([cat]);
  await week(bob, 0);
  expect(holders()).toEqual([bob, cat]);
  await pass(7 * DAY);
  expect([holders(), await dump(bot.store, 'champion:'), bot.problems]).toEqual([[], {}, []]);
});

test('the role follows an exclusion, another choice of role, and turning it off', async () => {
  const { discord, guild, games, admin, run, press, ...rest } = await setUpServer();
  const { choose, week, pass, holders, bob, cat } = rest;
  await week(bob);
  await choose();
  await pass(0);
  expect(holders()).toEqual([bob]);
  await run('yukon-admin exclude', { player: bob.id }, games);
  await pass(MINUTE);
  expect(holders()).toEqual([]);
  await run('yukon-admin exclude', { player: bob.id, action: 'undo' }, games);
  await pass(MINUTE);
  expect(holders()).toEqual([bob]);

  const other = discord.addRole(guild).id;
  const settings = await choose(other);
  await pass(0);
  expect([holders(), holders(other)]).toEqual([[], [bob]]);
  await press(settings, 'No champion role', admin);
  await week(cat);
  expect(holders(other)).toEqual([]);
});

test('a champion who is forgotten loses the role, and leaves no id behind', async () => {
  const { bot, games, run, press, choose, week, pass, holders, bob } = await setUpServer();
  await choose();
  await week(bob);
  await press(await run('yukon forget', {}, games, bob), 'Delete everything', bob);
  expect(holders()).toEqual([]);
  await pass(MINUTE);
  expect(JSON.stringify(await dump(bot.store))).not.toContain(bob.id);
});

test('choosing takes Manage Roles, and a role that grants nothing', async () => {
  const { bot, discord, guild, choose, role } = await setUpServer();
  const manager = discord.addPerson({ morePermissions: PermissionFlagsBits.ManageGuild });
  expect((await choose(role.id, manager)).content).toContain('takes the Manage Roles permission');
  const refusal = async (options: Partial<Role>) =>
    (await choose(discord.addRole(guild, options).id)).content;
  expect(await refusal({ permissions: VIEW })).toContain('carries permissions');
  expect(await refusal({ managed: true })).toContain("can't be given");
  expect(await refusal({ id: guild })).toContain("can't be given");
  discord.addChannel(guild, { overwrites: [{ id: role.id, allow: VIEW }] });
  expect((await choose()).content).toContain('carries permissions');
  expect(await dump(bot.store, 'settings:')).toEqual({});
});

test('a role that has gained permissions is taken back, and given to nobody', async () => {
  const { choose, week, holders, status, role, bob, cat } = await setUpServer();
  await choose();
  await week(bob);
  role.permissions = ADMINISTRATOR;
  await week(cat);
  expect(holders()).toEqual([]);
  expect(await status()).toContain('carries permissions');
});

test.each([{ permissions: 0 }, { permissions: ADMINISTRATOR, position: 0 }])(
  'a bot whose own role has %j gives the remedy, and the role once that is followed',
  async (lack) => {
    const { bot, own, choose, week, pass, holders, status, inPublic, bob } = await setUpServer();
    Object.assign(own, lack);
    expect((await choose()).content).toContain('give me Manage Roles, and drag my role above it');
    await week(bob);
    expect(inPublic().at(-1)!.content).toContain('Champion of the week');
    expect([holders(), bot.problems]).toEqual([[], []]);
    expect(await status()).toContain('give me Manage Roles');
    Object.assign(own, { permissions: MANAGE_ROLES, position: 5 });
    expect(await status()).toContain("for last week's winner");
    await pass(0);
    expect(holders()).toEqual([bob]);
  },
);

test('a winner who has left is passed over, and an outage is outlasted', async () => {
  const { discord, choose, week, pass, holders, bob, cat } = await setUpServer();
  await week(bob, 0);
  discord.world.users.get(bob.id)!.hasLeft = true;
  await choose();
  discord.faults.choose = ({ route }) => (route.startsWith('PUT') ? { status: 502 } : undefined);
  await pass(0);
  expect(holders()).toEqual([]);
  discord.faults.clear();
  await pass(10 * MINUTE);
  expect(holders()).toEqual([cat]);
});
