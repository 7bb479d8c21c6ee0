import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { backupLines, holdsOtherData, readBackup, restore } from '../../src/store/backup.ts';
import type { Backup } from '../../src/store/backup.ts';
import { openScratch } from '../../src/store/scratch.ts';
import { fixture } from '../support/fixtures.ts';
import { entries, open, put } from './helpers.ts';

const SAMPLE = fixture('backup-v1.jsonl');
const read = (text: string) => readBackup(text.split('\n'));
const withRecord = (json: string) => SAMPLE.replace('\n', `\n{"key":"a","value":${json}}\n`);

test('the stored sample is restored, and exported again byte for byte', async () => {
  const store = await open('sqlite://:memory:');
  await restore(store, (await read(SAMPLE)) as Backup);
  expect(await store.get('sample:text')).toBe(':7♥ → 8♠ 🃏\n');
  let again = '';
  for await (const line of backupLines(
    store.scan(''),
    new Date('2026-01-01T00:00Z'),
    () => undefined,
  )) {
    again += `${line}\n`;
  }
  expect(again).toBe(SAMPLE);
  expect(again).toMatch(/^[ -~\n]+$/);
});

test('a backup cut short anywhere is refused', async () => {
  for (let length = 0; length < SAMPLE.trimEnd().length; length++) {
    expect(await read(SAMPLE.slice(0, length))).toHaveProperty('refused');
  }
});

test('a backup with any one character changed is refused', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(SAMPLE.length - 1), fc.constantFrom(...'0a"{'), async (at, typo) => {
      fc.pre(SAMPLE[at] !== typo);
      const damaged = SAMPLE.slice(0, at) + typo + SAMPLE.slice(at + 1);
      expect(await read(damaged)).toHaveProperty('refused');
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['', 'is empty'],
  ['SQLite format 3', 'not a backup'],
  [SAMPLE.replace('"version":1', '"version":2'), 'newer release'],
  ...['"1"', '"2"', '0', '1.5', 'null'].map((version) => [
    SAMPLE.replace('"version":1', `"version":${version}`),
    'its version is not the number 1',
  ]),
  [withRecord('['.repeat(100_000) + ']'.repeat(100_000)), 'Line 2 of the backup is nested'],
  [withRecord(`[${'{},'.repeat(500_000)}0]`), 'has more than 500,000 lists'],
  [withRecord(`\x1b]${'a;'.repeat(4_000_000)}`), 'damaged or cut short at line 2'],
  [SAMPLE.replace('"key":"', '"key":"\\u0000'), 'damaged or cut short at line 2'],
  [SAMPLE.replace(/\n.*/, ''), 'checksum'],
  [SAMPLE.replace(/\n.*/, '\nnull'), 'at line 2'],
  [SAMPLE + SAMPLE, 'line 6 comes after its end'],
])('refusal %# names its cause', async (text, cause) => {
  expect(await read(text)).toEqual({ refused: expect.stringContaining(cause) });
});

test.each([
  `${SAMPLE}Exported 3 records from /srv/yukon.sqlite.\n`,
  `${SAMPLE}\x1b[1G\x1b[0KExported 1,003 records from redis://cache.\r\n\x1b[0K`,
  `${SAMPLE}Exported 1 record from a.\nLeft out 1 record: sweep.\n`,
  SAMPLE.replace('\n', '\nExported 3 records from a.\n'),
])("export's own message does not spoil backup %#", async (text) => {
  expect([...((await read(text)) as Backup)]).toEqual([...((await read(SAMPLE)) as Backup)]);
});

test('a backup of many pages is restored whole, and counted on the way', async () => {
  const records = Array.from({ length: 450 }, (_, at) => [`key:${1000 + at}`, at] as const);
  const [checked, written] = [vi.fn(), vi.fn()];
  const backup = await readBackup(backupLines(records, new Date(), vi.fn()), checked);
  const store = await open('sqlite://:memory:');
  await restore(store, backup as Backup, written);
  expect(await entries(store)).toEqual(records);
  expect([checked.mock.lastCall, written.mock.lastCall]).toEqual([[450], [450]]);
});

test('brackets in a text are not taken for nesting', async () => {
  const records = [['a', ['\\', `"${'['.repeat(2000)}`]]] as const;
  const backup = await readBackup(backupLines(records, new Date(), vi.fn()));
  expect((backup as Backup).get('a')).toBe(JSON.stringify(records[0][1]));
});

test('part of the backup is not other data, but a changed or extra record is', async () => {
  const backup = openScratch();
  backup.add('a', '1');
  backup.add('b', '2');
  const store = await open('sqlite://:memory:');
  await put(store, 'a', 1);
  expect(await holdsOtherData(store, backup)).toBe(false);
  for (const key of ['a', 'c']) {
    await put(store, key, 3);
    expect(await holdsOtherData(store, backup)).toBe(true);
    await restore(store, backup);
    expect(Object.fromEntries(await entries(store))).toEqual({ a: 1, b: 2 });
  }
});
