import { expect, test } from 'vitest';
import { type Move, targetOf } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { choices } from '../../src/engine/moves.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { applyMove, type Position, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { playSimply } from '../../src/solver/difficulty.ts';
import { lineOf } from '../../src/solver/links.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { listSteps, takeStep } from '../../src/solver/steps.ts';
import { createPiles, undoTo } from '../../src/solver/piles.ts';
import { shapeOf } from './endgames.ts';
import { afterLinks } from './helpers.ts';

const rules = RULES.yukon;
const merged = (position: Position) => createPiles(position, rules, { mergeTwins: true });

function isSwap({ columns }: Position, { card, to }: Move): boolean {
  const onHost = ({ up }: Position['columns'][number]) =>
    up.indexOf(card) > 0 && rules.fits(card, up[up.indexOf(card) - 1]);
  return to !== 'home' && columns.some(onHost);
}

/** Every position that swaps can reach, found with the engine alone. */
function bySwaps(start: Position): Map<string, Position> {
  const found = new Map([[shapeOf(start), start]]);
  for (const position of found.values()) {
    for (const move of choices(visible(position), rules)) {
      if (!isSwap(position, move)) continue;
      const next = applyMove(position, move);
      found.set(shapeOf(next), next);
    }
  }
  return found;
}

test('only Yukon has twins', () => {
  const twins = Object.values(RULES).map((game) =>
    createPiles(deal(1n), game, { mergeTwins: true }).cards.filter((card) => card.twin),
  );
  expect(twins.map((cards) => cards.length)).toEqual([48, 0, 0]);
});

test('the steps are exactly the moves that any run of swaps makes possible', () => {
  let neededSwaps = 0;
  for (let number = 1n; number <= 25n; number++) {
    const played = createPiles(deal(number), rules);
    playSimply(played, repeatableRandom());
    let position = deal(number);
    for (const link of lineOf(played).slice(0, 30)) {
      position = afterLinks(position, [link], rules);
      const possible = [...bySwaps(position).values()].flatMap((swapped) =>
        choices(visible(swapped), rules)
          .filter((move) => !isSwap(swapped, move))
          .map((move) => `${move.card} ${targetOf(visible(swapped), move) ?? move.to === 'home'}`),
      );
      const piles = merged(position);
      const taken = listSteps(piles).filter((step) => {
        undoTo(piles, 0);
        const done = takeStep(piles, step);
        if (done && piles.trail[0].card !== step.card) neededSwaps++;
        return done;
      });
      const names = taken.map(
        ({ card, to }) => `${card.id} ${to.rank ? to.id : to === piles.home}`,
      );
      expect(new Set(names), formatPosition(position)).toEqual(new Set(possible));
    }
  }
  expect(neededSwaps).toBeGreaterThan(50);
});

test('positions that hash alike can reach each other by swaps', () => {
  let differing = 0;
  for (let number = 1n; number <= 12n; number++) {
    const piles = merged(deal(number));
    const firstWithHash = new Map<string, Position>();
    const explore = (): void => {
      const position = afterLinks(deal(number), lineOf(piles), rules);
      const hash = `${piles.hashLow} ${piles.hashHigh}`;
      const first = firstWithHash.get(hash);
      if (first) {
        if (shapeOf(first) === shapeOf(position)) return;
        differing++;
        return expect(bySwaps(position).has(shapeOf(first)), formatPosition(position)).toBe(true);
      }
      firstWithHash.set(hash, position);
      const here = piles.trail.length;
      for (const step of listSteps(piles)) {
        if (firstWithHash.size < 60 && takeStep(piles, step)) explore();
        undoTo(piles, here);
      }
    };
    explore();
  }
  expect(differing).toBeGreaterThan(20);
});
