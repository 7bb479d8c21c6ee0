import { expect, test } from 'vitest';
import { z } from 'zod';
import { UnreadableRecordError } from '../../src/store/records.ts';
import { readOnly, transact } from '../../src/store/transaction.ts';
import { countCalls } from '../support/store-calls.ts';
import { entries, open, put } from './helpers.ts';

const NOTE = {
  schema: z.object({ v: z.literal(2), text: z.string() }),
  migrations: [(old: any) => ({ v: 2, text: old.words })],
};
const note = (text: string) => ({ v: 2 as const, text });

test('migrates what it reads, sees what it has saved, and writes only that', async () => {
  const store = await open('sqlite://:memory:');
  await put(store, 'a', { v: 1, words: 'old' });
  const done = await transact(store, ['a', 'b'], (records) => {
    records.save(NOTE, 'a', records.get(NOTE, 'a')!);
    records.save(NOTE, 'b', note(`${records.get(NOTE, 'a')?.text}er`));
    return records.get(NOTE, 'b');
  });
  expect(done).toEqual({ result: note('older'), calls: 1 });
  expect(await entries(store)).toEqual([
    ['a', { v: 1, words: 'old' }],
    ['b', note('older')],
  ]);
});

test('fetches what it was not told of, counts those calls, and keeps nothing of a blind run', async () => {
  const store = await open('sqlite://:memory:');
  await put(store, 'a', note('b'));
  await put(store, 'b', note('c'));
  await put(store, 'c', note('end'));
  const calls = await countCalls(store)(async () => {
    const done = await transact(store, ['a'], (records) => {
      const next = records.get(NOTE, records.get(NOTE, 'a')!.text);
      const last = next && records.get(NOTE, next.text);
      if (!last) records.save(NOTE, 'a', note('broken'));
      return last?.text;
    });
    expect(done).toEqual({ result: 'end', calls: 3 });
  });
  expect([calls, await store.get('a')]).toEqual([3, note('b')]);
});

test('fetches all that it is told it may need in one further call', async () => {
  const store = await open('sqlite://:memory:');
  await put(store, 'a', note('b'));
  await put(store, 'b', note('end'));
  const done = await transact(store, ['other'], (records) => {
    records.need(['a', 'b']);
    return records.get(NOTE, 'a') && records.get(NOTE, 'b')?.text;
  });
  expect(done).toEqual({ result: 'end', calls: 2 });
});

test.each([
  ['over a record that cannot be read', 'damaged', note('new'), UnreadableRecordError],
  ['what could not be read back', 'b', { v: 2 } as any, z.ZodError],
])('saves nothing at all sooner than save %s', async (_, key, record, error) => {
  const store = await open('sqlite://:memory:');
  await put(store, 'damaged', { v: 3 });
  const saving = transact(store, ['a'], (records) => {
    records.save(NOTE, 'a', note('new'));
    records.save(NOTE, key, record);
  });
  await expect(saving).rejects.toBeInstanceOf(error);
  expect(await entries(store)).toEqual([['damaged', { v: 3 }]]);
});

test('saves nothing when it is read-only', async () => {
  const store = await open('sqlite://:memory:');
  await transact(store, ['a'], (records) => readOnly(records).save(NOTE, 'a', note('new')));
  expect(await entries(store)).toEqual([]);
});
