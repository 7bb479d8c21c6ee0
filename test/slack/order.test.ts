import { describe, expect, test, vi } from 'vitest';
import { drawBoard } from '../../render/index.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import { boardView, gate, HOSTED, note, PLACE, sceneAt, SOCKET, until, withBot } from './scene.ts';
import { pictureOf, textOf } from './stand-in/reading.ts';

async function withBoard(options: typeof SOCKET) {
  const stage = await withBot(options);
  const ref = (await stage.bot.adapter.post(PLACE, boardView(0), 'nonce')) as MessageRef;
  const landed: string[] = [];
  stage.world.onShown = (message) => {
    const heading = textOf(message).split('\n')[0]!;
    const isLatePicture = heading === landed.at(-1) && pictureOf(message);
    if (!isLatePicture) landed.push(heading);
  };
  return { ...stage, ref, landed, board: stage.last() };
}

describe.each([
  ['uploaded', SOCKET],
  ['linked', HOSTED],
])('%s boards', (_, options) => {
  test('an old one that comes late to another replica is dropped', async () => {
    const { bot, ref, launch, landed, world } = await withBoard(options);
    await bot.adapter.edit(PLACE, ref, boardView(2));
    await (await launch(options)).adapter.edit(PLACE, ref, boardView(1));
    await bot.adapter.idle();
    expect(landed).toEqual(['Move 2']);
    expect(world.files.size).toBe(options.hosted ? 0 : 1);
  });

  test('a new one waits for an old one that another replica has on its way', async () => {
    const { bot, ref, launch, landed, faults, count, host, board } = await withBoard(options);
    const other = await launch(options);
    const slow = gate();
    faults.next('chat.update', { until: slow.opened });
    const older = bot.adapter.edit(PLACE, ref, boardView(1));
    await until(() => expect(count('chat.update')).toBe(1));

    const updates = vi.spyOn(host.store, 'updateAll');
    const newer = other.adapter.edit(PLACE, ref, boardView(2));
    await until(() => expect(updates.mock.calls.length).toBeGreaterThan(1));
    slow.open();
    await Promise.all([older, newer]);
    await Promise.all([bot.adapter.idle(), other.adapter.idle()]);
    expect(landed).toEqual(['Move 1', 'Move 2']);
    expect(board.image).toEqual(drawBoard(sceneAt(2)));
  });

  test('of a burst, only the first and the newest are sent', async () => {
    const { bot, ref, landed, faults, count } = await withBoard(options);
    const slow = gate();
    faults.next('chat.update', { until: slow.opened });
    const edit = (moves: number) => bot.adapter.edit(PLACE, ref, boardView(moves));
    const first = edit(1);
    await until(() => expect(count('chat.update')).toBe(1));
    const rest = [2, 3, 5, 5, 4].map(edit);
    slow.open();
    await Promise.all([first, ...rest]);
    await bot.adapter.idle();
    expect(landed).toEqual(['Move 1', 'Move 5']);
  });
});

test('a replica that died while rewriting holds nobody up once its lease is over', async () => {
  const { bot, ref, launch, landed, faults, count, clock } = await withBoard(HOSTED);
  const dead = gate();
  faults.next('chat.update', { until: dead.opened });
  const stuck = (await launch(HOSTED)).adapter.edit(PLACE, ref, boardView(1));
  await until(() => expect(count('chat.update')).toBe(1));
  clock.now += 7000;
  await bot.adapter.edit(PLACE, ref, boardView(2));
  expect(landed).toEqual(['Move 2']);
  dead.open();
  await stuck;
});

test('views without a number, or with the same one, all land in turn', async () => {
  const { bot, ref, landed } = await withBoard(HOSTED);
  await Promise.all(['a', 'b'].map((text) => bot.adapter.edit(PLACE, ref, note(text))));
  for (const text of ['c', 'd']) await bot.adapter.edit(PLACE, ref, { ...note(text), sequence: 1 });
  expect(landed).toEqual(['a', 'b', 'c', 'd']);
});

test("a message's order is soon forgotten, and its upload after 90 days", async () => {
  const { bot, ref, clock, stored, world } = await withBoard(SOCKET);
  const textOnly = (await bot.adapter.post(PLACE, note('a'), 'nonce')) as MessageRef;
  await bot.click(world.messages.get(ref.id)!, async () => undefined);
  await bot.adapter.edit(PLACE, textOnly, { ...note('b'), sequence: 3 });
  const keys = async () => (await stored('slack:')).map(([key]) => key);
  expect(await keys()).toHaveLength(3);

  clock.now += 3_600_000;
  await bot.adapter.sweep!(clock.now);
  expect(await keys()).toEqual([`slack:message:T1:C1:${ref.id}`]);
  clock.now += 90 * 86_400_000;
  await bot.adapter.sweep!(clock.now);
  expect(await keys()).toEqual([]);
});
