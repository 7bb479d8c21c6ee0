import { describe, expect, test } from 'vitest';
import { realTimer } from '../../adapters/slack/timer.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { boardView, gate, HOSTED, PLACE, setStage, withBot } from './scene.ts';
import { imageBlockOf, textOf } from './stand-in/reading.ts';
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

  test('cannot turn the text after them around', async () => {
    const { list, world, last } = await withList();
    await list(world.addUser('W1', '\u202eEve\u2067').id);
    expect(last().text).toBe('Eve');
  });

  test('are given to the app, without those that Slack will not give', async () => {
    const { bot, faults } = await withList();
    faults.next('users.info', { status: 500 });
    expect(await bot.adapter.namesOf(PLACE, [HOME.ann])).toEqual(new Map());
    expect([...(await bot.adapter.namesOf(PLACE, [HOME.bob, 'UGONE']))]).toEqual([
      [HOME.bob, 'Bob'],
    ]);
  });

  test('in a picture reach no link and no record', async () => {
    const { bot, last, stored } = await withList();
    const rows = [{ place: 1, name: 'Zuleika', score: '42' }];
    const card = { title: 'Week', subtitle: '', rows, assistedLabel: '' };
    const picture = { drawing: { kind: 'standings', card }, alt: 'Standings', text: [] } as const;
    await bot.command((chat) => chat.reply({ lines: [['Week']], picture }, 'public'));
    expect(imageBlockOf(last())).toMatchObject({ slack_file: { id: expect.any(String) } });
    expect(JSON.stringify(await stored('slack:'))).not.toContain('Zuleika');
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
    expect(count('users.info')).toBeLessThanOrEqual(90);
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

describe("a person's language", () => {
  test('comes with their first command, and is looked up once', async () => {
    const { bot, world, requests, count } = await withBot(HOSTED);
    world.users.get(HOME.ann)!.locale = 'pt-BR';
    for (let turn = 0; turn < 2; turn++) await bot.command(async () => undefined);
    expect(requests.map(({ locale }) => locale)).toEqual(['pt-BR', 'pt-BR']);
    expect(count('users.info')).toBe(1);
  });

  test('holds up no click, and a command only briefly', async () => {
    const { launch, world, faults, requests, last, payloads } = await setStage();
    const waits: number[] = [];
    const within = async (ms: number) => void waits.push(ms);
    const bot = await launch(HOSTED, { ...realTimer, within });
    world.users.get(HOME.ann)!.locale = 'de-DE';
    await bot.adapter.post(PLACE, boardView(0), 'n');
    const slow = gate();
    faults.next('users.info', { until: slow.opened });
    await bot.tap(last(), async () => undefined);
    expect(waits).toEqual([]);
    await bot.answered(payloads.command(HOME.ann, 'board'));
    expect(waits).toEqual([700]);

    slow.open();
    await bot.adapter.idle();
    await bot.tap(last(), async () => undefined);
    expect(requests.map(({ locale }) => locale)).toEqual([undefined, undefined, 'de-DE']);
  });
});
