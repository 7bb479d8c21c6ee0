import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Difficulty } from './contract.ts';
import { repeatableRandom } from './random.ts';
import { listSteps, playForced, takeStep } from './steps.ts';
import { createTable, type Step, type Table, undoTo } from './table.ts';

const GAMES = 40;
const EASY_SHARE = 0.5;
const MEDIUM_SHARE = 0.1;
/** A player who has made this many moves in a row that achieve nothing gives up. */
const PATIENCE = 8;

/** Rates a deal by how often a simple player wins it. */
export function rate(position: Position, rules: Rules): Difficulty {
  const table = createTable(position, rules);
  const random = repeatableRandom();
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    if (playSimply(table, random)) wins++;
    undoTo(table, 0);
  }
  if (wins >= GAMES * EASY_SHARE) return 'easy';
  return wins >= GAMES * MEDIUM_SHARE ? 'medium' : 'hard';
}

/** One game, with no looking ahead and no taking back. The table's trail holds its moves. */
export function playSimply(table: Table, random: () => number): boolean {
  playForced(table);
  for (let idle = 0; table.inPlay > 0 && idle < PATIENCE;) {
    const before = table.unmoved + table.inPlay;
    const moved = listSteps(table)
      .map((step) => ({ step, score: liking(table, step) + 2 * random() }))
      .sort((a, b) => b.score - a.score)
      .some(({ step }) => takeStep(table, step));
    if (!moved) break;
    idle = table.unmoved + table.inPlay < before ? 0 : idle + 1;
  }
  return table.inPlay === 0;
}

/** It asks whether a card is face down, never which card that is. */
function liking(table: Table, { card, to }: Step): number {
  if (!card.below.faceUp) return 3;
  if (to === table.home) return 1;
  return card.unmoved ? 2 : 0;
}
