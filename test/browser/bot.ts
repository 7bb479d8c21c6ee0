import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const YUKON = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

export type Bot = Awaited<ReturnType<typeof startBot>>;

/** Runs the built `yukon start` with an empty store, until the test ends. */
export async function startBot() {
  const folder = mkdtempSync(join(tmpdir(), 'yukon-browser-'));
  let child: ChildProcess;

  function start(port: string): Promise<string> {
    // With its own folder and environment, it cannot pick up a developer's tokens.
    child = spawn(process.execPath, [YUKON, 'start'], {
      cwd: folder,
      env: { PORT: port, STORE_URL: 'sqlite://yukon.sqlite' },
    });
    return new Promise((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer) => {
        output += chunk;
        const address = /Play Yukon at (\S+)\n/.exec(output);
        if (address) resolve(address[1]!);
      };
      child.stdout!.on('data', read);
      child.stderr!.on('data', read);
      child.on('close', () => reject(new Error(`yukon start ended:\n${output}`)));
    });
  }

  /** Resolves to the exit code. */
  async function kill(signal: NodeJS.Signals): Promise<number | null> {
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }

  onTestFinished(async () => {
    await kill('SIGKILL');
    rmSync(folder, { recursive: true });
  });
  const url = await start('0');
  return { url, kill, restart: () => start(new URL(url).port) };
}
