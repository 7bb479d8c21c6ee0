import { describe, expect, test, vi } from 'vitest';
import { RECORD_TYPES } from '../../src/app/index.ts';
import { packChange, unpackChange } from '../../src/app/reading/packed-change.ts';
import { MINUTE } from '../../src/app/time.ts';
import { RULES_NAMES } from '../../src/engine/rules.ts';
import { dump } from '../support/bot.ts';
import { moveLabels } from '../support/player.ts';
import { GENERAL, recordsIn, refs } from '../support/records.ts';
import { interceptUpdates } from '../support/store-calls.ts';
import { nearlyWin, setUpLeague } from './league-world.ts';
import { setUp } from './setup.ts';

const QUEUES = ['visit', 'alarm', 'check-timeout', 'role-move', 'race-job', 'invitation-job'];

test.each(RECORD_TYPES)(
  'a $name record says how it ages, is forgotten and moves',
  ({ name, key, lifecycle }) => {
    const { age, forget, move } = lifecycle;
    expect([age, forget, move]).not.toContain(undefined);
    if (key.includes('user') && name !== 'person') expect(forget).toBe('delete');
    if (key.includes('channel') && !QUEUES.includes(name)) expect(move).not.toBe('stay');
  },
);

test('every record that the source defines is listed by a feature', async () => {
  const modules = import.meta.glob('../../src/app/!(words|reading)/**/*.ts', { eager: true });
  const defined = Object.values<any>(modules)
    .flatMap((module) => Object.values<any>(module))
    .map((value) => value?.type ?? value)
    .filter((value) => value?.idOf && value.lifecycle);
  expect(defined.length).toBeGreaterThan(10);
  expect(defined.filter((type) => !RECORD_TYPES.includes(type))).toEqual([]);
});

test.each(['new', 'daily', 'table'] as const)(
  'a plain move in /yukon %s is one transaction',
  async (command) => {
    const { ann, store } = await setUp();
    await ann.run(command);
    await ann.press(moveLabels(ann.current)[0]);
    let transactions = 0;
    interceptUpdates(store, (_, proceed) => (transactions++, proceed()));
    await ann.press(moveLabels(ann.current)[0]);
    expect([transactions, ann.current.text]).toEqual([1, expect.stringContaining('2 moves')]);
  },
);

describe('forgetting', () => {
  async function crowded(channels: number) {
    const world = await setUpLeague();
    await world.win('Bob');
    for (let at = 0; at < channels; at++)
      await world.chat.join('Cat', { space: `s${at}` }).run('daily');
    return world;
  }

  async function rowsReadByForgetting({ bob, store }: Awaited<ReturnType<typeof crowded>>) {
    const { scan } = store;
    let rows = 0;
    store.scan = async function* (...values) {
      for await (const row of scan(...values)) yield (rows++, row);
    };
    await bob.run('forget');
    await bob.press('Delete everything');
    store.scan = scan;
    expect(JSON.stringify(await dump(store))).not.toContain('Bob');
    return rows;
  }

  test("reads as much among others' records as without them", async () => {
    expect(await rowsReadByForgetting(await crowded(30))).toBe(
      await rowsReadByForgetting(await crowded(0)),
    );
  });

  test.each(['before', 'after'])(
    'finds all that a release stored, %s the index is built',
    async (when) => {
      const { ann, bob, store, pass } = await crowded(0);
      await ann.run('admin exclude', { player: 'Bob' });
      await bob.run('remind');
      for (const command of ['table', 'new'] as const) await bob.run(command);
      await bob.giveUp();
      for (const key of ['sweep', ...Object.keys(await dump(store, 'person:'))])
        await store.update(key, () => ({ remove: true, result: undefined }));
      if (when === 'after') await pass(MINUTE);
      expect(Object.keys(await dump(store, 'person:chat:Bob:'))).toHaveLength(
        when === 'after' ? 6 : 0,
      );

      await bob.run('forget');
      await bob.press('Delete everything');
      expect(JSON.stringify(await dump(store))).not.toContain('Bob');
    },
  );

  test('someone who has played only today forces no recount', async () => {
    const { bob, store, win, days } = await setUpLeague();
    await win('Ann');
    await days(2);
    await win('Bob');
    const { rankings } = await recordsIn(store).get(refs.standings());
    await bob.run('forget');
    await bob.press('Delete everything');
    expect(rankings).toBeDefined();
    expect((await recordsIn(store).get(refs.standings())).rankings).toEqual(rankings);
  });

  test.each(['win', 'give up'])('makes no other move wait for its recount: a %s', async (how) => {
    const { ann, bob, store, win, days } = await setUpLeague();
    await win('Bob');
    await days(2);
    await ann.run('daily');
    await nearlyWin(store, refs.daily().key);
    await bob.run('forget');
    await bob.press('Delete everything');
    const scan = vi.spyOn(store, 'scan');
    const { text } = await (how === 'win' ? ann.type('move ks empty') : ann.giveUp());
    expect(text).toContain('1st of 1');
    expect(scan.mock.calls.filter(([prefix]) => prefix.startsWith('daily:'))).toEqual([]);
  });
});

test('old buttons follow a channel through each new id', async () => {
  const { app, ann, chat } = await setUpLeague();
  const board = (await ann.run('daily')).main;
  await app.moveChannel(GENERAL, 'second');
  await app.moveChannel({ ...GENERAL, channel: 'second' }, 'third');
  chat.room({ channel: 'third' }).push(...chat.room().splice(0));
  const moved = chat.join('Ann', { channel: 'third' });
  expect((await moved.press(moveLabels(board)[0], board)).text).toMatch(/Daily deal.* 1 move/);
  expect((await moved.click('standings:general', board)).text).toContain('#1 Ann');
});

test("an admin's private boards reach a game in progress", async () => {
  const { ann, bob } = await setUp();
  const board = (await bob.run('new', { deal: '1' })).main;
  await ann.run('admin settings', { boards: 'private' });
  expect((await bob.type('as 2h')).main.private).toBe(true);
  expect((await ann.reread(board)).buttons).toEqual([]);
  await bob.giveUp();
  expect((await bob.press('Challenge')).main.private).toBe(true);
  expect(
    (await ann.messages()).flatMap(({ buttons }) =>
      buttons.filter(({ id }) => id.includes('Bob') || id.startsWith('take')),
    ),
  ).toEqual([]);
});

test.each(RULES_NAMES)('a change to %s rules survives a button', (rules) => {
  expect(unpackChange(packChange({ rules }))).toMatchObject({ rules });
});
