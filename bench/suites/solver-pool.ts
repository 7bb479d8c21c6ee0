import { deal } from '../../src/engine/deal.ts';
import { begin, type History, play, present } from '../../src/engine/history.ts';
import type { Position } from '../../src/engine/position.ts';
import { RULES, type RulesName } from '../../src/engine/rules.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  type Plan,
  type Solver,
} from '../../src/solver/contract.ts';
import { createSolverPool } from '../../src/solver/pool.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { cpuMs, type Figure, percentile, type Suite } from '../report.ts';
import { readCorpus } from '../support/corpus.ts';
import { atMost, mean, percent } from '../support/figures.ts';
import { playSecondPlayer } from '../support/second-player.ts';

const LOST_GAMES = 150;

export const run: Suite = async () => {
  const positions = readCorpus().map(({ position }) => position);
  const games = lostGames();
  const rssBefore = process.memoryUsage.rss();
  const solver = createSolverPool({ log: console, threads: 1, stockSize: 0 });
  // The pool remembers its answers, so the deals that warm it up are not timed.
  await followHints(solver, positions.slice(-5));
  const figures = [
    ...(await hints(solver, positions.slice(0, -5))),
    ...(await deals(solver)),
    ...(await reviews(solver, games)),
    await solutions(solver, positions.slice(0, 50)),
  ];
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

async function hints(solver: Solver, positions: Position[]): Promise<Figure[]> {
  const followed = await followHints(solver, positions.slice(0, 30));
  // The dearest hint is the first one in a deal with no known win.
  const { times, results } = await timeEach(positions.slice(30), (position) =>
    solver.hint({ position, rules: 'yukon' }),
  );
  const unknown = results.filter(({ verdict }) => verdict === 'unknown').length;
  return [
    atMost('Hint, through whole games, p99', percentile(followed.times, 0.99), 100, 'ms'),
    { name: 'Of those hints, peeked', value: percent(followed.peeked / followed.times.length) },
    atMost('First hint in a random deal, p99', percentile(times, 0.99), 100, 'ms'),
    { name: 'Of those hints, undecided', value: `${unknown} of ${results.length}` },
  ];
}

async function followHints(solver: Solver, starts: Position[]) {
  const times: number[] = [];
  let peeked = 0;
  for (const start of starts) {
    let history = begin(start, 'yukon', true);
    for (let plan: Plan | undefined; ;) {
      const before = cpuMs();
      const hint = await solver.hint({ position: present(history).position, rules: 'yukon', plan });
      times.push(cpuMs() - before);
      if (hint.verdict !== 'won') break;
      peeked += Number(hint.peeked);
      plan = hint.plan;
      history = play(history, hint.move, true);
    }
  }
  return { times, peeked };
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
    // A thousand of these must fit in a minute.
    if (!difficulty) figures.push(atMost(`${name}, mean`, mean(times), 60, 'ms'));
  }
  figures.push({ name: 'Median par of those deals', value: `${percentile(pars, 0.5)} moves` });
  for (const rules of ['russian', 'alaska'] as const) {
    const times = await order(rules, Array(8).fill(DIFFICULTIES).flat());
    const name = `New ${rules} deal, slowest of ${times.length} over all difficulties`;
    figures.push(atMost(name, Math.max(...times), 2000, 'ms'));
  }
  return figures;
}

async function reviews(solver: Solver, games: History[]): Promise<Figure[]> {
  const { times } = await timeEach(games, (history) => solver.review({ history, peek: true }));
  const full = times.filter((_, index) => games[index]!.cursor === 60);
  const name = `Review of ${games.length} lost games of up to 60 moves`;
  return [
    { name: `${name}, median`, value: `${Math.round(percentile(times, 0.5))} ms` },
    {
      name: `  Median of the ${full.length} with all 60`,
      value: `${Math.round(percentile(full, 0.5))} ms`,
    },
    atMost(`${name}, slowest`, Math.max(...times), 1000, 'ms'),
  ];
}

function lostGames(): History[] {
  const random = repeatableRandom();
  const games: History[] = [];
  for (let number = 1n; games.length < LOST_GAMES; number++) {
    const { won, moves } = playSecondPlayer(deal(number), RULES.yukon, random);
    if (won) continue;
    const start = begin(deal(number), 'yukon', true);
    games.push(moves.slice(0, 60).reduce((history, move) => play(history, move, true), start));
  }
  return games;
}

async function solutions(solver: Solver, positions: Position[]): Promise<Figure> {
  const { results } = await timeEach(positions, (start) => solver.solve(start, 'yukon'));
  const clicks = results.flatMap((result) => ('clicks' in result ? [result.clicks.length] : []));
  return atMost('Median length of a shortened solution', percentile(clicks, 0.5), 38, 'clicks');
}
