import { describe, expect, test } from 'vitest';
import { consider } from '../../src/coach/opinion.ts';
import { isWon, sameMove } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { begin, play, present } from '../../src/engine/history.ts';
import { violation } from '../../src/engine/moves.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { type Position, visible } from '../../src/engine/position.ts';
import { RULES, type Rules } from '../../src/engine/rules.ts';
import type { Hint, HintRequest, Plan } from '../../src/solver/contract.ts';
import { findDeal, rateDeal } from '../../src/solver/deals.ts';
import { hint, hintFromPlan } from '../../src/solver/hint.ts';
import { planOf } from '../../src/solver/plan.ts';
import { prove } from '../../src/solver/prove.ts';

type Ask = (request: HintRequest) => Hint;

/** Follows hints to the win, and checks each one on the way. */
function follow(start: Position, rules: Rules, automatic: boolean, ask: Ask = hint, plan?: Plan) {
  let history = begin(start, rules.name, automatic);
  const passed = new Set<string>();
  let peeks = 0;
  for (
    let { position } = present(history);
    !isWon(position.home);
    { position } = present(history)
  ) {
    expect(passed.has(formatPosition(position))).toBe(false);
    passed.add(formatPosition(position));
    const given = ask({ position, rules: rules.name, plan });
    if (given.verdict !== 'won') throw new Error(`No hint in ${formatPosition(position)}`);
    expect(violation(visible(position), given.move, rules)).toBeUndefined();
    if (ask === hint) {
      expect(given.peeked).toBe(!sameMove(given.move, consider(visible(position), rules).move!));
    }
    peeks += Number(given.peeked);
    plan = given.plan;
    history = play(history, given.move, automatic);
  }
  return { peeks, moves: present(history).moveCount };
}

/** Deals that can be won, but that the coach loses. */
function unfairDeals(rules: Rules, count: number): Position[] {
  const found: Position[] = [];
  for (let number = 1n; found.length < count; number++) {
    if (prove(deal(number), rules, 500).verdict.verdict !== 'won') continue;
    if (rateDeal({ number, rules: rules.name }) === 'coach-loses') found.push(deal(number));
  }
  return found;
}

describe.each(Object.values(RULES))('$name', (rules) => {
  const unfair = unfairDeals(rules, 2);

  test.each([true, false])('a fair deal is won in par, unpeeked (automatic: %s)', (automatic) => {
    const { number, clicks } = findDeal({ rules: rules.name, from: 100n })!;
    const followed = follow(deal(number), rules, automatic, hint, planOf(deal(number), clicks));
    expect(followed).toEqual({ peeks: 0, moves: clicks.length });
  });

  test.each([true, false])(
    'hints peek to win where the coach loses (automatic: %s)',
    (automatic) => {
      for (const start of unfair) expect(follow(start, rules, automatic).peeks).toBeGreaterThan(0);
    },
  );

  test('hints still win when every other one finds no worker', () => {
    let asked = 0;
    const ask: Ask = (request) => (asked++ % 2 ? hintFromPlan(request) : hint(request));
    expect(follow(unfair[0], rules, false, ask).moves).toBeGreaterThan(0);
  });
});

test('a lost position has no hint, and a plan for another game is ignored', () => {
  const { number, clicks } = findDeal({ rules: 'yukon', from: 100n })!;
  const request = {
    position: deal(6955n),
    rules: 'yukon',
    plan: planOf(deal(number), clicks),
  } as const;
  expect(hint(request)).toEqual({ verdict: 'lost' });
  expect(hintFromPlan(request)).toEqual({ verdict: 'unknown' });
});
