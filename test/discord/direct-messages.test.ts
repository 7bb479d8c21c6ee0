import { expect, test } from 'vitest';
import { Postponed } from '../../src/app/contract/postponed.ts';
import { fixture } from '../support/fixtures.ts';
import { setUp, text } from './harness.ts';

const DAY_MS = 86_400_000;

async function setUpDms() {
  const rig = await setUp();
  const adapter = await rig.open();
  const opened: string[] = [];
  rig.discord.faults.choose = ({ route, body }) => {
    if (route === 'POST /users/@me/channels') opened.push(body.recipient_id);
    return undefined;
  };
  const send = (user: string, through = adapter) => through.sendDirect(rig.place, user, text('Hi'));
  const stored = (user: string) => rig.host.store.get(`discord:dm:${user}`);
  return { ...rig, adapter, opened, send, stored };
}

test('a DM is opened once, for every process, even if it turns out to be closed', async () => {
  const { send, open, opened, discord, ann } = await setUpDms();
  const bob = discord.addPerson({ blocksDms: true });
  for (const adapter of [undefined, await open()]) {
    expect([await send(ann.id, adapter), await send(bob.id, adapter)]).toEqual([true, false]);
  }
  expect(opened).toEqual([ann.id, bob.id]);
  expect(discord.visibleTo(ann)).toHaveLength(2);
});

test('a crowd of first DMs takes turns, is never refused, and holds up no known DM', async () => {
  const { send, opened, discord, ann, clock } = await setUpDms();
  await send(ann.id);
  const waiting = new Set(Array.from({ length: 35 }, () => discord.addPerson().id));
  let rounds = 0;
  for (; waiting.size > 0; rounds += 1) {
    for (const user of waiting) {
      const outcome = await send(user).catch((error) => error);
      if (outcome === true) waiting.delete(user);
      else expect(outcome).toBeInstanceOf(Postponed);
    }
    expect(await send(ann.id)).toBe(true);
    clock.now += 50_000;
  }
  expect([rounds, opened.length]).toEqual([4, 36]);
});

test('"too fast" is a passing failure, and no DM is opened for a minute after it', async () => {
  const { send, opened, discord, ann, clock } = await setUpDms();
  discord.behaviour.dmOpensPerMinute = 1;
  const bob = discord.addPerson();
  await send(ann.id);
  await expect(send(bob.id)).rejects.toMatchObject({ code: 40003 });
  clock.now += 59_000;
  await expect(send(bob.id)).rejects.toThrow(Postponed);
  clock.now += 1000;
  expect(await send(bob.id)).toBe(true);
  expect(opened).toEqual([ann.id, bob.id, bob.id]);
});

test('a stored id is used, and replaced once Discord no longer knows it', async () => {
  const { send, opened, stored, discord, host } = await setUpDms();
  const [key, sample] = Object.entries<any>(JSON.parse(fixture('discord-dm-v1.json')))[0]!;
  await host.store.update(key, () => ({ save: sample, result: undefined }));
  const user = key.split(':')[2]!;
  discord.world.users.set(user, { id: user });
  discord.addChannel(undefined, { id: sample.channel, recipient: user });
  expect([await send(user), opened]).toEqual([true, []]);
  discord.world.channels.delete(sample.channel);
  expect([await send(user), opened]).toEqual([true, [user]]);
  expect(await stored(user)).not.toMatchObject({ channel: sample.channel });
});

test('an id goes when it has long been unused, or when its person is forgotten', async () => {
  const { send, stored, adapter, discord, ann, guild, clock } = await setUpDms();
  const [bob, cleo] = [discord.addPerson(), discord.addPerson()];
  const kept = async () =>
    (await Promise.all([ann, bob, cleo].map(({ id }) => stored(id)))).map(Boolean);
  for (const { id } of [ann, bob, cleo]) await send(id);
  await adapter.forget?.(guild, cleo.id);
  clock.now += 89 * DAY_MS;
  await send(ann.id);
  await adapter.sweep?.(clock.now);
  expect(await kept()).toEqual([true, true, false]);
  await adapter.sweep?.(clock.now + 2 * DAY_MS);
  expect(await kept()).toEqual([true, false, false]);
});
