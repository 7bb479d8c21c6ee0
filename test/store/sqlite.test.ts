import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DatabaseSync } from '@photostructure/sqlite';
import { Keyv } from 'keyv';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { PATIENCE_MS, StoreError } from '../../src/store/backend.ts';
import { keyvStore } from '../../src/store/keyv-store.ts';
import { openStore } from '../../src/store/open.ts';
import { recordType, UnreadableRecordError } from '../../src/store/record-type.ts';
import { RecordStore } from '../../src/store/record-store.ts';
import { openSqlite } from '../../src/store/sqlite.ts';
import { fixture } from '../support/fixtures.ts';
import {
  crowdedFile,
  descriptorsOf,
  entries,
  increment,
  open,
  put,
  remove,
  sqliteFile,
  stall,
  zeroPage,
} from './helpers.ts';

async function storeAndFile() {
  const file = sqliteFile();
  const store = await open(`sqlite://${file}`);
  const other = new DatabaseSync(file);
  onTestFinished(() => void other.close());
  return { file, store, other };
}

test('a plain Keyv works on the same table', async () => {
  const { file, store } = await storeAndFile();
  const backend = await openSqlite(file);
  onTestFinished(() => backend.close());
  const keyv = new Keyv(backend.adapter, { useKeyPrefix: false });
  await put(store, 'ours', { face: ':)' });
  await keyv.set('theirs', [':(']);
  expect([await keyv.get('ours'), await store.get('theirs')]).toEqual([{ face: ':)' }, [':(']]);
  await keyv.delete('ours');
  expect(await entries(store)).toEqual([['theirs', [':(']]]);
  await keyv.clear();
  expect(await entries(store)).toEqual([]);
});

test('a short lock is waited out without blocking the process', async () => {
  const { store, other } = await storeAndFile();
  other.exec('BEGIN IMMEDIATE');
  setImmediate(() => other.exec('COMMIT'));
  expect(await increment(store, 'count')).toBe(1);
});

test('a short lock is waited out by a process that was too busy to retry', async () => {
  const { store, other } = await storeAndFile();
  other.exec('BEGIN IMMEDIATE');
  const count = increment(store, 'count');
  await sleep(1);
  stall(PATIENCE_MS + 100);
  await sleep(1);
  other.exec('COMMIT');
  expect(await count).toBe(1);
});

test('a long lock fails all waiting writes together, allows reading, and leaves no trace', async () => {
  const { store, other } = await storeAndFile();
  await put(store, 'count', 1);
  await put(store, 'spare', 1);
  other.exec('BEGIN IMMEDIATE');
  const outcomes = await Promise.allSettled([
    ...Array.from({ length: 200 }, () => increment(store, 'count')),
    put(store, 'new', 1),
    remove(store, 'spare'),
  ]);
  for (const outcome of outcomes) expect(outcome).toMatchObject({ reason: expect.any(StoreError) });
  expect(await store.get('count')).toBe(1);
  other.exec(`UPDATE keyv SET value = '{"value":10}' WHERE key = 'count'; COMMIT`);
  expect(await increment(store, 'count')).toBe(11);
  expect(other.prepare('SELECT value FROM keyv ORDER BY key').all()).toEqual([
    { value: '{"value":11}' },
    { value: '{"value":1}' },
  ]);
});

test('a failed read throws, and does not look like an absent record', async () => {
  const { store, other } = await storeAndFile();
  await put(store, 'count', 1);
  other.exec('ALTER TABLE keyv RENAME TO away');
  await expect(store.get('count')).rejects.toThrow(StoreError);
  await expect(entries(store)).rejects.toThrow(StoreError);
  other.exec('ALTER TABLE away RENAME TO keyv');
  expect(await store.get('count')).toBe(1);
});

test.runIf(existsSync('/usr/bin/prlimit'))(
  'a disk that takes no more fails the write, damages nothing and recovers',
  async () => {
    const { file, store } = await storeAndFile();
    await put(store, 'game', 'before');
    const limitFiles = (bytes: number | string) =>
      execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
    limitFiles(200_000);
    try {
      await expect(put(store, 'game', 'x'.repeat(500_000))).rejects.toThrow(StoreError);
      expect(await store.get('game')).toBe('before');
    } finally {
      limitFiles('unlimited');
    }
    await put(store, 'game', 'y'.repeat(500_000));
    expect(await (await open(`sqlite://${file}`)).get('game')).toBe('y'.repeat(500_000));
  },
);

test('a damaged row is reported, hides no other, and stays until it is removed', async () => {
  const { store, other } = await storeAndFile();
  other.exec(`INSERT INTO keyv VALUES ('n:a', '{"value":{"n'), ('n:b', '{"value":2}')`);
  const report = vi.fn();
  const records = new RecordStore(store, report);
  const numbers = recordType({ name: 'n', key: ['id'], schema: z.number() });
  const damaged = numbers.at({ id: 'a' });
  await expect(records.amend(damaged, () => 1)).rejects.toThrow(UnreadableRecordError);
  const found = [];
  for await (const { read } of records.scan(numbers)) found.push(read());
  expect(found).toEqual([undefined, 2]);
  expect(report).toHaveBeenCalledOnce();
  expect(await store.get('n:a')).toBe('{"value":{"n');
  await records.remove(damaged);
  expect(await store.get('n:a')).toBeUndefined();
});

