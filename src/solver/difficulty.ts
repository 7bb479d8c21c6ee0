import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Difficulty } from './contract.ts';
import { sortSteps } from './ordering.ts';
import { repeatableRandom } from './random.ts';
import { isSwap, listSteps, playForced, takeStep } from './steps.ts';
import { createPiles, type Step, type Piles, undoTo } from './piles.ts';

const GAMES = 30;
const EASY_WINS = 15;
const MEDIUM_WINS = 3;
/** The player gives up after this many swaps in a row. */
const PATIENCE = 10;
/** How far chance can outweigh a move's appeal. */
const NOISE = 2;

/** Rates a deal by how often a simple player wins it. */
export function rate(position: Position, rules: Rules): Difficulty {
  const piles = createPiles(position, rules);
  const random = repeatableRandom();
  let wins = 0;
  // It stops as soon as the games that are left cannot change the rating.
  for (let left = GAMES; ratingOf(wins) !== ratingOf(wins + left); left--) {
    if (playSimply(piles, random)) wins++;
    undoTo(piles, 0);
  }
  return ratingOf(wins);
}

function ratingOf(wins: number): Difficulty {
  if (wins >= EASY_WINS) return 'easy';
  return wins >= MEDIUM_WINS ? 'medium' : 'hard';
}

/** One game, with no looking ahead and no taking back. `piles.trail` holds its moves. */
export function playSimply(piles: Piles, random: () => number): boolean {
  playForced(piles);
  for (let swaps = 0; piles.inPlay > 0 && swaps < PATIENCE;) {
    const steps = sortSteps(listSteps(piles), (step) => appeal(piles, step) + NOISE * random());
    const before = piles.misplaced + piles.inPlay;
    if (!steps.some((step) => takeStep(piles, step))) break;
    swaps = piles.misplaced + piles.inPlay < before ? 0 : swaps + 1;
  }
  return piles.inPlay === 0;
}

/**
 * Turn cards over, sort the rest, go home when there is little else, and avoid building upwards.
 * It asks whether a card is face down, never which card that is.
 */
function appeal(piles: Piles, step: Step): number {
  const { card, to } = step;
  const turning = card.below.faceUp ? 0 : 1;
  if (to === piles.home) return turning + 0.5;
  const upwards = to.rank > 0 && to.rank < card.rank ? -2 : 0;
  return turning + upwards + (isSwap(piles, step) ? 0 : 2);
}
