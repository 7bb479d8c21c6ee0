import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { warmUp } from '../../render/index.ts';
import type { View } from '../../src/app/contract/view.ts';
import { DAY, MINUTE } from '../../src/app/time.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { createSolverPool } from '../../src/solver/pool.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { connect } from '../../test/discord/connect.ts';
import { type Message, type StandIn, startStandIn } from '../../test/discord/stand-in/index.ts';
import { createBot, START } from '../../test/support/bot.ts';
import { winningLabels } from '../../test/support/lines.ts';
import { ms, quietBot, say, timed } from '../league/channel.ts';
import { type Figure, percentile, type Suite } from '../report.ts';

const FINISHERS = 100;

export const run: Suite = async () => {
  const local = createLocalSolver();
  const found = await local.findDeal({ rules: 'yukon', from: 1n });
  if (!found) throw new Error('No deal was found');
  // Setting up thousands of channels is not what is measured, so they share one deal.
  const oneDeal: Solver = {
    ...local,
    findDeal: async ({ difficulty = 'easy' }) => ({ ...found, difficulty }),
  };
  const line = await winningLabels(String(found.number));
  return [
    ...(await onDisk((store) => idleTick(store, oneDeal))),
    ...(await onDisk((store) => rushMinute(store, oneDeal, true))),
    ...(await onDisk((store) => rushMinute(store, oneDeal, false))),
    ...(await onDisk((store) => recording(store, oneDeal, line))),
  ];
};

async function idleTick(store: Store, solver: Solver): Promise<Figure[]> {
  const { app, clock } = await quietBot(store, solver);
  for (let channel = 0; channel < 10_000; channel++) {
    await say(app, { space: `s${channel}`, channel: 'c' }, 'admin', `admin daily ${channel % 24}`);
  }
  clock.now += MINUTE;
  await app.tick();
  const times = [];
  for (let tick = 0; tick < 200; tick++) {
    // Only a tick that finds nothing due is idle, so the clock stands still.
    times.push(await timed(() => app.tick()));
  }
  const slowest = Math.max(...times);
  return [
    {
      name: 'Idle tick over 10,000 scheduled channels',
      value: `median ${ms(percentile(times, 0.5))}, slowest ${ms(slowest)}`,
      target: 'under 50 ms',
      met: slowest < 50,
    },
  ];
}

/** The real solver pool, renderer and discord.js client, which keeps to 50 requests a second. */
async function rushMinute(store: Store, oneDeal: Solver, isPrepared: boolean): Promise<Figure[]> {
  const discord = await startStandIn({ strict: false });
  const guild = discord.addGuild();
  const channels = Array.from({ length: 1000 }, () => discord.addChannel(guild));
  const setUp = await quietBot(store, oneDeal);
  for (const { id } of channels)
    await say(setUp.app, { space: guild, channel: id }, 'admin', 'admin daily 10');
  // The visit after setting up finds tomorrow's deal, unless the solver is too busy.
  const busy: Solver = { ...oneDeal, findDeal: async () => undefined };
  const later = await quietBot(store, isPrepared ? oneDeal : busy);
  later.clock.now += MINUTE;
  await later.app.tick();
  later.clock.now += DAY - 2 * MINUTE;
  await later.app.tick();

  warmUp();
  const solver = createSolverPool({ log: setUp.log });
  const bot = await createBot({ store, solver, clock: { now: START + DAY } });
  const { adapter, close } = await connect(discord, bot, 'gateway');
  await adapter.start();
  const clicker = await startClicking(discord, guild);
  const elapsed = await timed(() => bot.app.tick());
  const latencies = await clicker.stop();
  await Promise.all([close(), solver.close()]);
  await discord.close();

  const postedIn = new Set(
    [...discord.world.messages.values()].map((message) => message.channel.id),
  );
  const posted = channels.filter(({ id }) => postedIn.has(id)).length;
  const p99 = percentile(latencies, 0.99);
  return [
    {
      name: `1,000 channels due at once, deals found ${isPrepared ? 'ahead' : 'then'}`,
      value: `${posted} posted in ${(elapsed / 1000).toFixed(1)} s`,
      target: 'all, within 60 s',
      met: posted === channels.length && elapsed < MINUTE,
    },
    {
      name: `Clicks meanwhile (${latencies.length})`,
      value: `median ${ms(percentile(latencies, 0.5))}, p99 ${ms(p99)}`,
      target: 'p99 under 100 ms',
      met: p99 < 100,
    },
  ];
}

/** Ten players take turns to make a move and undo it. */
async function startClicking(
  discord: StandIn,
  guild: string,
): Promise<{ stop(): Promise<number[]> }> {
  const channel = discord.addChannel(guild);
  const boards = [];
  for (let player = 0; player < 10; player++) {
    const person = discord.addPerson();
    const dealt = person.command(channel, 'yukon new', { deal: '1' });
    const board = (): Message | undefined =>
      dealt.replies.find(({ components }) => components.length > 0);
    for (let waits = 0; waits < 1000 && !board(); waits++) await setTimeout(10);
    const message = board();
    if (!message) throw new Error('A new game was not dealt');
    boards.push({ person, message });
  }
  const latencies: number[] = [];
  let running = true;
  const clicking = (async () => {
    while (running) {
      for (const { person, message } of boards) {
        const buttons = message.components.flatMap((row) => row.components);
        const button =
          buttons.find(({ label, disabled }) => label === 'Undo' && !disabled) ?? buttons[0];
        if (!button) throw new Error('A board lost its buttons');
        latencies.push(await timed(() => person.click(message, button.custom_id).acknowledged));
        await setTimeout(20);
      }
    }
  })();
  return {
    async stop() {
      running = false;
      await clicking;
      return latencies;
    },
  };
}

async function recording(store: Store, solver: Solver, line: string[]): Promise<Figure[]> {
  const { app } = await quietBot(store, solver);
  const rooms = [500, 5000].map((size) => ({
    size,
    place: { space: 's', channel: `c${size}` },
    times: [] as number[],
  }));
  for (const { size, place } of rooms) {
    await say(app, place, 'admin', 'admin daily 10');
    for (let player = 0; player < size; player++) await say(app, place, `p${player}`, 'daily');
  }
  for (let player = 0; player < FINISHERS; player++) {
    for (const { place, times } of rooms) {
      for (const move of line.slice(0, -1)) await say(app, place, `p${player}`, `move ${move}`);
      let answer: View | undefined;
      times.push(
        await timed(
          async () => (answer = await say(app, place, `p${player}`, `move ${line.at(-1)}`)),
        ),
      );
      if (!JSON.stringify(answer).includes('You won')) throw new Error('The last move did not win');
    }
  }
  const [few = NaN, many = NaN] = rooms.map(({ times }) => percentile(times, 0.5));
  return [
    {
      name: 'A win among 5,000 playing today, against 500',
      value: `${(many / few).toFixed(2)}× (${ms(many)} against ${ms(few)})`,
      target: 'under 10×',
      met: many / few < 10,
    },
  ];
}

async function onDisk(measure: (store: Store) => Promise<Figure[]>): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'yukon-bench-'));
  const store = await openStore(`sqlite://${join(folder, 'bench.sqlite')}`);
  try {
    return await measure(store);
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}
