import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFailed, onTestFinished, test } from 'vitest';
import { races, refreshes, runs } from '../../src/app/races/record.ts';
import { MINUTE } from '../../src/app/time.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import type { Puzzle } from '../../src/solver/contract.ts';
import { openStore } from '../../src/store/open.ts';
import type { Store } from '../../src/store/store.ts';
import { plainLabel } from '../support/player.ts';
import { labelsFor, puzzlesOf, secretRace, type Step } from '../support/races.ts';
import { recordsIn } from '../support/records.ts';
import { startRedis } from '../support/redis-server.ts';
import { startBalancer } from './balancer.ts';
import type { Account, Chat, Sight } from './chat.ts';
import { openDiscord } from './discord.ts';
import { Fleet } from './fleet.ts';
import { openSlack } from './slack.ts';
import { until } from './until.ts';

const RUNNERS = 50;
const STEPS: readonly Step[] = ['solve', 'solve', 'solve', 'miss', 'skip'];
/** After this long without an answer, a runner presses Join for a fresh board. */
const PATIENCE_MS = 5000;
/** Without it, 50 runners would keep the stand-in from answering the bot in time. */
const THINKING_MS = 1000;

/** Plays a plan by reading their own board, as someone must whose click may have been lost. */
class Runner {
  readonly #account: Account;
  #board?: Sight & { revision: number };
  #sights = 0;
  ownRow?: string;
  readonly plan: readonly Step[];

  constructor(chat: Chat, plan: readonly Step[]) {
    this.plan = plan;
    this.#account = chat.signUp((sight) => {
      this.ownRow = /^(#\d+) .*\(you\)(.*)$/m.exec(sight.text)?.slice(1).join('') ?? this.ownRow;
      const [name, , , revision] = sight.buttons[0]?.id.split(':') ?? [];
      if (name !== 'race' || Number(revision) < (this.#board?.revision ?? 0)) return;
      this.#board = { ...sight, revision: Number(revision) };
      this.#sights++;
    });
  }

  /** How many puzzles their board says that they are past. */
  get tried(): number {
    return this.#figure(/(\d+) solved/) + this.#figure(/(\d+) missed/);
  }

  async run(post: Sight, puzzles: readonly Puzzle[], stop: AbortSignal): Promise<void> {
    let isInTouch = false;
    while (this.tried < this.plan.length && !stop.aborted) {
      const [before, deadline] = [this.#sights, Date.now() + PATIENCE_MS];
      void (isInTouch ? this.#move(puzzles[this.tried]!) : this.press(post, 'Join'));
      while (this.#sights === before && Date.now() < deadline) await sleep(20);
      isInTouch = this.#sights > before;
      await sleep(THINKING_MS);
    }
  }

  press({ message, buttons }: Sight, label: string): Promise<boolean> {
    return this.#account.click(message, buttons.find((b) => plainLabel(b.label) === label)!.id);
  }

  #move(puzzle: Puzzle): Promise<boolean> {
    const made = puzzle.moves - (this.#figure(/(\d+) moves? left/) || puzzle.moves);
    return this.press(this.#board!, labelsFor(puzzle, this.plan[this.tried]!)[made]!);
  }

  #figure(pattern: RegExp): number {
    return Number(pattern.exec(this.#board?.text ?? '')?.[1] ?? 0);
  }
}

/** Each runner's row, worked out from the plans alone. */
function recount(plans: readonly (readonly Step[])[]): string[] {
  const scores = plans.map((plan) => {
    const solved = plan.filter((step) => step === 'solve').length;
    return { solved, missed: plan.length - solved };
  });
  return scores.map(({ solved, missed }) => {
    const ahead = scores.filter(
      (other) => other.solved > 0 && (other.solved - solved || missed - other.missed) > 0,
    ).length;
    return `#${ahead + 1} · ${solved} solved${missed > 0 ? ` · ${missed} missed` : ''}`;
  });
}

/** Stands for a quarter of an hour in which no replica is running. */
async function letTimePass(store: Store): Promise<void> {
  const [records, ms] = [recordsIn(store), 15 * MINUTE];
  for await (const { ref } of records.scan(races))
    await records.amend(ref, (race) => ({ ...race, closesAt: race.closesAt - ms, leasedUntil: 0 }));
  for await (const { ref } of records.scan(runs))
    await records.amend(ref, ({ sprint, ...run }) => ({
      ...run,
      sprint: { ...sprint!, startedAt: sprint!.startedAt! - ms },
    }));
  await refreshes.bringForward(records, Date.now());
}

test.each([
  ['Discord', openDiscord],
  ['Slack', openSlack],
])('on %s, a race of 50 with a kill in the middle ends as a recount does', async (_, open) => {
  const redis = await startRedis(['--appendfsync', 'always']);
  const fleet = new Fleet(2, redis.url);
  const balancer = await startBalancer(() => fleet.running.map(({ url }) => url));
  const chat = await open({ url: balancer.url });
  const store = await openStore(redis.url);
  const stop = new AbortController();
  onTestFailed(() => console.log(fleet.log.slice(-8000)));
  onTestFinished(async () => {
    stop.abort();
    await Promise.all([fleet.killAll(), store.close()]);
    balancer.close();
    await Promise.all([redis.close(), chat.close()]);
  });
  await fleet.fill([chat]);

  const posts: Sight[] = [];
  const starter = chat.signUp((sight) => sight.text.includes('🏁') && posts.push(sight));
  await starter.command(starter.newChannel(), { word: 'race' });
  await until('the race is posted', () => posts.length > 0);
  const puzzles = puzzlesOf(await secretRace(store));

  const random = mersenneTwister([24]);
  const plans = Array.from({ length: RUNNERS }, () =>
    Array.from({ length: 3 + (random() % 6) }, () => STEPS[random() % STEPS.length]!),
  );
  const runners = plans.map((plan) => new Runner(chat, plan));
  const running = Promise.all(runners.map((one) => one.run(posts[0]!, puzzles, stop.signal)));
  const tried = () => runners.reduce((sum, runner) => sum + runner.tried, 0);
  const all = plans.flat().length;
  await until('half the puzzles are tried', () => tried() >= all / 2);
  const triedAtKill = tried();
  await fleet.kill(0);
  await fleet.fill([chat]);
  await until('every puzzle is tried', () => tried() === all);
  await running;
  expect(triedAtKill).toBeLessThan(all);

  await fleet.killAll();
  await letTimePass(store);
  await fleet.fill([chat]);
  await until('the result is shown', () => posts.at(-1)!.text.includes('finished'));
  const result = posts.at(-1)!;
  const rows = recount(plans);
  const place = (row: string) => parseInt(row.slice(1));
  expect(result.text).toContain(`${RUNNERS} players`);
  expect([...result.text.matchAll(/^(#\d+) .*?( · .*)$/gm)].map(([, a, b]) => a! + b!)).toEqual(
    rows.toSorted((a, b) => place(a) - place(b)).slice(0, 10),
  );
  for (const runner of runners) {
    await runner.press(result, 'Results');
    await until('a runner has their results', () => runner.ownRow !== undefined);
  }
  expect(runners.map(({ ownRow }) => ownRow)).toEqual(rows);
  expect(chat.violations).toEqual([]);
  expect(fleet.log.match(/^.*(left to fail|left uncaught|cannot be read).*$/gm)).toBeNull();
  console.log(
    `${chat.name}: killed after ${triedAtKill} of ${all} puzzles. ${posts.length - 1} edits.`,
  );
});
