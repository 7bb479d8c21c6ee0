import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseEnvFile } from '../../src/cli/env.ts';
import { readLines } from '../../src/cli/lines.ts';
import { saveSettings } from '../../src/cli/setup/env-file.ts';
import { unitFor } from '../../src/cli/setup/systemd.ts';
import { runYukon, spawnYukon, yukonCommand } from '../support/bot-process.ts';
import { expectRefusal, folderWith, standIns } from './helpers.ts';

const [ENTER, DOWN, CTRL_C] = ['\r', '\x1b[B', '\x03'];
const HAS_SCRIPT = /util-linux/.test(String(spawnSync('script', ['--version']).stdout));

/** `yukon setup` on a pseudo-terminal, which `script` provides, with both stand-ins. */
async function setupIn(cwd: string, extra = {}, platforms?: { env: object }) {
  const { env: all } = platforms ?? (await standIns());
  const { DISCORD_TOKEN, SLACK_BOT_TOKEN, SLACK_APP_TOKEN, ...addresses } = all as any;
  const line = `stty cols 200 rows 50; exec '${yukonCommand().join("' '")}' setup`;
  const env = { ...addresses, TERM: 'xterm', ...extra };
  const run = spawnYukon([], { cwd, env, command: ['script', '-qec', line, '/dev/null'] });
  onTestFinished(async () => void (await run.stop()));
  let [output, seen] = ['', 0];
  run.child.stdout.on('data', (text) => (output += text));
  const screen = () => stripVTControlCharacters(output);
  return {
    env,
    tokens: { DISCORD_TOKEN, SLACK_BOT_TOKEN, SLACK_APP_TOKEN },
    /** Waits until the question is the open one, which has a filled diamond, then types. */
    async answer(question: string, keys: string) {
      await expect
        .poll(() => screen().slice(seen), { timeout: 60_000 })
        .toContain(`◆  ${question}`);
      seen = screen().length;
      run.child.stdin.write(keys);
    },
    end: async () => ({ code: (await run.exited).code, screen: screen() }),
  };
}

const saved = (cwd: string) => parseEnvFile(readLines(join(cwd, '.env')));

test('without a terminal, it says what to do instead', async () => {
  expectRefusal(await runYukon(['setup']), /needs a terminal.*DISCORD_TOKEN.*yukon doctor/);
});

