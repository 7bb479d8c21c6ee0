import type { Board } from '../engine/board.ts';
import { type Card, DECK } from '../engine/cards.ts';
import { mersenneTwister } from '../engine/mersenne.ts';
import type { Rules } from '../engine/rules.ts';
import type { Chance } from './contract.ts';
import { CODES, columnToTurn, createLayout, type Layout, layoutOf, turn } from './layout.ts';
import { optionsFor } from './options.ts';
import { type Step, StepFinder } from './steps.ts';

const { FACE_DOWN, HIDDEN } = CODES;

const RESHUFFLES = 20;
/** By then most of what a move spoils has shown, and playing further only adds luck. */
const STEPS = 10;
const ARRANGEMENTS = 8;

/**
 * A second opinion on steps from one board, each given as the layout that it leads to. It deals the
 * face-down cards at random, always in the same ways, plays on briefly, and takes the mean chance.
 */
export function rehearse(board: Board, starts: readonly Layout[], rules: Rules): Chance[] {
  const { fits, lookAhead } = optionsFor(rules);
  const finder = new StepFinder(fits);
  const after = createLayout();

  function playOn(layout: Layout, faceDown: readonly (readonly Card[])[]): Chance {
    for (let steps = 0; steps < STEPS; steps++) {
      for (let column = columnToTurn(layout); column >= 0; column = columnToTurn(layout)) {
        const card = faceDown[column]?.[(layout[HIDDEN + column] as number) - 1];
        turn(layout, fits, column, card as Card);
      }
      if (lookAhead.glance(layout) === 1) return 1;
      finder.find(layout, ARRANGEMENTS);
      let best: Step | undefined;
      let bestChance = 0;
      for (const step of finder.steps.slice(0, finder.stepCount)) {
        finder.play(step, after);
        const chance = lookAhead.glance(after);
        if (chance > bestChance) [best, bestChance] = [step, chance];
      }
      if (!best) return 0;
      finder.play(best, layout);
    }
    return lookAhead.glance(layout);
  }

  const deals = reshuffles(board);
  return starts.map(
    (start) => deals.reduce((sum, deal) => sum + playOn(start.slice(), deal), 0) / RESHUFFLES,
  );
}

/** For each reshuffle, each column's face-down cards. */
function reshuffles(board: Board): Card[][][] {
  const layout = layoutOf(board);
  const next = mersenneTwister([1]);
  return Array.from({ length: RESHUFFLES }, () => {
    const unseen = DECK.filter((card) => layout[card] === FACE_DOWN);
    const draw = (): Card[] => unseen.splice(next() % unseen.length, 1);
    return board.columns.map(({ hidden }) => Array.from({ length: hidden }).flatMap(draw));
  });
}
