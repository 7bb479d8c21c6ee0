import { describe, expect, test } from 'vitest';
import { advise } from '../../src/coach/advice.ts';
import { blindTurns, playBlind } from '../../src/coach/play.ts';
import { settle } from '../../src/engine/automatic.ts';
import { blind } from '../../src/engine/blind.ts';
import { isWon, sameMove, turnedColumn } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { violation } from '../../src/engine/moves.ts';
import { applyMove, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { hint } from '../../src/solver/hint.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { reshuffle } from '../support/reshuffle.ts';
import { samplePositions } from './positions.ts';

describe.each(Object.values(RULES))('$name', (rules) => {
  const advised = samplePositions(rules, 12).flatMap((position) => {
    const { best } = advise(visible(position), rules);
    return best ? [{ board: visible(position), ...best }] : [];
  });

  test('a plan can be played with the visible cards, and pays off as it says', () => {
    const planned = advised.filter(({ reason }) => reason.followUp);
    expect(planned.length).toBeGreaterThan(5);
    for (const { board, move, reason } of planned) {
      const { moves, payoff } = reason.followUp!;
      const end = [move, ...moves].reduce((now, each) => {
        expect(turnedColumn(board, visible(now))).toBeUndefined();
        expect(violation(now, each, rules)).toBeUndefined();
        return applyMove(now, each);
      }, blind(board));
      const column = payoff.code === 'turns-card' ? payoff.column : undefined;
      expect(turnedColumn(board, visible(end))).toBe(column);
      if (payoff.code === 'finishes') expect(isWon(settle(end, rules).position.home)).toBe(true);
    }
  });
});

/** Positions from the coach's own games, where there is still much to play for. */
const played = [1n, 2n, 3n, 4n].flatMap((number) =>
  [...blindTurns(deal(number), RULES.yukon)].slice(0, 24).map(({ from }) => from),
);

test('a comparison names a flaw or a clear gap, and never a move of the plan', () => {
  const compared = played
    .flatMap((position) => advise(visible(position), RULES.yukon).best?.reason ?? [])
    .filter(({ over }) => over);
  expect(compared.length).toBeGreaterThan(0);
  for (const { chance, over, flaw, followUp } of compared) {
    expect(chance! - over!.chance).toBeGreaterThanOrEqual(flaw ? 0.02 : 0.05);
    expect(followUp?.moves ?? []).not.toContainEqual(over!.move);
  }
});

test('reordering the face-down cards changes no plan for a given move, peeked or not', () => {
  const random = repeatableRandom();
  const compared = new Set<boolean>();
  // Hints peek in games that the coach loses. Reordering one column often leaves them peeking.
  const lost = Array.from({ length: 24 }, (_, game) => deal(BigInt(game + 1)))
    .filter((start) => !playBlind(start, RULES.yukon))
    .flatMap((start) => [...blindTurns(start, RULES.yukon)].map(({ from }) => from));
  for (const position of lost) {
    const columns = position.columns.map(({ down, up }, column) => ({
      down: column === 4 ? down.toReversed() : down,
      up,
    }));
    if (position.columns[4].down.length < 2) continue;
    const hints = [position, { ...position, columns }, reshuffle(position, random)]
      .map((one) => hint({ position: one, rules: 'yukon' }))
      .filter((one) => one.verdict === 'won');
    for (const one of hints) {
      const first = hints.find(({ move }) => sameMove(move, one.move))!;
      expect(one.reason).toEqual(first.reason);
      if (one !== first && one.reason.followUp) compared.add(one.peeked);
    }
  }
  expect(compared).toEqual(new Set([true, false]));
});
