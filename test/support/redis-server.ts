import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port.ts';

export interface RedisServer {
  readonly url: string;
  /** SIGSTOP makes a server that accepts connections and never answers. SIGCONT revives it. */
  signal(signal: NodeJS.Signals): void;
  /** Ends the server, keeping its data. */
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Starts it again, on the same port and data. */
  start(): Promise<void>;
  /** Ends the server and deletes its data. */
  close(): Promise<void>;
}

/** A throw-away redis-server on loopback, with its append-only file on. */
export async function startRedis(extraArguments: readonly string[] = []): Promise<RedisServer> {
  const folder = mkdtempSync(join(tmpdir(), 'yukon-redis-'));
  const port = await freePort();
  const settings = { bind: '127.0.0.1', port, dir: folder, appendonly: 'yes', save: '' };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  // A Sentinel does not start without a file to keep its state in.
  const configFile = join(folder, 'redis.conf');
  writeFileSync(configFile, '');
  let child: ChildProcess;
  const killChild = () => child.kill('SIGKILL');

  function start(): Promise<void> {
    child = spawn('redis-server', [configFile, ...flags, ...extraArguments]);
    return new Promise((resolve, reject) => {
      let output = '';
      child.stdout!.on('data', (chunk) => {
        output += chunk;
        if (/Ready to accept connections|Sentinel ID is/.test(output)) resolve();
      });
      child.on('error', reject);
      child.on('close', () => reject(new Error(`redis-server did not start:\n${output}`)));
    });
  }

  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  process.once('exit', killChild);
  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    signal: (signal) => void child.kill(signal),
    stop,
    start,
    async close() {
      await stop('SIGKILL');
      process.off('exit', killChild);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
