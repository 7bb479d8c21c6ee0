import { expect, test } from 'vitest';
import { z } from 'zod';
import { RecordStore } from '../../src/store/record-store.ts';
import { keyOf, partsOf, recordType, UnreadableRecordError } from '../../src/store/record-type.ts';
import { beforeUpdateOf } from '../support/store-calls.ts';
import { entries, open, put } from './helpers.ts';

const notes = recordType({
  name: 'note',
  key: ['shelf', 'name'],
  schema: z.object({ v: z.literal(2), text: z.string() }),
  migrations: [(old: any) => ({ v: 2, text: old.words })],
});
const at = (name: string, shelf = 's') => notes.at({ shelf, name });
const note = (text: string) => ({ v: 2 as const, text });

async function setUp(stored: Record<string, unknown> = {}) {
  const store = await open('sqlite://:memory:');
  for (const [name, value] of Object.entries(stored)) await put(store, at(name).key, value);
  const reported: string[] = [];
  return { store, reported, records: new RecordStore(store, ({ key }) => reported.push(key)) };
}

test('a transaction migrates what it reads, sees what it has saved, and writes only that', async () => {
  const { store, records } = await setUp({ a: { v: 1, words: 'old' } });
  const result = await records.transact([at('a'), at('b')], (each) => {
    each.save(at('a'), each.get(at('a'))!);
    each.save(at('b'), note(`${each.get(at('a'))?.text}er`));
    return each.get(at('b'));
  });
  expect(result).toEqual(note('older'));
  expect(await entries(store)).toEqual([
    ['note:s:a', { v: 1, words: 'old' }],
    ['note:s:b', note('older')],
  ]);
});

test('it fetches what it was not told of, and keeps nothing of a run that lacked a record', async () => {
  const { records } = await setUp({ a: note('b'), b: note('c'), c: note('end') });
  const result = await records.transact([at('a')], (each) => {
    const next = each.get(at(each.get(at('a'))!.text));
    const last = next && each.get(at(next.text));
    if (!last) each.save(at('a'), note('broken'));
    return last?.text;
  });
  expect([result, await records.get(at('a'))]).toEqual(['end', note('b')]);
});

test.each([
  ['over a record that cannot be read', 'damaged', note('new'), UnreadableRecordError],
  ['what could not be read back', 'b', { v: 2 } as any, z.ZodError],
])('it saves nothing at all rather than save %s', async (_, name, record, error) => {
  const { store, records } = await setUp({ damaged: { v: 3 } });
  const saving = records.transact([at('a')], (each) => {
    each.save(at('a'), note('new'));
    each.save(at(name), record);
  });
  await expect(saving).rejects.toBeInstanceOf(error);
  expect(await entries(store)).toEqual([['note:s:damaged', { v: 3 }]]);
});

test('a read saves nothing, and amending an absent record makes none', async () => {
  const { store, records } = await setUp();
  await records.read([at('a')], (each) => each.save(at('a'), note('new')));
  await records.amend({ ...at('a'), fallback: note('usual') }, () => note('new'));
  expect(await entries(store)).toEqual([]);
});

test('an unreadable record is reported, hides no other, and can be replaced or removed', async () => {
  const { store, records, reported } = await setUp({ a: 'junk', b: note('fine'), c: 'junk' });
  await expect(records.get(at('a'))).rejects.toThrow(UnreadableRecordError);
  expect(await records.getOr(at('a'), 'instead')).toBe('instead');
  const found = [];
  for await (const { read } of records.scan(notes)) found.push(read());
  expect(found).toEqual([undefined, note('fine'), undefined]);
  expect(reported).toEqual(['note:s:a', 'note:s:a', 'note:s:c']);
  await records.overwrite(at('a'), note('new'));
  await records.remove(at('c'));
  expect((await entries(store)).map(([, value]) => value)).toEqual([note('new'), note('fine')]);
});

test.each([
  [{ shelf: 's' }, ['s a', 's ab']],
  [{ name: 'a' }, ['s a', 'st a']],
  [{ shelf: 's', name: 'a' }, ['s a']],
])('a scan for %j finds whole fields only', async (wanted, expected) => {
  const { records } = await setUp({ a: note(''), ab: note('') });
  await records.overwrite(at('a', 'st'), note(''));
  const found = [];
  for await (const { id } of records.scan(notes, wanted)) found.push(`${id.shelf} ${id.name}`);
  expect(found).toEqual(expected);
});

test('updateEach keeps, changes and removes, and judges again a record that has changed', async () => {
  const stored = {
    a: note('keep'),
    b: note('change'),
    c: note('old'),
    d: note('old'),
    e: 'damaged',
  };
  const { store, records } = await setUp(stored);
  beforeUpdateOf(store, at('d').key, () => put(store, at('d').key, note('keep')));
  await records.updateEach(notes, { shelf: 's' }, (record, { name }) => {
    if (record.text === 'old') return undefined;
    return record.text === 'change' ? note(name) : record;
  });
  expect((await entries(store)).map(([, value]) => value)).toEqual([
    note('keep'),
    note('b'),
    note('keep'),
    'damaged',
  ]);
});

test('an id cannot reach into another key', () => {
  expect(keyOf('a:b', 'c')).not.toBe(keyOf('a', 'b:c'));
  expect(partsOf(keyOf('a:b', '%'))).toEqual(['a:b', '%']);
});