test.each(['NULL', '7', "x'7b00ff'", "CAST(x'7bfffe7d' AS TEXT)", "CAST(x'7b000000' AS TEXT)"])(
  'a row that holds %s is not absent, and can be replaced',
  async (value) => {
    const { store, other } = await storeAndFile();
    other.exec(`INSERT INTO keyv VALUES ('a', ${value}), ('b', ${value})`);
    expect(await store.get('a')).toBeTypeOf('string');
    await put(store, 'a', 1);
    await remove(store, 'b');
    expect(await entries(store)).toEqual([['a', 1]]);
  },
);

test('what is removed or overwritten is wiped from the files five seconds later', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { file, store } = await storeAndFile();
  const folder = dirname(file);
  const onDisk = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join('');
  await put(store, 'player:U-FORGOTTEN', { notes: 'U-FORGOTTEN '.repeat(2000) });
  await put(store, 'standings', ['U-KEPT', 'U-FORGOTTEN']);
  vi.advanceTimersByTime(5000);
  await vi.waitFor(() => expect(statSync(`${file}-wal`).size).toBe(0), 20_000);
  await remove(store, 'player:U-FORGOTTEN');
  await put(store, 'standings', ['U-KEPT']);
  expect(onDisk()).toContain('U-FORGOTTEN');
  vi.advanceTimersByTime(5000);
  await vi.waitFor(() => expect(onDisk()).not.toContain('U-FORGOTTEN'), 20_000);
  expect(onDisk()).toContain('U-KEPT');
});

test.runIf(existsSync('/proc/self/fd'))('checkpoints leave no file open', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { file, store } = await storeAndFile();
  async function openFilesAfter(checkpoints: number) {
    for (let done = 0; done < checkpoints; done++) {
      await increment(store, 'count');
      while (statSync(`${file}-wal`).size > 0) {
        vi.advanceTimersByTime(5000);
        await sleep(2);
      }
    }
    return descriptorsOf(file);
  }
  const atFirst = await openFilesAfter(2);
  // The last checkpoint may not have closed its two files yet.
  expect(await openFilesAfter(20)).toBeLessThanOrEqual(atFirst + 2);
});

test.skipIf(process.platform === 'win32')('a new file is for its owner only', async () => {
  const file = join(sqliteFile(), 'new folder', 'yukon.sqlite');
  await open(`sqlite://${file}`);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a file that is not a database is refused and left alone', async () => {
  const file = sqliteFile();
  writeFileSync(file, 'My notes\n'.repeat(100));
  await expect(openStore(`sqlite://${file}`)).rejects.toThrow('not a database');
  expect(readFileSync(file, 'utf8')).toBe('My notes\n'.repeat(100));
});

test('SQLite is 3.51.3 or later, where a checkpoint beside a write cannot lose it', async () => {
  const { other } = await storeAndFile();
  const { version } = other.prepare('SELECT sqlite_version() AS version').get();
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});

test('a file of the first release opens whole, with the log that a crash left', async () => {
  const file = sqliteFile();
  for (const ending of ['', '-wal']) {
    copyFileSync(new URL(`../fixtures/store-v1.sqlite${ending}`, import.meta.url), file + ending);
  }
  const store = await open(`sqlite://${file}`);
  expect(Object.fromEntries(await entries(store))).toEqual({
    ...JSON.parse(fixture('records-v1.json')).records,
    'sample:text': ':7♥ → 8♠ 🃏\n',
  });
  expect(await increment(store, 'count')).toBe(1);
});

test('a read error touches no other read, and never gives another record', async () => {
  const file = await crowdedFile(1000);
  const mend = zeroPage(file, '"number":1000,');
  const store = await open(`sqlite://${file}`);
  await expect(store.get('player:1000')).rejects.toThrow('malformed');
  expect(await store.get('player:5')).toMatchObject({ number: 5 });
  await expect(increment(store, 'player:1000')).rejects.toThrow('malformed');
  mend();
  expect(await store.get('player:6')).toMatchObject({ number: 6 });
});

test('a write waits for a checkpoint that outlasts its usual patience', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const file = sqliteFile();
  const slowWorker = fileURLToPath(new URL('slow-checkpoint.js', import.meta.url));
  const store = keyvStore(await openSqlite(file, slowWorker));
  onTestFinished(() => store.close());
  await put(store, 'count', 1);
  vi.advanceTimersByTime(5000);
  await vi.waitFor(() => expect(existsSync(`${file}.locked`)).toBe(true), 20_000);
  expect(await store.get('count')).toBe(1);
  expect(await increment(store, 'count')).toBe(2);
});

test('a process that exits during a checkpoint lets it finish', () => {
  const script = fileURLToPath(new URL('abrupt-exit.js', import.meta.url));
  const args = ['--no-warnings', script, sqliteFile()];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('0');
});
