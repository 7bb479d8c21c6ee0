import { Features, SLOT_COUNT } from '../../src/coach/features.ts';
import {
  CODES,
  columnToTurn,
  createLayout,
  fitsOf,
  layoutOf,
  sendSafeHome,
  turn,
} from '../../src/coach/layout.ts';
import { SHAPE } from '../../src/coach/network.ts';
import { type Step, StepFinder } from '../../src/coach/steps.ts';
import { DECK } from '../../src/engine/cards.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { type Position, visible } from '../../src/engine/position.ts';
import { RULES, type RulesName } from '../../src/engine/rules.ts';
import { type Knowledge, Learner, MAX_STEPS } from './learner.ts';

const { WIDTH } = SHAPE;

const { HIDDEN, NEXT } = CODES;

/** How far a board's target follows the rest of the game, and not just the next board's chance. */
const LAMBDA = 0.6;
/** The share of steps taken at random, so that the coach also knows what poor moves lead to. */
const CURIOSITY = 0.04;
/** Most games stop once they are this close to decided, since the rest teaches little. */
const DECIDED = 0.01;
const PLAYED_OUT = 0.15;
const ARRANGEMENTS = 12;

export interface Lesson extends Knowledge {
  readonly rules: RulesName;
  readonly seed: readonly number[];
  readonly games: number;
  /** From 0 to 1: how fast to learn. */
  readonly pace: number;
}

export interface Learned extends Knowledge {
  readonly wins: number;
}

/** Plays games and learns from each. The same lesson always gives the same weights. */
export function playAndLearn({ rules, seed, games, pace, weights, met }: Lesson): Learned {
  const next = mersenneTwister(seed);
  const random = (): number => next() / 2 ** 32;
  const fits = fitsOf(RULES[rules]);
  const learner = new Learner({ weights, met });
  const features = new Features(fits);
  const finder = new StepFinder(fits);
  const after = createLayout();
  /** For each step of a game: the features that it led to, and the best chance that was on offer. */
  const trail = Array.from({ length: MAX_STEPS }, () => ({
    slots: new Int16Array(SLOT_COUNT),
    sums: new Float64Array(WIDTH),
    chance: 0,
    best: 0,
  }));
  let length = 0;

  /** Fills the trail, and returns 1 for a win, 0 for a loss, or the chance at which it stopped. */
  function play(position: Position): number {
    const layout = layoutOf(visible(position));
    const margin = random() < PLAYED_OUT ? 0 : DECIDED;
    length = 0;
    sendSafeHome(layout, fits);
    if (!features.describe(layout)) return 0;
    for (;;) {
      for (let column = columnToTurn(layout); column >= 0; column = columnToTurn(layout)) {
        const card = position.columns[column]?.down[(layout[HIDDEN + column] as number) - 1];
        turn(layout, fits, column, card as number);
      }
      if (layout.subarray(NEXT).every((card) => card >= DECK.length)) return 1;
      finder.find(layout, ARRANGEMENTS);
      const entry = trail[length] as (typeof trail)[number];
      const curious = random() < CURIOSITY;
      let chosen: Step | undefined;
      let chosenScore = -1;
      entry.best = 0;
      for (let index = 0; index < finder.stepCount; index++) {
        const step = finder.steps[index] as Step;
        finder.play(step, after);
        if (!features.describe(after)) continue;
        const chance = learner.network.chance(features.slots);
        const score = curious ? random() : chance;
        entry.best = Math.max(entry.best, chance);
        if (score <= chosenScore) continue;
        chosen = step;
        chosenScore = score;
        entry.chance = chance;
        entry.sums.set(learner.network.sums);
        entry.slots.set(features.slots);
      }
      if (!chosen) return 0;
      if (length > 0 && (entry.best < margin / 4 || entry.best > 1 - margin)) return entry.best;
      length++;
      finder.play(chosen, layout);
    }
  }

  let wins = 0;
  for (let game = 1; game <= games; game++) {
    let target = play(shuffledDeal(random));
    wins += target;
    for (let index = length - 1; index >= 0; index--) {
      const entry = trail[index] as (typeof trail)[number];
      const { chance, best } = entry;
      learner.learn(entry, target, pace);
      // What followed a random step says nothing about the board before it.
      target = chance < best ? best : LAMBDA * target + (1 - LAMBDA) * best;
    }
    learner.endGame();
  }
  return { weights, met, wins };
}

/** Training shuffles its own decks, so every numbered deal is new to the coach. */
function shuffledDeal(random: () => number): Position {
  const deck = [...DECK];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [deck[last], deck[other]] = [deck[other] as number, deck[last] as number];
  }
  const columns = [0, 1, 2, 3, 4, 5, 6].map((hidden) => ({
    down: deck.splice(0, hidden),
    up: deck.splice(0, hidden === 0 ? 1 : 5),
  }));
  return { columns, home: { C: 0, D: 0, H: 0, S: 0 } };
}
