import { setTimeout as sleep } from 'node:timers/promises';
import { settle } from '../../src/engine/automatic.ts';
import { choices } from '../../src/engine/moves.ts';
import { readPosition } from '../../src/engine/notation.ts';
import { applyMove, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import type { Puzzle, Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { createSolverPool } from '../../src/solver/pool.ts';
import { FIRST_RATING, nextPuzzleRating, ratingAfter } from '../../src/solver/puzzles/rating.ts';
import { shortestWay } from '../../src/solver/puzzles/search.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { cpuMs, type Figure, percentile, type Suite } from '../report.ts';
import { atMost, mean, percent } from '../support/figures.ts';

const CROWD = 300;
const SPRINT = [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6];
const LOOK_AHEADS = [2, 3, 5];
/** Each simulated player has this many puzzles, and has settled after the first third. */
const PUZZLES = 300;
const random = repeatableRandom();

export const run: Suite = async () => [...(await arrivals()), ...(await ratings())];

async function arrivals(): Promise<Figure[]> {
  const solver = createSolverPool({ log: console, threads: 1 });
  const cold = await crowd(solver, 'early');
  // The stocks are full once the process falls quiet.
  await sleep(3000);
  for (let before = -Infinity; cpuMs() - before > 30; await sleep(1000)) before = cpuMs();

  const start = performance.now();
  const sprint = await solver.findPuzzles({ lengths: SPRINT, from: 10n ** 30n }, 'starter');
  const sprintMs = sprint ? performance.now() - start : Infinity;

  // Twenty players, who between them ask for ten puzzles a second.
  const requests: Promise<Arrival>[] = [];
  for (let count = 0; count < 300; count++, await sleep(100)) {
    requests.push(ask(solver, count % 20, 'steady'));
  }
  const steady = await Promise.all(requests);
  const waits = steady.map(({ ms }) => ms);
  const misses = steady.map(({ miss }) => miss);
  const warm = await crowd(solver, 'late');
  await solver.close();
  return [
    atMost('A puzzle, at ten a second: p99', percentile(waits, 0.99), 250, 'ms'),
    { name: '  Median distance from the rating wanted', value: `${percentile(misses, 0.5)}` },
    atMost(`${CROWD} puzzles at once, until the last`, warm, 3000, 'ms'),
    atMost('  The same just after a start, with no stock', cold, 3000, 'ms'),
    atMost(`A set of ${SPRINT.length}, from a full stock`, sprintMs, 250, 'ms'),
  ];
}

interface Arrival {
  readonly ms: number;
  readonly miss: number;
}

/** The players' ratings run from 800 to 1,750. */
async function ask(solver: Solver, player: number, group: string): Promise<Arrival> {
  const rating = 800 + 50 * (player % 20);
  const start = performance.now();
  const puzzle = await solver.findPuzzle({ rating, from: 1n }, `${group} ${player}`);
  if (!puzzle) return { ms: Infinity, miss: Infinity };
  return { ms: performance.now() - start, miss: Math.abs(puzzle.rating - rating) };
}

async function crowd(solver: Solver, group: string): Promise<number> {
  const all = Array.from({ length: CROWD }, (_, player) => ask(solver, player, group));
  return Math.max(...(await Promise.all(all)).map(({ ms }) => ms));
}

async function ratings(): Promise<Figure[]> {
  const solver = createLocalSolver();
  const figures: Figure[] = [];
  let below = -Infinity;
  for (const lookAhead of LOOK_AHEADS) {
    const played: { rating: number; solved: boolean }[] = [];
    for (let player = FIRST_RATING; played.length < PUZZLES;) {
      // Few enough deals for the solver to remember them all.
      const from = BigInt(1 + Math.floor(random() * 450));
      const puzzle = (await solver.findPuzzle({ rating: nextPuzzleRating(player), from }))!;
      const solved = attempt(puzzle, lookAhead);
      player = ratingAfter(player, puzzle.rating, solved);
      played.push({ rating: player.rating, solved });
    }
    const settled = played.slice(PUZZLES / 3);
    const rating = Math.round(mean(settled.map((one) => one.rating)));
    const solves = percent(mean(settled.map(({ solved }) => Number(solved))));
    figures.push({
      name: `Rating of a player who looks ${lookAhead} moves ahead`,
      value: `${rating}, solving ${solves}`,
      ...(figures.length > 0 && { target: 'above the one before', met: rating > below }),
    });
    below = rating;
  }
  return figures;
}

/** The player moves at random until a way to turn a card comes into sight. */
function attempt(puzzle: Puzzle, lookAhead: number): boolean {
  let position = readPosition(puzzle.position);
  for (let left = puzzle.moves; left > lookAhead; left--) {
    const moves = choices(visible(position), RULES.yukon);
    const move = moves[Math.floor(random() * moves.length)];
    if (!move) return false;
    position = settle(applyMove(position, move), RULES.yukon).position;
  }
  return shortestWay(visible(position), RULES.yukon, lookAhead) !== undefined;
}
