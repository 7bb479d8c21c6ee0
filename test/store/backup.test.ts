import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupLines, holdsOtherData, readBackup, restore } from '../../src/store/backup.ts';
import type { Backup } from '../../src/store/backup.ts';
import { fixture } from '../support/fixtures.ts';
import { entries, open, put } from './helpers.ts';

const SAMPLE = fixture('backup-v1.jsonl');
const read = (text: string) => readBackup(text.split('\n'));

test('the stored sample is restored, and exported again byte for byte', async () => {
  const store = await open('sqlite://:memory:');
  await restore(store, (await read(SAMPLE)) as Backup);
  expect(await store.get('sample:text')).toBe(':7♥ → 8♠ 🃏\n');
  let again = '';
  for await (const line of backupLines(store, new Date('2026-01-01T00:00Z'), () => undefined)) {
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
  [SAMPLE.replace(/\n.*/, ''), 'checksum'],
  [SAMPLE.replace(/\n.*/, '\nnull'), 'at line 2'],
  [SAMPLE + SAMPLE, 'line 6 comes after its end'],
])('refusal %# names its cause', async (text, cause) => {
  expect(await read(text)).toEqual({ refused: expect.stringContaining(cause) });
});

test('part of the backup is not other data, but a changed or extra record is', async () => {
  const backup = new Map(Object.entries({ a: '1', b: '2' }));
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
