import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Difficulty } from './contract.ts';
import { sortSteps } from './ordering.ts';
import { repeatableRandom } from './random.ts';
import { isSwap, listSteps, playForced, takeStep } from './steps.ts';
import { createTable, type Step, type Table, undoTo } from './table.ts';

const GAMES = 30;
const EASY_WINS = 15;
const MEDIUM_WINS = 3;
/** The player gives up after this many swaps in a row. */
const PATIENCE = 10;
/** How far chance can outweigh its likings. */
const WHIM = 2;

/** Rates a deal by how often a simple player wins it. */
export function rate(position: Position, rules: Rules): Difficulty {
  const table = createTable(position, rules);
  const random = repeatableRandom();
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    if (playSimply(table, random)) wins++;
    undoTo(table, 0);
  }
  if (wins >= EASY_WINS) return 'easy';
  return wins >= MEDIUM_WINS ? 'medium' : 'hard';
}

/** One game, with no looking ahead and no taking back. The table's trail holds its moves. */
export function playSimply(table: Table, random: () => number): boolean {
  playForced(table);
  for (let swaps = 0; table.inPlay > 0 && swaps < PATIENCE;) {
    const steps = sortSteps(listSteps(table), (step) => liking(table, step) + WHIM * random());
    const before = table.unmoved + table.inPlay;
    if (!steps.some((step) => takeStep(table, step))) break;
    swaps = table.unmoved + table.inPlay < before ? 0 : swaps + 1;
  }
  return table.inPlay === 0;
}

/**
 * Turn cards over, sort the rest, go home when there is little else, and avoid building upwards.
 * It asks whether a card is face down, never which card that is.
 */
function liking(table: Table, step: Step): number {
  const { card, to } = step;
  const turning = card.below.faceUp ? 0 : 1;
  if (to === table.home) return turning + 0.5;
  const upwards = to.rank > 0 && to.rank < card.rank ? -2 : 0;
  return turning + upwards + (isSwap(table, step) ? 0 : 2);
}
