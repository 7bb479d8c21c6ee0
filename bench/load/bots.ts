import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import {
  type Launch,
  spawnYukon,
  startBot,
  yukonCommand,
  type YukonProcess,
} from '../../test/support/bot-process.ts';

const PROBED = ['--expose-gc', `--import=${new URL('probe.js', import.meta.url).href}`];
const METRICS_TOKEN = 'a-token-for-the-benchmarks';
/** Yukon starts to stock deals 3 s after it has started. */
const SETTLING = { mostMs: 90_000, fromMs: 4000, lookMs: 500, quietCpuMs: 25 };
const IDLE_BOT = fileURLToPath(new URL('idle-bot.js', import.meta.url));

/** CPU is that of all threads, and memory is in bytes. */
export interface Usage {
  readonly cpuMs: number;
  readonly resident: number;
  readonly peakResident: number;
  /** With the buffers that it holds. */
  readonly heap: number;
  /** The heap without them. */
  readonly objects: number;
  /** Counted only in the soak. */
  readonly timers?: number;
}

export interface Bot {
  /** `order` is for what was preloaded: `collect` runs the garbage collector first. */
  usage(order?: string): Promise<Usage>;
  /** Resolves once it has stopped finding deals ahead of time, which would count as its CPU. */
  settled(): Promise<void>;
  stop(): Promise<unknown>;
}

export interface Yukon extends Bot {
  readonly pid: number;
  /** The count in its metrics. */
  shed(source: string, reason: string): Promise<number>;
  logLines(): string[];
  freeze(ms: number): Promise<void>;
}

export async function startYukon(env: Launch['env'], preload?: URL): Promise<Yukon> {
  const folder = process.env.LOAD_PROFILE;
  const profiled = folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}`] : [];
  const command = yukonCommand(
    ...PROBED,
    ...(preload ? [`--import=${preload.href}`] : []),
    ...profiled,
  );
  const bot = await startBot({ env: { ...env, METRICS_TOKEN }, command });
  let log = '';
  bot.child.stderr.on('data', (text: string) => (log += text));
  return {
    ...probe(bot),
    pid: bot.child.pid!,
    async shed(source, reason) {
      const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
      const metrics = await (await fetch(`${bot.url}/metrics`, { headers })).text();
      const series = `yukon_shed_total{source="${source}",reason="${reason}"} `;
      return Number(metrics.split(series)[1]?.split('\n')[0] ?? 0);
    },
    logLines: () => log.split('\n').slice(0, -1),
    async freeze(ms) {
      bot.child.kill('SIGSTOP');
      await sleep(ms);
      bot.child.kill('SIGCONT');
    },
  };
}

export async function startIdleBot(env: Launch['env']): Promise<Bot> {
  const bot = spawnYukon([], { env, command: [process.execPath, ...PROBED, IDLE_BOT] });
  await bot.printed('stderr', /Connected/);
  return probe(bot);
}

function probe({ child, exited, stop }: YukonProcess): Bot {
  const lines = createInterface(child.stdout);
  const startedAt = performance.now();
  async function usage(order?: string): Promise<Usage> {
    child.stdin.write(`${order ?? ''}\n`);
    const answer = await Promise.race([once(lines, 'line'), exited]);
    if ('stderr' in answer) throw new Error(`A bot has died:\n${answer.stderr}`);
    return JSON.parse(answer[0]);
  }
  async function settled(): Promise<void> {
    await sleep(Math.max(0, startedAt + SETTLING.fromMs - performance.now()));
    // A bot that is being profiled never goes quiet.
    const until = startedAt + SETTLING.mostMs;
    for (let usedMs = Infinity; usedMs > SETTLING.quietCpuMs && performance.now() < until;) {
      const before = await usage();
      await sleep(SETTLING.lookMs);
      usedMs = (await usage()).cpuMs - before.cpuMs;
    }
  }
  return { usage, settled, stop };
}
