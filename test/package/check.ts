// Packs the project, installs the tarball in an empty folder, and plays on the result.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runYukon, startBot } from '../support/bot-process.ts';
import { dealIn, winningLabels } from '../support/lines.ts';
import { annAt } from '../support/playground-http.ts';
import { Page } from '../web/page.ts';

const folder = mkdtempSync(join(tmpdir(), 'yukon-package-'));
const cwd = join(folder, 'install');
const installed = { cwd, command: [join(cwd, 'node_modules/.bin/yukon')] };
const npm = (args: string[], where?: string) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd: where, stdio: 'inherit' });

/** An address such as git+file:///path/to/clone can be given in place of a fresh tarball. */
function install(source = process.argv[2]): void {
  if (!source) {
    npm(['pack', '--pack-destination', folder]);
    source = join(folder, readdirSync(folder)[0]!);
  }
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  npm(['install', '--no-audit', '--no-fund', source], cwd);
}

/** Without its font, the installed command would draw a different picture. */
async function checkFont(): Promise<void> {
  const { stdout: input } = await runYukon(['deal', '617'], installed);
  await runYukon(['render', '-o', 'installed.png'], { ...installed, input });
  await runYukon(['render', '-o', 'built.png'], { cwd, input });
  const picture = (name: string) => readFileSync(join(cwd, name));
  assert.ok(picture('installed.png').equals(picture('built.png')), 'The pictures differ');
}

async function checkPlayground(): Promise<void> {
  const bot = await startBot(installed);
  const page = await (await fetch(bot.url)).text();
  const assets = [...page.matchAll(/(?:src|href)="([^"#]+)"/g)].map(([, path]) => path!);
  assert.ok(
    assets.some((path) => path.endsWith('.js')),
    'The page has no script',
  );
  for (const path of assets) assert.equal((await fetch(new URL(path, bot.url))).status, 200, path);

  // Only the solver's worker can find a deal that is known to be winnable.
  const ann = annAt(bot.url);
  const board = await ann.say('/yukon new');
  assert.match(JSON.stringify(board.lines), /winnable/i);
  const picture = await fetch(new URL(board.picture!.url, bot.url));
  assert.equal(picture.headers.get('content-type'), 'image/png');

  const line = await winningLabels(dealIn(JSON.stringify(board.lines)));
  const replay = await ann.click(await ann.say(`/yukon move ${line.join(', ')}`), /Replay/);
  const animation = await fetch(new URL(replay.picture!.url, bot.url));
  assert.equal(animation.headers.get('content-type'), 'image/gif');

  for (const path of ['', '/main.js', '/style.css', '/cards-classic.png', '/500Medium.ttf']) {
    assert.equal((await fetch(`${bot.url}/play${path}`)).status, 200, path);
  }
  const [link] = /\/play#[\w.-]+/.exec(JSON.stringify(await ann.say('/yukon open')))!;
  assert.equal((await Page.open(bot.url + link)).state.ending?.kind, 'won');

  const { code, stderr } = await bot.stop();
  assert.doesNotMatch(stderr, /"level":"(warn|error)"/);
  assert.equal(code, 0);
}

try {
  install();
  await checkFont();
  await checkPlayground();
  console.log('The installed package works.');
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
rmSync(folder, { recursive: true, force: true });
process.exit();
