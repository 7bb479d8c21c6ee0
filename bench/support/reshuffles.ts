import type { Move } from '../../src/engine/board.ts';
import { applyMove, type Position } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { byRuleOfThumb, sortSteps } from '../../src/solver/ordering.ts';
import { createPiles } from '../../src/solver/piles.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { listSteps, playForced, takeStep } from '../../src/solver/steps.ts';
import { reshuffle } from '../../test/support/reshuffle.ts';

const NOISE = 0.3;
const GAMES = 400;

/** How many games each move leads to winning, over the same reshuffles. No coach takes part. */
export function winsAfter(position: Position, moves: readonly Move[]): number[] {
  return moves.map((move) => {
    const shuffling = repeatableRandom();
    const playing = repeatableRandom();
    let wins = 0;
    for (let game = 0; game < GAMES; game++) {
      if (playByRuleOfThumb(applyMove(reshuffle(position, shuffling), move), playing)) wins++;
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