describe.runIf(HAS_SCRIPT)('in a terminal', { timeout: 120_000 }, () => {
  test('both platforms are set up from nothing, and no token is shown', async () => {
    const cwd = folderWith({});
    const { answer, end, tokens, env } = await setupIn(cwd);
    await answer('Where will people play?', DOWN + DOWN + ENTER);
    await answer('Paste the Discord', `DISCORD_TOKEN="${tokens.DISCORD_TOKEN}\u200b" ${ENTER}`);
    await answer('Paste the Slack bot', tokens.SLACK_BOT_TOKEN + ENTER);
    await answer('Paste the Slack app', tokens.SLACK_APP_TOKEN + ENTER);
    await answer('Write a systemd unit', 'y');
    const { code, screen } = await end();
    expect(code).toBe(0);
    expect(await saved(cwd)).toEqual(tokens);
    expect(fs.statSync(join(cwd, '.env')).mode & 0o777).toBe(0o600);
    for (const token of Object.values(tokens)) expect(screen).not.toContain(token.slice(-8));

    expect(screen).toMatch(/https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+/);
    const manifest = JSON.parse((await runYukon(['manifest'])).stdout);
    expect(JSON.parse(/^\{.*\}/m.exec(screen)![0])).toEqual(manifest);
    expect(fs.existsSync(/\/.*avatar\.png/.exec(screen)![0])).toBe(true);
    expect(fs.readFileSync(join(cwd, 'yukon.service'), 'utf8')).toContain(
      `WorkingDirectory=${cwd}\nExecStart="${yukonCommand().join('" "')}" start\n`,
    );
    expect((await runYukon(['doctor'], { cwd, env })).stdout).toContain('All is well');
  });

  test('each wrong token is explained at once, and asked for again', async () => {
    const cwd = folderWith({ '.env': '# Mine\nDISCORD_TOKEN=an.expired.token\nPORT=0\n' });
    const { answer, end, tokens } = await setupIn(cwd);
    await answer('Where will people play?', ENTER);
    await answer('Keep the DISCORD_TOKEN', ENTER);
    await answer('Paste the Discord', `123456789012345678${ENTER}`);
    await answer('Paste the Discord', `a.mistaken.token${ENTER}`);
    await answer('What now?', ENTER);
    await answer('Paste the Discord', tokens.DISCORD_TOKEN + ENTER);
    await answer('Write a systemd unit', ENTER);
    const { screen } = await end();
    expect(screen).toContain('holds the Application ID');
    expect(screen).not.toMatch(/expired\.token|mistaken\.token|123456789012345678/);
    expect(fs.readFileSync(join(cwd, '.env'), 'utf8')).toBe(
      `# Mine\nDISCORD_TOKEN=${tokens.DISCORD_TOKEN}\nPORT=0\n`,
    );
    expect(fs.readdirSync(cwd)).toEqual(['.env']);
  });

  test('a token that fails its check can be checked again, and saved anyway', async () => {
    const cwd = folderWith({});
    const { answer, end } = await setupIn(cwd);
    await answer('Where will people play?', ENTER);
    await answer('Paste the Discord', `a.doubtful.token${ENTER}`);
    await answer('What now?', DOWN + ENTER);
    await answer('What now?', DOWN + DOWN + ENTER);
    await answer('Write a systemd unit', ENTER);
    await end();
    expect(await saved(cwd)).toEqual({ DISCORD_TOKEN: 'a.doubtful.token' });
  });

  test('a Slack bot in HTTP mode is checked, and stays in that mode', async () => {
    const cwd = folderWith({});
    const platforms = await standIns();
    const { SLACK_BOT_TOKEN } = platforms.slack.env('http');
    const before = `SLACK_BOT_TOKEN=${SLACK_BOT_TOKEN}\nSLACK_SIGNING_SECRET=abc123\n`;
    fs.writeFileSync(join(cwd, '.env'), before);
    const { answer, end } = await setupIn(cwd, {}, platforms);
    await answer('Where will people play?', DOWN + ENTER);
    await answer('Keep the SLACK_BOT_TOKEN', ENTER);
    await answer('Write a systemd unit', ENTER);
    expect((await end()).screen).not.toContain('Create the Slack app');
    expect(fs.readFileSync(join(cwd, '.env'), 'utf8')).toBe(before);
  });

  test('a signing secret alone still leads to Socket Mode', async () => {
    const cwd = folderWith({ '.env': 'SLACK_SIGNING_SECRET=abc123\n' });
    const { answer, end } = await setupIn(cwd);
    await answer('Where will people play?', DOWN + ENTER);
    await answer('Paste the Slack bot', CTRL_C);
    expect((await end()).screen).toContain('"socket_mode_enabled":true');
  });

  test('stopping keeps a finished platform, and nothing of a half-finished one', async () => {
    const cwd = folderWith({});
    const { answer, end, tokens } = await setupIn(cwd);
    await answer('Where will people play?', DOWN + DOWN + ENTER);
    await answer('Paste the Discord', tokens.DISCORD_TOKEN + ENTER);
    await answer('Paste the Slack bot', tokens.SLACK_BOT_TOKEN + ENTER);
    await answer('Paste the Slack app', CTRL_C);
    expect((await end()).code).toBe(130);
    expect(await saved(cwd)).toEqual({ DISCORD_TOKEN: tokens.DISCORD_TOKEN });
  });

  test.each([
    [{ DISCORD_TOKEN: 'set.from.outside' }, 'the environment'],
    [{ DISCORD_TOKEN_FILE: 'token' }, 'DISCORD_TOKEN_FILE'],
  ])('with %j, it does not write a token that would not be used', async (env, source) => {
    const cwd = folderWith({ token: 'set.from.outside' });
    const { answer, end } = await setupIn(cwd, env);
    await answer('Where will people play?', ENTER);
    await answer('Write a systemd unit', ENTER);
    expect((await end()).screen).toContain(`DISCORD_TOKEN is set by ${source}`);
    expect(fs.readdirSync(cwd)).toEqual(['token']);
  });
});

