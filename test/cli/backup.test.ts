import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { progressOn } from '../../src/cli/progress.ts';
import { backupLines } from '../../src/store/backup.ts';
import { entries, open, ownRedis, put, REDIS_URL } from '../store/helpers.ts';
import { runYukon, spawnYukon, yukonCommand } from '../support/bot-process.ts';
import { fixture } from '../support/fixtures.ts';
import { annAt } from '../support/playground-http.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectRefusal, folderWith, runningBot } from './helpers.ts';

const SAMPLE = fixture('backup-v1.jsonl');
const storeIn = (cwd: string) => open(`sqlite://${cwd}/data/yukon.sqlite`);

test('a game goes on after its live backup is moved from store to store', async () => {
  const cwd = scratchFolder();
  const on = (STORE_URL: string) => ({ cwd, env: { STORE_URL } });
  let store = 'sqlite://old.sqlite';
  const ann = annAt((await runningBot(on(store))).url);
  const dealt = await ann.say('/yukon new 1');
  const moved = await ann.click(dealt, /→/);
  expect(moved.picture!.text).not.toEqual(dealt.picture!.text);

  const redis = REDIS_URL ? [(await ownRedis()).url] : [];
  for (const next of [...redis, 'sqlite://new.sqlite']) {
    expect((await runYukon(['export', 'backup'], on(store))).code).toBe(0);
    expect((await runYukon(['import', 'backup'], on(next))).code).toBe(0);
    store = next;
  }
  const restored = annAt((await runningBot(on(store))).url);
  expect((await restored.click(moved, /Undo/)).picture?.text).toEqual(dealt.picture!.text);
});

test('a backup survives being redirected by PowerShell', async () => {
  const cwd = scratchFolder();
  const input = Buffer.from(`\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect((await runYukon(['import'], { cwd, input })).stderr).toContain('Imported 3 records');
  const recordLines = (text: string) => text.split('\n').slice(1, -2);
  expect(recordLines((await runYukon(['export'], { cwd })).stdout)).toEqual(recordLines(SAMPLE));
});

test('a damaged backup is refused before the store is even opened', async () => {
  const cwd = folderWith({ backup: SAMPLE.replace('617', '618') });
  const outcome = await runYukon(['import', 'backup', '--replace'], { cwd });
  expectRefusal(outcome, 'checksum does not match. Nothing was imported.');
  expect(readdirSync(cwd)).toEqual(['backup']);
});

test('a store with other data is overwritten only with --replace', async () => {
  const cwd = scratchFolder();
  const store = await storeIn(cwd);
  await put(store, 'game', 1);
  expectRefusal(await runYukon(['import'], { cwd, input: SAMPLE }), 'add --replace');
  expect(await entries(store)).toEqual([['game', 1]]);
  await runYukon(['import', '--replace'], { cwd, input: SAMPLE });
  expect(await entries(store)).toEqual(await entries(store, 'sample:'));
  expect(await entries(store)).toHaveLength(3);
});

test('export replaces an earlier backup, and nothing else', async () => {
  const cwd = folderWith({ backup: SAMPLE, notes: 'Mine' });
  const text = (name: string) => readFileSync(join(cwd, name), 'utf8');
  expectRefusal(await runYukon(['export', 'backup'], { cwd }), 'There is no store at');
  expect(text('backup')).toBe(SAMPLE);
  const store = await storeIn(cwd);
  expectRefusal(await runYukon(['export', 'backup'], { cwd }), /^\S+ is empty/);
  expect(text('backup')).toBe(SAMPLE);
  await put(store, 'game', 1);
  expectRefusal(await runYukon(['export', 'notes'], { cwd }), 'is not a Yukon backup');
  expect(text('notes')).toBe('Mine');
  expect((await runYukon(['export', 'backup'], { cwd })).stderr).toMatch(/^Exported 1 record from/);
  expect(text('backup')).toContain('\n{"key":"game","value":1}\n{"records":1,');
  expect(readdirSync(cwd).sort()).toEqual(['backup', 'data', 'notes']);
});

test('a backup larger than the heap goes in', async () => {
  const padding = '.'.repeat(10_000);
  const records = Array.from({ length: 6000 }, (_, at) => [`key:${at}`, { at, padding }] as const);
  const cwd = scratchFolder();
  const command = yukonCommand('--max-old-space-size=40');
  const { child, exited } = spawnYukon(['import'], { cwd, command });
  const lines = Readable.from(backupLines(records, new Date(), vi.fn()));
  lines.map((line) => `${line}\n`).pipe(child.stdin);
  expect((await exited).stderr).toMatch(/^Imported 6,000 records into \S+\n$/);
  expect(await (await storeIn(cwd)).get('key:599')).toEqual({ at: 599, padding });
});

describe.each(['SQLite', ...(REDIS_URL ? ['Redis'] : [])])('on %s', (kind) => {
  test('large records that together exceed the heap go in, come out and are replaced', async () => {
    const cwd = scratchFolder();
    const STORE_URL = kind === 'Redis' ? (await ownRedis()).url : `sqlite://${cwd}/store.sqlite`;
    const launch = { cwd, env: { STORE_URL }, command: yukonCommand('--max-old-space-size=40') };
    async function importFifty(value: string) {
      const records = Array.from({ length: 50 }, (_, at) => [`key:${at}`, value] as const);
      const lines = Readable.from(backupLines(records, new Date(), vi.fn()));
      await writeFile(
        join(cwd, 'in'),
        lines.map((line) => `${line}\n`),
      );
      const { stderr } = await runYukon(['import', 'in', '--replace'], launch);
      expect(stderr).toMatch(/^Imported 50 records/);
    }
    await importFifty('.'.repeat(1_000_000));
    expect((await runYukon(['export', 'out'], launch)).stderr).toMatch(/^Exported 50 records/);
    await importFifty('small');
    expect(await (await open(STORE_URL)).get('key:49')).toBe('small');
  });
});

test.each([
  ['text', `"${'x'.repeat(7_000_000)}"`],
  ['list', `[${'0,'.repeat(3_500_000)}0]`],
])('a line that is one long %s is refused on a small heap', async (_, input) => {
  const command = yukonCommand('--max-old-space-size=64');
  expectRefusal(await runYukon(['import'], { input, command }), 'not a backup');
});

test.runIf(REDIS_URL)('an import into a full Redis says how to finish it', async () => {
  const env = { STORE_URL: (await ownRedis('--maxmemory', '1')).url };
  const outcome = await runYukon(['import'], { env, input: SAMPLE });
  expectRefusal(outcome, 'Raise maxmemory in Redis, and run this again');
});

test('an oversized line is refused before it ends', async () => {
  const { child, exited } = spawnYukon(['import']);
  child.stdin.write(SAMPLE.slice(0, SAMPLE.indexOf('\n') + 1) + 'x'.repeat(9_000_000));
  expectRefusal(await exited, 'line 2 is longer than 8 MB');
});

test.each([
  [true, '\r\x1b[K1%\r\x1b[K'],
  [false, ''],
])('progress with isTTY %s prints %j', (isTTY, expected) => {
  let printed = '';
  const progress = progressOn({ isTTY, write: (text) => (printed += text) });
  progress.show(() => '1%');
  progress.clear();
  expect(printed).toBe(expected);
});
