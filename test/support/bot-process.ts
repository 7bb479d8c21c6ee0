import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

export interface Launch {
  /** The only settings that the process gets, apart from `PORT=0`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Left out, an empty folder that lasts as long as the process. */
  readonly cwd?: string;
  /** What stands for `yukon`. Left out, Node and the build. */
  readonly command?: readonly string[];
}

export interface Outcome {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface YukonProcess {
  readonly child: ChildProcessWithoutNullStreams;
  readonly exited: Promise<Outcome>;
  /** Resolves once the stream holds a match, and rejects if the process ends first. */
  printed(stream: 'stdout' | 'stderr', pattern: RegExp): Promise<RegExpExecArray>;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

export interface BotProcess extends YukonProcess {
  /** Its HTTP server. */
  readonly url: string;
}

/** Runs the built command as a child, out of reach of the developer's own `.env` and tokens. */
export function spawnYukon(args: readonly string[], launch: Launch = {}): YukonProcess {
  const [program, ...prefix] = launch.command ?? yukonCommand();
  const cwd = launch.cwd ?? mkdtempSync(join(tmpdir(), 'yukon-'));
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, PORT: '0', ...launch.env };
  const child = spawn(program!, [...prefix, ...args], { cwd, env });
  const kill = () => child.kill('SIGKILL');
  process.setMaxListeners(0).once('exit', kill);

  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  // A command that refuses its input stops reading it.
  child.stdin.on('error', () => undefined);
  const exited = once(child, 'close').then(([code]): Outcome => {
    process.off('exit', kill);
    if (!launch.cwd) rmSync(cwd, { recursive: true, force: true });
    return { code, ...output };
  });

  return {
    child,
    exited,
    async printed(stream, pattern) {
      for (let ended = false; ;) {
        const match = pattern.exec(output[stream]);
        if (match) return match;
        if (ended) throw new Error(`yukon ended without printing ${pattern}:\n${output.stderr}`);
        await Promise.race([once(child[stream], 'data'), exited.then(() => (ended = true))]);
      }
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

export function yukonCommand(...nodeFlags: string[]): string[] {
  return [process.execPath, ...nodeFlags, BUILT];
}

export function runYukon(
  args: readonly string[],
  launch: Launch & { readonly input?: string | Buffer } = {},
): Promise<Outcome> {
  const { child, exited } = spawnYukon(args, launch);
  child.stdin.end(launch.input);
  return exited;
}

/** `yukon start`, once every platform is connected. `LOG_LEVEL` must let `info` through. */
export async function startBot(launch: Launch = {}): Promise<BotProcess> {
  const bot = spawnYukon(['start'], launch);
  const [line] = await bot.printed('stderr', /^.*"Yukon is running"}$/m);
  return { ...bot, url: JSON.parse(line).url };
}
