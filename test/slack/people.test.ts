import { describe, expect, test } from 'vitest';
import type { MessageRef } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { HOSTED, PLACE, withBot } from './scene.ts';
import { textOf } from './stand-in/reading.ts';
import { HOME } from './stand-in/world.ts';

const listing = (...ids: string[]): View => ({ lines: ids.map((user) => [{ user }]) });

describe('names', () => {
  async function withList() {
    const stage = await withBot(HOSTED);
    const ref = (await stage.bot.adapter.post(PLACE, { lines: [['List']] }, 'n')) as MessageRef;
    const list = async (...ids: string[]) => {
      await stage.bot.adapter.edit(PLACE, ref, listing(...ids));
      return textOf(stage.last());
    };
    return { ...stage, list };
  }

  test('are shown as text, and looked up once an hour', async () => {
    const { list, world, count, clock } = await withList();
    const eve = world.addUser('W1', '<!here>\n*Eve*');
    expect(await list('W1', HOME.bob, 'W1', 'UGONE')).toBe(
      '<!here> *Eve*\nBob\n<!here> *Eve*\nA player',
    );
    eve.name = 'Eve';
    expect(await list('W1', 'UGONE')).toBe('<!here> *Eve*\nA player');
    expect(count('users.info')).toBe(3);
    clock.now += 3_600_000;
    expect(await list('W1')).toBe('Eve');
  });

  test('cannot ping from the text of a notification', async () => {
    const { list, world, last } = await withList();
    await list(world.addUser('W1', '@channel').id);
    expect(last().text).toBe('@\u200bchannel');
  });

  test('outlast a failed look-up, which is made again next time', async () => {
    const { list, faults, clock } = await withList();
    faults.next('users.info', { status: 500 });
    expect([await list(HOME.bob), await list(HOME.bob)]).toEqual(['A player', 'Bob']);
    clock.now += 3_600_000;
    faults.next('users.info', { status: 500 });
    expect(await list(HOME.bob)).toBe('Bob');
  });

  test('leave room in the rate limit for an admin check', async () => {
    const { list, world, bot, count } = await withList();
    await list(...Array.from({ length: 120 }, (_, n) => world.addUser(`U${n}`, `P${n}`).id));
    expect(count('users.info')).toBe(80);
    expect(await bot.command((chat) => chat.isAdmin())).toBe(true);
  });
});

test('an admin is one of the workspace, the creator of the channel, or anyone in their own DM', async () => {
  const { bot, world } = await withBot(HOSTED);
  world.addUser('UGUEST', 'Guest', { team: 'T2', admin: true });
  world.addChannel('CBOB', { kind: 'private', creator: HOME.bob });
  world.addChannel('DPAIR', { kind: 'dm', joined: false });
  const isAdmin = (user: string, channel: string) =>
    bot.command((chat) => chat.isAdmin(), { user, channel });

  expect(await isAdmin(HOME.ann, HOME.channel)).toBe(true);
  expect(await isAdmin(HOME.bob, 'CBOB')).toBe(true);
  expect(await isAdmin(HOME.bob, world.dmWith(HOME.bob).id)).toBe(true);
  expect(await isAdmin(HOME.bob, HOME.channel)).toBe(false);
  expect(await isAdmin(HOME.bob, 'DPAIR')).toBe(false);
  expect(await isAdmin('UGUEST', HOME.channel)).toBe(false);
});
