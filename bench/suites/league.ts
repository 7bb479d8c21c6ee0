import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PERIOD_NAMES } from '../../src/app/contract/commands.ts';
import { MINUTE, SECOND } from '../../src/app/time.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { winningLabels } from '../../test/support/lines.ts';
import { MIDNIGHT, ms, quietBot, say, seedChannel, timed } from '../league/channel.ts';
import { type Figure, percentile, type Suite } from '../report.ts';

const PLAYING_TODAY = 30;
const CROWD = fileURLToPath(new URL('../league/crowd.ts', import.meta.url));

export const run: Suite = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'yukon-bench-'));
  const address = `sqlite://${join(folder, 'bench.sqlite')}`;
  const store = await openStore(address);
  try {
    for (const channel of ['boards', 'dailies']) await seedChannel(store, channel, 5000);
    return [
      crowd('30 leaderboards at once', [address, 'boards', 'leaderboard all', '30', '(you)']),
      crowd('300 dailies just after midnight', [address, 'dailies', 'daily', '300', 'Daily deal']),
      ...(await growth(store)),
    ];
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
};

/** The worst case: the channel has not been counted since it was upgraded. */
function crowd(name: string, values: readonly string[]): Figure {
  const flags = [...process.execArgv, '--max-old-space-size=256'];
  const child = spawnSync(process.execPath, [...flags, CROWD, ...values], { encoding: 'utf8' });
  if (child.status !== 0) throw new Error(`${name} failed: ${child.stderr}`);
  const { answered, elapsed, cpu } = JSON.parse(child.stdout);
  return {
    name: `${name}, 5,000 past entrants`,
    value: `${answered} answered in ${ms(elapsed)}, with ${ms(cpu)} of CPU`,
    target: 'all within 3 s, on a 256 MB heap',
    met: answered === Number(values[3]) && elapsed < 3 * SECOND,
  };
}

/** The two channels take turns, so that a busy moment slows both. */
async function growth(store: Store): Promise<Figure[]> {
  const local = createLocalSolver();
  const found = await local.findDeal({ rules: 'yukon', from: 1n });
  if (!found) throw new Error('No deal was found');
  const line = await winningLabels(String(found.number));
  const { app, clock, edits, problems } = await quietBot(
    store,
    { ...local, findDeal: async ({ difficulty = 'easy' }) => ({ ...found, difficulty }) },
    { now: MIDNIGHT + MINUTE },
  );

  const rooms = [];
  for (const size of [500, 50_000]) {
    const place = { space: 's', channel: `c${size}` };
    await seedChannel(store, place.channel, size);
    const firstCount = await timed(() => say(app, place, 'admin', 'admin daily midnight'));
    rooms.push({ place, firstCount, times: new Map<string, number[]>() });
  }

  for (let player = 0; player < PLAYING_TODAY; player++) {
    for (const { place, times } of rooms) {
      const user = `old${player}`;
      const measure = async (name: string, work: () => Promise<boolean>): Promise<void> => {
        let worked = false;
        const time = await timed(async () => (worked = await work()));
        if (!worked) throw new Error(`${name} went wrong. ${problems.join('\n')}`);
        times.set(name, [...(times.get(name) ?? []), time]);
      };
      const answers = async (text: string, wanted: string): Promise<boolean> =>
        JSON.stringify((await say(app, place, user, text))?.lines).includes(wanted);

      await say(app, place, user, 'daily');
      for (const move of line.slice(0, -1)) await say(app, place, user, `move ${move}`);
      clock.now += 10 * SECOND;
      await app.tick();
      await measure('A finish', () => answers(`move ${line.at(-1)}`, `of ${player + 1} so far`));
      clock.now += 15 * SECOND;
      const before = edits.count;
      await measure('An edit of the post', () => app.tick().then(() => edits.count > before));
      for (const period of PERIOD_NAMES)
        await measure(`Leaderboard (${period})`, () => answers(`leaderboard ${period}`, '(you)'));
    }
  }

  const [small, large] = rooms;
  if (!small || !large) return [];
  const ratios = [...small.times].map(([name, times]): Figure => {
    const [few, many] = [percentile(times, 0.5), percentile(large.times.get(name) ?? [], 0.5)];
    return {
      name: `${name}, 50,000 past entrants against 500`,
      value: `${(many / few).toFixed(2)}× (${ms(many)} against ${ms(few)})`,
      target: 'at most 2×',
      met: many <= 2 * few,
    };
  });
  return [...ratios, { name: 'Counting 50,000 entrants afresh', value: ms(large.firstCount) }];
}