describe('saving a setting', () => {
  async function after(before: string | Buffer): Promise<Buffer> {
    const cwd = folderWith({ '.env': before });
    await saveSettings(join(cwd, '.env'), { DISCORD_TOKEN: 'new$&' });
    expect((await saved(cwd)).DISCORD_TOKEN).toBe('new$&');
    return fs.readFileSync(join(cwd, '.env'));
  }

  test.each([
    ['PORT=1', 'PORT=1\nDISCORD_TOKEN=new$&\n'],
    ['# Grüße\r\nPORT=1\r\n', '# Grüße\r\nPORT=1\r\nDISCORD_TOKEN=new$&\r\n'],
    ['DISCORD_TOKEN=\rPORT=1\r\n\n', 'DISCORD_TOKEN=new$&\rPORT=1\r\n\n'],
    ['\ufeffDISCORD_TOKEN=old', '\ufeffDISCORD_TOKEN=new$&'],
    ['export discord_token = "old"  # mine\n', 'export discord_token =new$&  # mine\n'],
    ['DISCORD_TOKEN=# paste here\n', 'DISCORD_TOKEN=new$& # paste here\n'],
    [
      '$env:DISCORD_TOKEN="old"\nDISCORD_TOKEN: older',
      '$env:DISCORD_TOKEN=new$&\nDISCORD_TOKEN=new$&',
    ],
    [
      '#DISCORD_TOKEN=a\nMY_DISCORD_TOKEN=b\n',
      '#DISCORD_TOKEN=a\nMY_DISCORD_TOKEN=b\nDISCORD_TOKEN=new$&\n',
    ],
  ])('%j becomes %j', async (before, expected) => {
    expect(String(await after(before))).toBe(expected);
  });

  test('a comment in Windows-1252 keeps its bytes, and one in UTF-16 its meaning', async () => {
    const [before, expected] = ['# Grüße\r\n', '# Grüße\r\nDISCORD_TOKEN=new$&\r\n'];
    expect(await after(Buffer.from(before, 'latin1'))).toEqual(Buffer.from(expected, 'latin1'));
    const utf16 = () => Buffer.from(`\ufeff${before}`, 'utf16le');
    expect(String(await after(utf16()))).toBe(expected);
    expect(String(await after(utf16().swap16()))).toBe(expected);
  });

  test('a copy of .env.example changes in one line', async () => {
    const example = fs.readFileSync('.env.example', 'utf8');
    expect(
      String(await after(example))
        .split('new$&')
        .join(''),
    ).toBe(example);
  });

  test.runIf(process.platform !== 'win32')(
    'a link stays, and its file becomes private',
    async () => {
      const cwd = folderWith({ real: 'PORT=1\n' });
      fs.symlinkSync('real', join(cwd, '.env'));
      await saveSettings(join(cwd, '.env'), { HOST: 'x' });
      expect(fs.readFileSync(join(cwd, 'real'), 'utf8')).toBe('PORT=1\nHOST=x\n');
      expect(fs.statSync(join(cwd, 'real')).mode & 0o777).toBe(0o600);
    },
  );

  test('a file that cannot be written is named', async () => {
    const file = join(folderWith({}), 'missing', '.env');
    await expect(saveSettings(file, { HOST: 'x' })).rejects.toThrow(/Cannot write .*no such file/);
  });
});

describe('the systemd unit', () => {
  const service = { user: 'ann', node: '/my node/node', program: '/$a/main.js', folder: '/100%' };

  test('its paths are escaped, and a store outside its folder can be written', () => {
    const unit = unitFor({ ...service, storeFile: '/var/games/yukon.sqlite' });
    expect(unit).toContain('ExecStart="/my node/node" "/$$a/main.js" start\n');
    expect(unit).toContain('ReadWritePaths="/100%%" "/var/games"\n');
    expect(unitFor({ ...service, storeFile: 'data/yukon.sqlite' })).toContain('Paths="/100%%"\n');
  });

  test('it starts, restarts and stops as the shipped unit does', () => {
    const shared = (unit: string) => unit.match(/^(Wants|After|Start|Restart|Timeout).*/gm);
    expect(shared(unitFor(service))).toEqual(
      shared(fs.readFileSync('docs/hosting/yukon.service', 'utf8')),
    );
  });
});
