// Checks the files in docs/hosting, and the unit that `yukon setup` writes, with systemd's and Caddy's own programs.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { unitFor } from '../../src/cli/setup/systemd.ts';
import { runYukon, startBot } from '../support/bot-process.ts';
import { freePort } from '../support/free-port.ts';
import { annAt } from '../support/playground-http.ts';

const UNITS = ['yukon.service', 'yukon-backup.service', 'yukon-backup.timer'];
const cwd = mkdtempSync(join(tmpdir(), 'yukon-hosting-'));

/** A shipped file, with this machine's paths in place of the server's. */
const shipped = (name: string): string =>
  readFileSync(`docs/hosting/${name}`, 'utf8')
    .replaceAll('/usr/bin/node', process.execPath)
    .replaceAll('/opt/yukon', process.cwd());

function checkUnits(): void {
  for (const name of UNITS) writeFileSync(join(cwd, name), shipped(name));
  const program = join(process.cwd(), 'dist/src/cli/main.js');
  const written = unitFor({ user: 'yukon', node: process.execPath, program, folder: '/my 100%' });
  writeFileSync(join(cwd, 'yukon-setup.service'), written);
  const paths = [...UNITS, 'yukon-setup.service'].map((name) => join(cwd, name));
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', ...paths], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  // An unknown key is only a warning.
  assert.doesNotMatch(stderr, /yukon/);
}

async function checkBackup(): Promise<void> {
  for (const [, line] of shipped('yukon-backup.service').matchAll(/^ExecStart\w*=(.*)/gm)) {
    const command = line!.replaceAll('$$', () => '$').replaceAll('%%', '%');
    execFileSync('sh', ['-c', command], { cwd, env: { PATH: process.env.PATH, LC_ALL: 'C' } });
  }
  const [name = ''] = readdirSync(join(cwd, 'backups'));
  assert.match(name, /^[A-Z][a-z]{2}\.jsonl$/);
  const input = readFileSync(join(cwd, 'backups', name));
  assert.match((await runYukon(['import', '--replace'], { input })).stderr, /^Imported [1-9]/);
}

async function checkCaddy(botUrl: string): Promise<void> {
  const site = `127.0.0.1:${await freePort()}`;
  const loopbackOnly =
    '{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n';
  const home = join(cwd, 'caddy');
  mkdirSync(home);
  const config = shipped('Caddyfile')
    .replace('127.0.0.1:3000', new URL(botUrl).host)
    .replace('yukon.example.com', site);
  writeFileSync(join(home, 'Caddyfile'), loopbackOnly + config);
  const caddy = spawn('caddy', ['run'], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home },
    stdio: 'ignore',
  });
  const env = {
    PUBLIC_URL: `https://${site}`,
    NODE_EXTRA_CA_CERTS: join(home, 'caddy/pki/authorities/local/root.crt'),
  };
  try {
    const reached = /^ok +PUBLIC_URL: .* reaches this bot.\nok +Live board: /m;
    let report = '';
    for (let tries = 0; tries < 20 && !reached.test(report); tries++) {
      await setTimeout(500);
      report = (await runYukon(['doctor'], { cwd, env })).stdout;
    }
    assert.match(report, reached);
  } finally {
    caddy.kill();
  }
}

try {
  checkUnits();
  const bot = await startBot({ cwd });
  await annAt(bot.url).say('/yukon new 1');
  await checkBackup();
  await checkCaddy(bot.url);
  await bot.stop();
  console.log('The hosting files work.');
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
process.exit();
