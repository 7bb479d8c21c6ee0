import { settle } from '../../src/engine/automatic.ts';
import { deal } from '../../src/engine/deal.ts';
import { choices } from '../../src/engine/moves.ts';
import { applyMove, type Position, visible } from '../../src/engine/position.ts';
import { RULES, type RulesName } from '../../src/engine/rules.ts';
import { DIFFICULTIES, type Difficulty, type Solver } from '../../src/solver/contract.ts';
import { createSolverPool } from '../../src/solver/pool.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { cpuMs, type Figure, percentile, type Suite } from '../report.ts';
import { readCorpus } from '../support/corpus.ts';

export const run: Suite = async () => {
  const positions = readCorpus().map(({ position }) => position);
  const rssBefore = process.memoryUsage.rss();
  const solver = createSolverPool({ log: console, threads: 1 });
  const figures = [...(await hints(solver, positions)), ...(await deals(solver))];
  figures.push(await reviews(solver));
  const megabytes = (process.resourceUsage().maxRSS * 1024 - rssBefore) / 2 ** 20;
  await solver.close();
  return [...figures, atMost('Memory that a worker adds, at its peak', megabytes, 150, 'MB')];
};

/** Asks one thing at a time, and takes the CPU of the whole process, worker included. */
async function timeEach<Input, Result>(inputs: Input[], ask: (input: Input) => Promise<Result>) {
  const times: number[] = [];
  const results: Result[] = [];
  for (const input of inputs) {
    const start = cpuMs();
    results.push(await ask(input));
    times.push(cpuMs() - start);
  }
  return { times, results };
}

function atMost(name: string, value: number, limit: number, unit: string): Figure {
  const target = `at most ${limit} ${unit}`;
  return { name, value: `${Math.round(value)} ${unit}`, target, met: value <= limit };
}

/** The opening position is the dearest one to give a hint in. */
async function hints(solver: Solver, positions: Position[]): Promise<Figure[]> {
  const { times, results } = await timeEach(positions, (start) => solver.solve(start, 'yukon'));
  const clicks = results.flatMap((result) => ('clicks' in result ? [result.clicks.length] : []));
  const unknown = results.filter(({ verdict }) => verdict === 'unknown').length;
  return [
    atMost('Median length of a shortened solution', percentile(clicks, 0.5), 38, 'clicks'),
    { name: 'Hint, median', value: `${Math.round(percentile(times, 0.5))} ms` },
    atMost('Hint, p99', percentile(times, 0.99), 250, 'ms'),
    { name: 'Hints left undecided', value: `${unknown} of ${results.length}` },
  ];
}

async function deals(solver: Solver): Promise<Figure[]> {
  let from = 10_000_000n;
  const pars: number[] = [];
  async function order(rules: RulesName, difficulties: (Difficulty | undefined)[]) {
    const { times, results } = await timeEach(difficulties, (difficulty) =>
      solver.findDeal({ rules, difficulty, from: (from += 10_000n) }),
    );
    if (rules === 'yukon') pars.push(...results.map((found) => found?.clicks.length ?? Infinity));
    return times.map((ms, index) => (results[index] ? ms : Infinity));
  }

  const figures: Figure[] = [];
  for (const difficulty of [undefined, ...DIFFICULTIES]) {
    const times = await order('yukon', Array(101).fill(difficulty));
    const name = `New Yukon deal, ${difficulty ?? 'no difficulty ordered'}`;
    figures.push(atMost(`${name}, p99`, percentile(times, 0.99), 250, 'ms'));
    if (difficulty) continue;
    const mean = times.reduce((sum, ms) => sum + ms) / times.length;
    figures.push(atMost(`${name}, mean`, mean, 60, 'ms'));
  }
  figures.push({ name: 'Median par of those deals', value: `${percentile(pars, 0.5)} clicks` });
  for (const rules of ['russian', 'alaska'] as const) {
    const times = await order(rules, Array(12).fill(DIFFICULTIES).flat());
    const name = `New ${rules} deal, slowest of ${times.length} over all difficulties`;
    figures.push(atMost(name, Math.max(...times), 2000, 'ms'));
  }
  return figures;
}

async function reviews(solver: Solver): Promise<Figure> {
  const random = repeatableRandom();
  const games = Array.from({ length: 20 }, (_, index) => aimlessGame(BigInt(index + 1), random));
  const { times } = await timeEach(games, (game) => solver.diagnose(game, 'yukon'));
  return atMost(`Review, slowest of ${games.length} aimless games`, Math.max(...times), 1500, 'ms');
}

/** Random moves, until none is left or the game is 1,000 positions long. */
function aimlessGame(number: bigint, random: () => number): Position[] {
  const game = [deal(number)];
  while (game.length < 1000) {
    const position = game.at(-1)!;
    const moves = choices(visible(position), RULES.yukon);
    const move = moves[Math.floor(random() * moves.length)];
    if (!move) break;
    game.push(settle(applyMove(position, move), RULES.yukon).position);
  }
  return game;
}
