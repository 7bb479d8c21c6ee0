import type { Game } from '../../src/app/core/stored-game.ts';
import { boardOf, changeGame, newGame } from '../../src/app/play/game.ts';
import type { Move } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { MAX_TURNS, play } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { choices } from '../../src/engine/moves.ts';
import { RULES } from '../../src/engine/rules.ts';
import type { Clicks } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';

const SOLVED_DEALS = 20;
const MOST_RANDOM_MOVES = 60;
/** Short of the end, so that the run's own clicks seldom finish the game. */
const MOST_OF_A_WIN = 0.8;

const random = mersenneTwister([1]);

function dealt(number: number, clicks?: Clicks): Game {
  const start = { id: number.toString(36).padStart(10, 'g'), automatic: true, now: Date.now() };
  const difficulty = clicks && 'medium';
  return newGame({ number: BigInt(number), rules: 'yukon', clicks, difficulty }, start);
}

const movesIn = (game: Game) => choices(boardOf(game), RULES.yukon);
const after = (game: Game, move: Move) =>
  changeGame(game, { history: play(game.history, move, true) }, Date.now());

/** Stops short of a move that would leave no other. */
function wander(game: Game, turns: number): Game {
  while (game.history.cursor < turns) {
    const moves = movesIn(game);
    const next = moves.length > 0 && after(game, moves[random() % moves.length]!);
    if (!next || movesIn(next).length === 0) break;
    game = next;
  }
  return game;
}

function firstGames(count: number, make: (number: number) => Game | undefined): Game[] {
  const games: Game[] = [];
  for (let number = 1; games.length < count; number++) {
    const game = make(number);
    if (game && movesIn(game).length > 0) games.push(game);
  }
  return games;
}

/** For each of some deals, its game after every move from the first to the win. */
export async function winningLines(): Promise<Game[][]> {
  const solver = createLocalSolver();
  const lines: Game[][] = [];
  for (let number = 1; lines.length < SOLVED_DEALS; number++) {
    const answer = await solver.solve(deal(BigInt(number)), 'yukon');
    if (answer.verdict !== 'won') continue;
    const line = [dealt(number, answer.clicks)];
    for (const move of answer.clicks) line.push(after(line.at(-1)!, move));
    lines.push(line);
  }
  return lines;
}

/** Half are part of the way to a win, and half are random play, each on a deal of its own. */
export function gamesUnderWay(count: number, wins: readonly Game[][]): Game[] {
  return firstGames(count, (number) => {
    if (number % 2) return wander(dealt(number), 1 + (random() % MOST_RANDOM_MOVES));
    const line = wins[random() % wins.length]!;
    return line[random() % Math.ceil(line.length * MOST_OF_A_WIN)];
  });
}

export function newGames(count: number): Game[] {
  return firstGames(count, dealt);
}

export function gamesAtTheCap(count: number): Game[] {
  return firstGames(count, (number) => {
    const game = wander(dealt(number), MAX_TURNS);
    return game.history.cursor === MAX_TURNS ? game : undefined;
  });
}
