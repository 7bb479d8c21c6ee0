import { describe, expect, test } from 'vitest';
import { advise } from '../../src/coach/advice.ts';
import { layoutOf, sendSafeHome } from '../../src/coach/layout.ts';
import { consider } from '../../src/coach/opinion.ts';
import { Options, optionsFor } from '../../src/coach/options.ts';
import { playBlind } from '../../src/coach/play.ts';
import { meritOf } from '../../src/coach/merits.ts';
import { settle } from '../../src/engine/automatic.ts';
import { columnOf, isWon, targetOf } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { formatMove, formatPosition, parseMove, readPosition } from '../../src/engine/notation.ts';
import { applyMove, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { stuck } from '../../src/engine/stuck.ts';
import { decide } from '../../src/solver/decide.ts';
import { nodeBudget } from '../../src/solver/effort.ts';
import { scrambledEndgames } from '../solver/endgames.ts';
import { samplePositions } from './positions.ts';

const { yukon } = RULES;
const card = (name: string) => parseMove(`${name}>F`)!.card;

describe.each(Object.values(RULES))('$name', (rules) => {
  const positions = samplePositions(rules, 12);

  test('advice rates every legal move, best first, and has none only when stuck', () => {
    for (const board of positions.map(visible)) {
      const { best, chance, moves } = advise(board, rules);
      expect(moves.map(({ move }) => formatMove(move)).sort()).toEqual(
        legalMoves(board, rules).map(formatMove).sort(),
      );
      const chances = [1, chance, ...moves.map((one) => one.chance), 0];
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(best === undefined).toBe(isWon(board.home) || stuck(board, rules) !== undefined);
      if (best) expect(moves[0]).toEqual({ move: best.move, chance });
    }
  });

  test('an answer does not depend on what was asked before', () => {
    const [forwards, backwards] = [positions, positions.toReversed()].map((list) => {
      const coach = new Options(rules);
      return list.map((position) => {
        const layout = layoutOf(visible(position));
        sendSafeHome(layout, coach.fits);
        return coach.rank(layout).map((option) => [option.move, option.chance()]);
      });
    });
    expect(backwards.toReversed()).toEqual(forwards);
  });

  test('following it never meets a position twice, and ends only when won or stuck', () => {
    for (let position of [...positions.filter((_, at) => at % 8 === 0), ...scrambledEndgames(30)]) {
      const passed = new Set<string>();
      for (let move; (move = consider(visible(position), rules).move);) {
        expect(passed.has(formatPosition(position))).toBe(false);
        passed.add(formatPosition(position));
        position = applyMove(position, move);
      }
      expect(isWon(position.home) || stuck(visible(position), rules)).toBeTruthy();
    }
  });

  test('a board that it calls certainly lost is lost', () => {
    const { lookAhead } = optionsFor(rules);
    const lost = [...positions, ...scrambledEndgames(300)].filter(
      (position) => lookAhead.glance(layoutOf(visible(position))) === 0,
    );
    expect(lost.length).toBeGreaterThan(5);
    for (const position of lost) {
      expect(decide(position, rules, nodeBudget(5000)).verdict).toBe('lost');
    }
  });

  test('reasons name only cards that are face up', () => {
    for (const board of positions.map(visible)) {
      const { merit, flaw } = advise(board, rules).best?.reason ?? {};
      const named = [merit, flaw].flatMap((part: any) => [part?.card, part?.guest, part?.king]);
      for (const one of named) if (one !== undefined) expect(columnOf(board, one)).not.toBe(-1);
    }
  });
});

test('it wins most deals of Yukon', () => {
  const deals = Array.from({ length: 60 }, (_, index) => deal(BigInt(index + 1)));
  expect(deals.filter((position) => playBlind(position, yukon)).length).toBeGreaterThan(30);
});

test('a move that would be automatic comes first, and a won game has no move', () => {
  const unsettled = samplePositions(yukon, 6).filter((one) => settle(one, yukon).moves.length > 0);
  expect(unsettled.length).toBeGreaterThan(0);
  for (const one of unsettled) {
    expect(advise(visible(one), yukon).best?.move).toEqual(settle(one, yukon).moves[0]);
  }
  const won = visible(readPosition('- / - / - / - / - / - / -'));
  expect(advise(won, yukon)).toEqual({ chance: 1, moves: [] });
});

const SEQUEL = { aim: undefined, order: () => [card('KS')] };
const REST = 'kd qd jh JS';
test.each([
  [`jc QH / KS / QC / ${REST} / KH JD / qs KC / -`, 'QH>2', { code: 'turns-card', column: 0 }],
  [
    `QH / jc KS / QC / ${REST} / KH JD / qs KC / -`,
    'QH>2',
    { code: 'makes-room', column: 0, king: card('KS') },
  ],
  [
    `JC QH / KS / QC / ${REST} / KH JD / qs KC / -`,
    'QH>2',
    { code: 'frees-for-home', card: card('JC') },
  ],
  [
    `QC QH / KS / JC / ${REST} / KH JD / qs KC / -`,
    'QH>2',
    { code: 'frees-host', card: card('QC'), guest: card('JD') },
  ],
  ['QH / KS / KC QD / KD QS / KH QC / jh JS / jc JD', 'QH>2', { code: 'empties', column: 0 }],
  ['KS QH / KH / - / - / - / - / -', 'QH>F', { code: 'safe-home' }],
  ['QH KS / KH / - / - / - / - / -', 'KS>F', { code: 'finishes' }],
])('in %s, the merit of %s', (text, move, merit) => {
  expect(meritOf(visible(readPosition(text)), parseMove(move)!, yukon, SEQUEL)).toEqual(merit);
});

test('a reason names the card that the coach moves next, and finds only flaws that are true', () => {
  const seen = new Set<string>();
  for (let number = 101n; number <= 112n; number++) {
    let { position } = settle(deal(number), yukon);
    for (let best; (best = advise(visible(position), yukon).best);) {
      const { merit, flaw, over } = best.reason;
      const board = visible(position);
      const next = applyMove(position, best.move);
      const named = 'guest' in merit ? merit.guest : 'king' in merit ? merit.king : undefined;
      const [step] = consider(visible(next), yukon).options;
      const landsThere = step?.swaps === 0 && step.move.to === columnOf(board, best.move.card);
      const isSettled = settle(next, yukon).moves.length === 0;
      if (
        named !== undefined &&
        landsThere &&
        isSettled &&
        consider(board, yukon).optionOf(best.move)
      ) {
        expect(step.card, formatPosition(position)).toBe(named);
        seen.add(merit.code);
      }
      if (flaw?.code === 'blocks') {
        const after = visible(applyMove(position, over!.move));
        const ontoSeen = legalMoves(after, yukon).filter(
          (move) => columnOf(board, targetOf(after, move) ?? move.card) >= 0,
        );
        expect(ontoSeen.map((move) => move.card)).not.toContain(flaw.card);
        seen.add(flaw.code);
      }
      position = settle(next, yukon).position;
    }
  }
  expect([...seen].sort()).toEqual(['blocks', 'frees-host', 'makes-room']);
});
