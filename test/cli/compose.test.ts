import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

const COMPOSE = readFileSync(new URL('../../compose.yaml', import.meta.url), 'utf8');
const ENTRYPOINT = /- \|\n(.*?)\n +- yukon/s.exec(COMPOSE)![1]!.replaceAll('$$', () => '$');

test.skipIf(process.platform === 'win32').each([
  ['', 'start', '', true],
  ['appendonlydir', 'start', '', false],
  ['dump.rdb', 'start', 'sqlite://data/yukon.sqlite', false],
  ['appendonlydir', 'start', 'redis://redis.example', false],
  ['appendonlydir', 'start', 'redis://redis:6379', true],
  ['appendonlydir', 'import', '', true],
])('with %j in its Redis volume, compose runs %s on %j: %s', (held, command, STORE_URL, runs) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'redis-volume', held), { recursive: true });
  mkdirSync(join(cwd, 'dist/src/cli'), { recursive: true });
  writeFileSync(join(cwd, 'dist/src/cli/main.js'), 'console.log(process.argv[2])');
  const env = { PATH: process.env.PATH, STORE_URL };
  const outcome = spawnSync('sh', ['-c', ENTRYPOINT, 'yukon', command], {
    cwd,
    env,
    encoding: 'utf8',
  });
  expect(outcome).toMatchObject(
    runs
      ? { status: 0, stdout: `${command}\n` }
      : { status: 1, stdout: '', stderr: expect.stringContaining('COMPOSE_PROFILES=redis') },
  );
});
