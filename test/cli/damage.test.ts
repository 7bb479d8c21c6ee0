import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLATFORMS } from '../../src/cli/platforms.ts';
import { examineRecords } from '../../src/cli/unreadable.ts';
import { crowdedFile, entries, open, put, zeroPage } from '../store/helpers.ts';
import { runYukon } from '../support/bot-process.ts';
import { fixture } from '../support/fixtures.ts';
import { scratchFolder } from '../support/scratch.ts';
import { expectRefusal } from './helpers.ts';

async function damagedInstall(where: number | string) {
  const cwd = scratchFolder();
  const file = await crowdedFile(100, join(cwd, 'data/yukon.sqlite'));
  zeroPage(file, where);
  return { cwd, file, yukon: (...args: string[]) => runYukon(args, { cwd }) };
}

test('a damaged file is found by doctor, salvaged, and replaced without being lost', async () => {
  const { cwd, file, yukon } = await damagedInstall('"number":50,');
  const damaged = readFileSync(file);
  expect(await yukon('doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAIL +Store: .* is damaged .*export --salvage/m),
  });
  expectRefusal(await yukon('export', 'saved'), 'export --salvage');

  const { stderr } = await yukon('export', 'saved', '--salvage');
  const lost = stderr.match(/player:\d+/g)!;
  expect(lost).toContain('player:50');
  expect(stderr).toContain(`Left out ${lost.length} records`);
  expectRefusal(await yukon('export', 'saved', '--salvage'), 'Choose a new name');
  expectRefusal(await yukon('import', 'saved'), '--replace');

  const keptAs = /kept as (\S+),/.exec((await yukon('import', 'saved', '--replace')).stderr)![1]!;
  expect(readFileSync(keptAs).equals(damaged)).toBe(true);
  const kept = (await entries(await open(`sqlite://${cwd}/data/yukon.sqlite`))).map(([key]) => key);
  expect(new Set([...kept, ...lost]).size).toBe(100);
  expect(kept).toHaveLength(100 - lost.length);
});

test.each([0, 1])('with page %i wiped, nothing is salvaged, but a backup goes in', async (page) => {
  const { cwd, file, yukon } = await damagedInstall(page);
  expectRefusal(await yukon('export', '--salvage'), 'Nothing can be salvaged');
  writeFileSync(join(cwd, 'backup'), fixture('backup-v1.jsonl'));
  expect((await yukon('import', 'backup', '--replace')).code).toBe(0);
  expect(await entries(await open(`sqlite://${file}`))).toHaveLength(3);
});

test('doctor names unreadable records, and moves them to a file only when told to', async () => {
  const cwd = scratchFolder();
  const store = await open(`sqlite://${cwd}/data/yukon.sqlite`);
  const sound = { ...JSON.parse(fixture('records-v1.json')).records, unknown: 'text' };
  // Its time may be ahead of this machine's clock, which would be another fault.
  delete sound['uptime:chat'];
  const bad = { 'slack:install:T1': '{"value":{"v', 'space:chat:other': { v: 1 } };
  for (const [key, value] of Object.entries({ ...sound, ...bad })) await put(store, key, value);

  const { code, stdout } = await runYukon(['doctor'], { cwd });
  expect(stdout).toMatch(/^FAIL +Records: 2 records of 17 .*--set-aside/m);
  expect(stdout).toContain(Object.keys(bad).join(', '));
  expect([code, await entries(store), readdirSync(cwd)]).toMatchObject([
    1,
    { length: 17 },
    ['data'],
  ]);

  const mended = await runYukon(['doctor', '--set-aside'], { cwd });
  const lines = readFileSync(/Set aside in (\S+)\./.exec(mended.stdout)![1]!, 'utf8').trim();
  expect(lines.split('\n').map((line) => Object.values(JSON.parse(line)))).toEqual(
    Object.entries(bad),
  );
  expect(Object.fromEntries(await entries(store))).toEqual(sound);
  expect(mended.code).toBe(0);
});

test("every kind of adapter's record has a sample that is sound, and is checked in full", async () => {
  const samples: Record<string, object> = {
    ...JSON.parse(fixture('adapters-v1.json')),
    ...JSON.parse(fixture('discord-dm-v1.json')),
    ...JSON.parse(fixture('playground-messages.json')),
    ...JSON.parse(fixture('slack-uploads-v1.json')),
    'slack:install:T1': JSON.parse(fixture('slack-v1.json')).install.record,
    'slack:message:T1:C1:1': JSON.parse(fixture('slack-message-v1.json')),
  };
  const keys = Object.keys(samples);
  for (const { loadFormats } of PLATFORMS) {
    for (const { name } of await loadFormats()) {
      expect(keys).toContainEqual(expect.stringContaining(name));
    }
  }

  const store = await open('sqlite://:memory:');
  for (const key of keys) await put(store, key, samples[key]);
  await put(store, 'slack:a-later-kind:1', { version: 1 });
  expect(await examineRecords(store, false)).toMatchObject({ ok: true });
  for (const key of keys) await put(store, key, { ...samples[key], version: 'one' });
  expect((await examineRecords(store, false)).detail).toMatch(`${keys.length} records of`);
});
