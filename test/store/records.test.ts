import { expect, test } from 'vitest';
import { z } from 'zod';
import { openStore } from '../../src/store/open.ts';
import { keyOf, partsOf, records, UnreadableRecordError } from '../../src/store/records.ts';

async function counters() {
  const store = await openStore('sqlite://:memory:');
  const reported: string[] = [];
  const schema = z.object({ count: z.int() });
  return { store, reported, kind: records(store, schema, ({ key }) => reported.push(key)) };
}

test('a record that could not be read back is not saved', async () => {
  const { kind } = await counters();
  await kind.create('a', { count: 1 });
  await expect(kind.amend('a', () => ({ count: NaN }))).rejects.toThrow();
  expect(await kind.get('a')).toEqual({ count: 1 });
});

test('an unreadable record is reported and kept, and hides no other', async () => {
  const { store, kind, reported } = await counters();
  await store.update('a', () => ({ save: 'junk', result: undefined }));
  await kind.create('b', { count: 2 });
  await expect(kind.create('a', { count: 1 })).rejects.toThrow(UnreadableRecordError);
  const found = [];
  for await (const entry of kind.scan('')) found.push(entry);
  expect([found, reported]).toEqual([[['b', { count: 2 }]], ['a']]);
  expect(await store.get('a')).toBe('junk');
});

test('an id cannot reach into another key', () => {
  expect(keyOf('a:b', 'c')).not.toBe(keyOf('a', 'b:c'));
  expect(partsOf(keyOf('a:b', '%'))).toEqual(['a:b', '%']);
});
