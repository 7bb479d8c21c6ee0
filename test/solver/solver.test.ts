import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { settle } from '../../src/engine/automatic.ts';
import { deal } from '../../src/engine/deal.ts';
import { readLine, readPosition } from '../../src/engine/notation.ts';
import { applyMove, type Position } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { toClicks } from '../../src/solver/clicks.ts';
import { DIFFICULTIES } from '../../src/solver/contract.ts';
import { decide } from '../../src/solver/decide.ts';
import { playSimply, rate } from '../../src/solver/difficulty.ts';
import { nodeBudget } from '../../src/solver/effort.ts';
import { lineOf, type Link } from '../../src/solver/links.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { Seen } from '../../src/solver/seen.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { createPiles } from '../../src/solver/piles.ts';
import { playLine } from '../support/engine.ts';
import { rows, trap } from '../support/fixtures.ts';
import { scrambledEndgames } from './endgames.ts';
import { expectWin } from './helpers.ts';

const solver = createLocalSolver();
const { yukon } = RULES;

function afterTrap(number: string): Position {
  return playLine(deal(BigInt(number)), readLine(trap(number).line.join(' ')), yukon)!;
}

function winOf(position: Position) {
  const decision = decide(position, yukon, nodeBudget(10_000));
  if (decision.verdict !== 'won') throw new Error('Expected a win');
  return { position, rules: yukon, line: decision.line };
}

describe('verdicts', () => {
  test('none contradicts the corpus', () => {
    const corpus = rows('solver-corpus.tsv');
    expect(corpus).toHaveLength(1000);
    const decided = corpus
      .map(([layout, expected]) => {
        const { verdict } = decide(readPosition(layout), yukon, nodeBudget(3000));
        return { layout, expected, verdict };
      })
      .filter(({ expected, verdict }) => expected !== 'unknown' && verdict !== 'unknown');
    expect(decided.filter(({ expected, verdict }) => expected !== verdict)).toEqual([]);
    expect(decided.length).toBeGreaterThan(940);
  });

  test.each(['6955', '1841'])('the trap in deal %s is lost', async (number) => {
    expect(await solver.solve(afterTrap(number), 'yukon')).toEqual({ verdict: 'lost' });
  });

  test('the trap in deal 21 is won, until its Two goes home', async () => {
    const position = afterTrap('21');
    const [blunder] = readLine(trap('21').losingMove!);
    expect((await solver.solve(position, 'yukon')).verdict).toBe('won');
    expect((await solver.solve(applyMove(position, blunder), 'yukon')).verdict).toBe('lost');
  });

  test('a search that runs out of nodes says so, and stops in time', () => {
    const hard = deal(1000092n);
    expect(decide(hard, yukon, nodeBudget(2000))).toEqual({ verdict: 'unknown', nodes: 2000 });
  });

  test.each(['- / - / - / - / - / - / -', 'KS QS / KH / - / - / - / - / -'])(
    '%s needs no click',
    async (text) => {
      const answer = await solver.solve(readPosition(text), 'yukon');
      expect(answer).toEqual({ verdict: 'won', clicks: [] });
    },
  );
});

describe.each(Object.values(RULES))('$name', (rules) => {
  test('wins from unsettled endgames keep to the contract', async () => {
    let unsettled = 0;
    for (const position of scrambledEndgames(60)) {
      const answer = await solver.solve(position, rules.name);
      if (answer.verdict !== 'won') continue;
      expectWin(position, answer.clicks, rules);
      if (settle(position, rules).moves.length > 0) unsettled++;
    }
    expect(unsettled).toBeGreaterThan(0);
  });

  test('finds a fair deal of each difficulty, with the same par however it is asked for', async () => {
    const from = 10n ** 20n;
    const ordered = [];
    for (const difficulty of DIFFICULTIES) {
      const found = (await solver.findDeal({ rules: rules.name, difficulty, from }))!;
      expect(found.difficulty).toBe(difficulty);
      expect(rate(deal(found.number), rules)).toBe(difficulty);
      expect(found.number).toBeGreaterThanOrEqual(from);
      expectWin(deal(found.number), found.clicks, rules);
      expect(await solver.rateDeal(found.number, rules.name)).toEqual(found);
      ordered.push(found);
    }
    const [first] = ordered.sort((a, b) => Number(a.number - b.number));
    expect(await solver.findDeal({ rules: rules.name, from })).toEqual(first);
  });

  test('the simple player plays alike on all deals that look alike', () => {
    const untilFirstTurn = (position: Position) => {
      const piles = createPiles(position, rules);
      playSimply(piles, repeatableRandom());
      return lineOf(piles).slice(0, piles.trail.findIndex((played) => played.turnedCard) + 1);
    };
    let moves = 0;
    for (let number = 1n; number <= 100n; number++) {
      const position = deal(number);
      const hidden = position.columns.flatMap(({ down }) => down);
      const columns = position.columns.map(({ down, up }) => ({
        up,
        down: down.map(() => hidden.pop()!),
      }));
      expect(untilFirstTurn({ ...position, columns })).toEqual(untilFirstTurn(position));
      moves += untilFirstTurn(position).length;
    }
    expect(moves).toBeGreaterThan(100);
  });
});

test('a deal that the coach loses has no par', async () => {
  expect(await solver.rateDeal(6955n, 'yukon')).toBe('coach-loses');
});

describe('clicks', () => {
  test('shortening cuts a tenth or more off the lines that the search finds', () => {
    const wins = [1n, 2n, 3n, 5n].map((number) => winOf(deal(number)));
    const raw = wins.flatMap(toClicks).length;
    expect(wins.flatMap((win) => shorten(win, 1000)).length).toBeLessThan(raw * 0.9);
  });

  test('with no time to shorten it, a win still stands', () => {
    const win = winOf(deal(1n));
    expectWin(
      win.position,
      shorten(win, 1000, () => false),
      yukon,
    );
  });

  test('a line that is illegal or unfinished never gets out', () => {
    const win = winOf(deal(1n));
    expect(() => toClicks({ ...win, line: win.line.slice(0, 10) })).toThrow('did not win');
    expect(() => toClicks({ ...win, line: win.line.toReversed() })).toThrow('The solver played');
  });

  test('a loop is cut out of a line', () => {
    const position = readPosition('KS QH / KC / qs KH / qc KD / QD JS / - / -');
    const [queen, spade, club] = readLine('QH>F KS>F KC>F').map(({ card }) => card);
    const win = winOf(position);
    const loop: Link[] = [club, spade].map((onto) => ({ card: queen, onto }));
    expect(toClicks({ ...win, line: [...loop, ...win.line] })).toEqual(toClicks(win));
  });
});

test('the set of hashes behaves like a Set', () => {
  const half = fc.integer({ min: -20, max: 20 });
  const operations = fc.array(fc.tuple(fc.nat(3), half, half), { minLength: 600, maxLength: 900 });
  fc.assert(
    fc.property(operations, (list) => {
      const [seen, model] = [new Seen(), new Set<string>()];
      return list.every(([kind, low, high]) => {
        const isNew = !model.has(`${low} ${high}`);
        model.add(`${low} ${high}`);
        if (seen.add(low * 2, high) !== isNew) return false;
        if (kind === 0 && model.delete(`${low} ${high}`)) seen.delete(low * 2, high);
        return true;
      });
    }),
    { numRuns: 20 },
  );
});
