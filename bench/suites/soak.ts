import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Message, type StandIn, startStandIn } from '../../test/discord/stand-in/index.ts';
import { freePort } from '../../test/support/free-port.ts';
import { startYukon, type Yukon } from '../load/bots.ts';
import { megabytes, number } from '../load/figures.ts';
import type { Figure, Suite } from '../report.ts';
import { aheadAt, ON_TIME } from '../soak/clock.js';
import { ask, playInBrowser, until, watchReplay, win } from '../soak/players.ts';

// LOAD_SCALE=0.3 gives a quick, rough run. SOAK_VERBOSE=1 prints each day's sample.
const DAYS = Math.round(30 * Number(process.env.LOAD_SCALE ?? 1));
const CHECKPOINTS_A_DAY = 67;
const LOGIN_EVERY_DAYS = 3;
/** In UTC. Reminders are due at 16:00. */
const HOURS = { post: 9, reminded: 17 };
const HOUR_MS = 3_600_000;
/** The real time that the hours between two events take. */
const FAST_RUN_MS = 500;

type Sample = Record<'descriptors' | 'threads' | 'timers' | 'resident', number>;

/** The time that the bot and the stand-in both keep. */
class Clock {
  #run = ON_TIME;
  readonly now = (): number => Date.now() + aheadAt(Date.now(), this.#run);

  async runTo(hour: number, bot: Yukon): Promise<void> {
    const ms = 24 * HOUR_MS - ((this.now() - hour * HOUR_MS) % (24 * HOUR_MS));
    const [start, from] = [Date.now() + 100, this.#run.to];
    this.#run = { start, end: start + FAST_RUN_MS, from, to: from + ms };
    await bot.usage(JSON.stringify(this.#run));
    await sleep(this.#run.end + 20 - Date.now());
  }
}

/** SQLite starts its log with a new salt after each checkpoint that empties it. */
function countCheckpoints(file: string): { count: number; stop(): void } {
  const log = openSync(`${file}-wal`, 'r');
  const salt = Buffer.alloc(8);
  let last = '';
  const timer = setInterval(() => {
    if (readSync(log, salt, 0, salt.length, 16) === 0 || salt.toString('hex') === last) return;
    if (last) counter.count++;
    last = salt.toString('hex');
  }, 5);
  const counter = { count: 0, stop: () => (clearInterval(timer), closeSync(log)) };
  return counter;
}

async function sample(bot: Yukon): Promise<Sample> {
  const { resident, timers = NaN } = await bot.usage();
  const count = (kind: string) => readdirSync(`/proc/${bot.pid}/${kind}`).length;
  return { descriptors: count('fd'), threads: count('task'), timers, resident };
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The first third is left out, since caches are filling. */
function levelsOff(name: string, values: number[], slack: number, format = number): Figure {
  const third = Math.floor(values.length / 3);
  const middle = mean(values.slice(third, -third));
  const last = mean(values.slice(-third));
  return {
    name: `${name}: middle third, last third`,
    value: `${format(middle)}, ${format(last)}`,
    target: `at most ${format(slack)} more`,
    met: last <= middle + slack,
  };
}

async function reconnect({ gateway }: StandIn, day: number): Promise<void> {
  const attempts = gateway.attempts.length;
  if (day % LOGIN_EVERY_DAYS === 0) gateway.forgetSessions();
  else gateway.drop();
  await until('the gateway', () => gateway.attempts.length > attempts && gateway.shards.length > 0);
}

async function soak(bot: Yukon, discord: StandIn, clock: Clock, checkpoints: { count: number }) {
  const guild = discord.addGuild();
  const [league, lounge] = [discord.addChannel(guild), discord.addChannel(guild)];
  const [regular, browser] = [discord.addPerson(), discord.addPerson()];
  const posts = () => [...discord.world.messages.values()].filter((m) => m.channel === league);
  const schedule = { time: `${HOURS.post}:00`, zone: 'UTC', days: 'every day' };
  await ask(discord.addPerson({ admin: true }), league, 'yukon-admin daily', schedule);
  await clock.runTo(HOURS.reminded, bot);

  const samples: (Sample & { heap: number })[] = [];
  for (let day = 1; day <= DAYS; day++) {
    const before = posts().length;
    await clock.runTo(HOURS.post, bot);
    await until(`the post of day ${day}`, () => posts().length > before);

    const [newcomer, absent] = [discord.addPerson(), discord.addPerson()];
    await ask(absent, league, 'yukon remind');
    let hasWon = false;
    const isDone = () => hasWon && checkpoints.count >= day * CHECKPOINTS_A_DAY;
    const games = Promise.all([
      ask(regular, league, 'yukon daily')
        .then(win)
        .then(() => ask(regular, league, 'yukon leaderboard')),
      ask(newcomer, lounge, 'yukon new').then(win).then(watchReplay),
    ]).finally(() => (hasWon = true));
    const visitors = [browser, discord.addPerson()];
    await Promise.all([games, ...visitors.map((each) => playInBrowser(each, lounge, isDone))]);

    await reconnect(discord, day);
    await clock.runTo(HOURS.reminded, bot);
    const isReminder = ({ channel }: Message) => channel.recipient === absent.id;
    await until(`the reminder of day ${day}`, () => discord.visibleTo(absent).some(isReminder));
    // The rest is read first, since a collection would hide what only a collection frees.
    samples.push({ ...(await sample(bot)), heap: (await bot.usage('collect')).objects });
    if (process.env.SOAK_VERBOSE)
      console.log(day, checkpoints.count, JSON.stringify(samples.at(-1)));
  }
  return samples;
}

export const run: Suite = async () => {
  if (!existsSync('/proc/self/task')) return [{ name: 'Soak', value: 'skipped: it needs Linux' }];
  const folder = mkdtempSync(join(tmpdir(), 'yukon-soak-'));
  const file = join(folder, 'yukon.sqlite');
  const clock = new Clock();
  const discord = await startStandIn({ strict: false, guildLocale: 'en-US', now: clock.now });
  const PORT = String(await freePort());
  const bot = await startYukon(
    { ...discord.env, STORE_URL: `sqlite://${file}`, PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}` },
    new URL('../soak/fast-time.js', import.meta.url),
  );
  const checkpoints = countCheckpoints(file);
  try {
    const start = performance.now();
    const samples = await soak(bot, discord, clock, checkpoints);
    const each = (name: keyof (typeof samples)[0]) => samples.map((one) => one[name]);
    const errors = bot.logLines().filter((line) => /"level":"error"|Warning: /.test(line));
    for (const line of new Set(errors)) console.error(line);
    return [
      {
        name: 'Rollovers and checkpoints',
        value: `${DAYS} and ${number(checkpoints.count)}, in ${number((performance.now() - start) / 1000)} s`,
      },
      levelsOff('Descriptors', each('descriptors'), 4),
      levelsOff('Threads', each('threads'), 1),
      levelsOff('Timers', each('timers'), 5),
      levelsOff('Resident memory', each('resident'), 15e6, megabytes),
      levelsOff('Live heap', each('heap'), 2e6, (bytes) => megabytes(bytes, 1)),
      {
        name: 'Errors logged',
        value: number(errors.length),
        target: 'none',
        met: errors.length === 0,
      },
    ];
  } finally {
    checkpoints.stop();
    const { stderr } = await bot.stop();
    if (process.env.SOAK_VERBOSE) console.error(stderr);
    await discord.close();
    rmSync(folder, { recursive: true, force: true });
  }
};
