import { afterEach, describe, expect, test, vi } from 'vitest';
import { Changes, mailboxes, POLL_MS } from '../../src/app/live/changes.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { moveLabels } from '../support/player.ts';
import { Page } from './page.ts';
import { plain, setUpWeb } from './setup.ts';

test('a table shows each move with its mover, from chat or browser, across replicas', async () => {
  const one = await setUpWeb();
  const two = await setUpWeb({ store: one.store, clock: one.clock, seed: 'second' });
  const names = new Map([['Ann', '<b>Ann</b>']]);
  for (const { chat } of [one, two]) Object.assign(chat, { namesOf: async () => names });
  const board = (await one.ann.run('table')).main;
  const [anns, bobs] = [await one.open(one.ann), await two.open(two.bob)];

  await one.ann.press(moveLabels(board)[0]!, board);
  const said = `<b>Ann</b> played ${moveLabels(board)[0]}.`;
  for (const page of [anns, bobs]) await expect.poll(() => plain(...page.state.status)).toBe(said);
  expect(plain((await bobs.press('Undo')).notice)).toContain("wasn't yours");
  await bobs.move();
  await expect.poll(() => anns.state.spokenTurn).toMatch(/^Someone played \w+ of/);
  expect(anns.state.board).toEqual(bobs.state.board);
});

test('a second tab follows, and a session outlives its replica', async () => {
  const one = await setUpWeb();
  const two = await setUpWeb({ store: one.store, clock: one.clock, seed: 'second' });
  await one.ann.run('new', { deal: '617' });
  const first = await one.open(one.ann);
  const second = await Page.open(`${two.url}/play`, { session: first.session });
  await first.move();
  await one.stop();
  expect(await first.closed).toBe(1012);
  expect(first.goodbye?.retry).toBe(true);
  await expect.poll(() => second.state.facts).toContain('1 move');
});

describe('mailboxes', () => {
  afterEach(() => void vi.useRealTimers());

  async function replicas() {
    const values = new Map<string, unknown>();
    const faults = { down: false };
    const update = vi.fn<Store['updateAll']>(async (keys, decide) => {
      if (faults.down) throw new Error('The store is down');
      const { writes = [], result } = decide(new Map(keys.map((key) => [key, values.get(key)])));
      for (const [key, value] of writes) values.set(key, value);
      return result;
    });
    const store = { ...(await openStore('sqlite://:memory:')), updateAll: update } as Store;
    vi.useFakeTimers();
    const log = { debug() {}, info() {}, warn: vi.fn(), error() {} };
    const open = (id: string) =>
      new Changes({ store, log, now: Date.now, id, isWatchable: () => true });
    const [writer, reader] = [open('writer'), open('reader')];
    const heard = vi.fn();
    reader.watch('game', heard);
    await vi.advanceTimersByTimeAsync(POLL_MS);
    heard.mockClear();
    const write = (key: string) =>
      writer.store().update(key, () => ({ save: 1, result: undefined }));
    return { values, faults, update, log, writer, reader, heard, write };
  }

  test('carry a change within half a second, to its watchers only', async () => {
    const { write, heard } = await replicas();
    await write('another');
    await vi.advanceTimersByTimeAsync(1001);
    expect(heard).not.toHaveBeenCalled();
    await write('game');
    await vi.advanceTimersByTimeAsync(500);
    expect(heard).toHaveBeenCalledOnce();
  });

  test('cost the same for one board as for 2,000', async () => {
    const { reader, update } = await replicas();
    const pollsInAMinute = async () => {
      update.mockClear();
      await vi.advanceTimersByTimeAsync(60_000);
      return update.mock.calls.length;
    };
    const forOne = await pollsInAMinute();
    for (let board = 0; board < 2000; board++) reader.watch(`game ${board}`, () => undefined);
    expect(await pollsInAMinute()).toBe(forOne);
  });

  test('lose nothing to an overflow or an outage', async () => {
    const { write, heard, faults, log } = await replicas();
    for (let other = 0; other < 2500; other++) await write(`other ${other}`);
    await write('game');
    await vi.advanceTimersByTimeAsync(500);
    expect(heard).toHaveBeenCalledOnce();

    await write('game');
    faults.down = true;
    await vi.advanceTimersByTimeAsync(60_000);
    expect(log.warn).toHaveBeenCalledTimes(2);
    heard.mockClear();
    faults.down = false;
    await vi.advanceTimersByTimeAsync(500);
    expect(heard).toHaveBeenCalled();
  });

  test('are replaced when their record is damaged, and no change is missed', async () => {
    const { write, heard, values } = await replicas();
    values.set(mailboxes.at({}).key, { v: 1, boxes: 'damaged' });
    await vi.advanceTimersByTimeAsync(500);
    expect(heard).toHaveBeenCalledOnce();
    await write('game');
    await vi.advanceTimersByTimeAsync(500);
    expect(heard).toHaveBeenCalledTimes(2);
  });

  test('of a replica that has gone are dropped', async () => {
    const { writer, reader, values } = await replicas();
    await reader.close();
    writer.watch('game', () => undefined);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(Object.keys((values.get(mailboxes.at({}).key) as any).boxes)).toEqual(['writer']);
  });
});
