import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import {
  type Launch,
  spawnYukon,
  startBot,
  yukonCommand,
  type YukonProcess,
} from '../../test/support/bot-process.ts';

const PROBED = ['--expose-gc', `--import=${new URL('probe.js', import.meta.url).href}`];
const IDLE_BOT = fileURLToPath(new URL('idle-bot.js', import.meta.url));

/** CPU is that of all threads, and memory is in bytes. */
export interface Usage {
  readonly cpuMs: number;
  readonly resident: number;
  readonly peakResident: number;
  /** With the buffers that it holds. */
  readonly heap: number;
}

export interface Bot {
  /** `collect` runs the garbage collector first. */
  usage(order?: 'collect'): Promise<Usage>;
  stop(): Promise<unknown>;
}

export async function startYukon(env: Launch['env']): Promise<Bot> {
  const folder = process.env.LOAD_PROFILE;
  const profiled = folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}`] : [];
  return probe(await startBot({ env, command: yukonCommand(...PROBED, ...profiled) }));
}

export async function startIdleBot(env: Launch['env']): Promise<Bot> {
  const bot = spawnYukon([], { env, command: [process.execPath, ...PROBED, IDLE_BOT] });
  await bot.printed('stderr', /Connected/);
  return probe(bot);
}

function probe({ child, exited, stop }: YukonProcess): Bot {
  const lines = createInterface(child.stdout);
  return {
    async usage(order) {
      child.stdin.write(`${order ?? ''}\n`);
      const answer = await Promise.race([once(lines, 'line'), exited]);
      if ('stderr' in answer) throw new Error(`A bot has died:\n${answer.stderr}`);
      return JSON.parse(answer[0]);
    },
    stop,
  };
}
