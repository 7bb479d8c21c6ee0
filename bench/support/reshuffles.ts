import { playBlind } from '../../src/coach/play.ts';
import type { Move } from '../../src/engine/board.ts';
import { applyMove, type Position } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { byRuleOfThumb, sortSteps } from '../../src/solver/ordering.ts';
import { createPiles } from '../../src/solver/piles.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { listSteps, playForced, takeStep } from '../../src/solver/steps.ts';
import { reshuffle } from '../../test/support/reshuffle.ts';

const NOISE = 0.3;

interface Comparison {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** A player of Yukon that cannot peek, and how many reshuffles it can afford. */
interface Judge {
  readonly games: number;
  wins(position: Position, random: () => number): boolean;
}

/** It owes nothing to the coach. */
export const RULE_OF_THUMB: Judge = { games: 400, wins: playByRuleOfThumb };
export const COACH: Judge = {
  games: 40,
  wins: (position) => playBlind(position, RULES.yukon) !== undefined,
};

/** How many games each move leads to winning, over the same reshuffles. */
export function winsAfter({ position, moves }: Comparison, judge: Judge): number[] {
  return moves.map((move) => {
    const shuffling = repeatableRandom();
    const playing = repeatableRandom();
    let wins = 0;
    for (let game = 0; game < judge.games; game++) {
      if (judge.wins(applyMove(reshuffle(position, shuffling), move), playing)) wins++;
    }
    return wins;
  });
}

function playByRuleOfThumb(position: Position, random: () => number): boolean {
  const piles = createPiles(position, RULES.yukon, { mergeTwins: true });
  playForced(piles);
  while (piles.inPlay > 0) {
    const steps = sortSteps(
      listSteps(piles),
      (step) => byRuleOfThumb(piles, step) + NOISE * random(),
    );
    if (!steps.some((step) => takeStep(piles, step))) return false;
  }
  return true;
}
