import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isAutomatic, settle } from '../../src/engine/automatic.ts';
import { isWon } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { applyMove, type Position, visible } from '../../src/engine/position.ts';
import { RULES, type Rules } from '../../src/engine/rules.ts';
import { isDeadEnd } from '../../src/solver/dead-end.ts';
import { decide } from '../../src/solver/decide.ts';
import { nodeBudget, startEffort } from '../../src/solver/effort.ts';
import { lineOf, type Link } from '../../src/solver/links.ts';
import { byRuleOfThumb, type Ordering } from '../../src/solver/ordering.ts';
import { startSweeps, sweep } from '../../src/solver/relaxation.ts';
import { continueSearch, type Outcome, startSearch } from '../../src/solver/search.ts';
import { hostRulesOf } from '../../src/solver/hosts.ts';
import { listSteps, playFinish, playForced, takeStep } from '../../src/solver/steps.ts';
import { createPiles, type PilesOptions, undoTo } from '../../src/solver/piles.ts';
import { canBeWon, scrambledEndgames, shapeOf } from './endgames.ts';
import { afterLinks } from './helpers.ts';

const CANDIDATES = scrambledEndgames(5000);
const unlimited = () => startEffort(nodeBudget(Infinity));

/** Most endgames are plainly won or plainly lost. This adds the close ones, where faults show. */
function pickEndgames(rules: Rules): Position[] {
  const decided = CANDIDATES.slice(100).map((position) => {
    const piles = createPiles(position, rules);
    const search = startSearch(piles, unlimited(), byRuleOfThumb);
    const outcome = continueSearch(search, 1000);
    const wasted = search.effort.nodes - piles.trail.length;
    return { position, outcome, nodes: search.effort.nodes, wasted };
  });
  const losses = decided.filter(({ outcome }) => outcome === 'lost');
  losses.sort((a, b) => b.nodes - a.nodes);
  const wins = decided.filter(({ outcome }) => outcome === 'won');
  wins.sort((a, b) => b.wasted - a.wasted);
  const close = [...losses.slice(0, 50), ...losses.slice(-30), ...wins.slice(0, 100)];
  return [...CANDIDATES.slice(0, 100), ...close.map(({ position }) => position)];
}

describe.each(Object.values(RULES))('$name, against an unpruned search', (rules) => {
  const positions = pickEndgames(rules);
  const known = new Map<string, boolean>();
  function winnable(position: Position): boolean {
    const shape = shapeOf(position);
    if (!known.has(shape)) known.set(shape, canBeWon(position, rules));
    return known.get(shape)!;
  }
  const truth = (position: Position) => (winnable(position) ? 'won' : 'lost');
  const misjudged = (judge: (position: Position) => Outcome) =>
    positions.filter((position) => judge(position) !== truth(position)).map(formatPosition);

  const search = (position: Position, options: PilesOptions) =>
    startSearch(createPiles(position, rules, options), unlimited(), byRuleOfThumb);
  const relaxations = fc.sample(fc.noBias(fc.subarray([...hostRulesOf(rules).groups])), 50);
  const relaxedAt = (index: number) => relaxations[index % relaxations.length].flat();

  test('the endgames hold plenty of wins and of losses', () => {
    expect(positions.filter(winnable).length).toBeGreaterThan(100);
    expect(positions.filter((position) => !winnable(position)).length).toBeGreaterThan(60);
  });

  test('the whole solver gives the same verdict', () => {
    expect(misjudged((position) => decide(position, rules, nodeBudget(1e5)).verdict)).toEqual([]);
  });

  test("the engine's automatic moves never lose a game, together or one by one", () => {
    let checked = 0;
    for (const position of positions.filter(winnable)) {
      const automatic = legalMoves(visible(position), rules)
        .filter((move) => isAutomatic(position, move, rules))
        .map((move) => applyMove(position, move));
      for (const next of [...automatic, settle(position, rules).position]) {
        expect(winnable(next), formatPosition(position)).toBe(true);
      }
      checked += automatic.length;
    }
    expect(checked).toBeGreaterThan(20);
  });

  test("the solver's forced moves and finish are the engine's automatic ones", () => {
    for (const position of positions) {
      const piles = createPiles(position, rules);
      playForced(piles);
      const forced = piles.trail.length;
      if (!playFinish(piles)) undoTo(piles, forced);
      expect(afterLinks(position, lineOf(piles), rules)).toEqual(settle(position, rules).position);
    }
  });

  test('a dead end is always lost', () => {
    const dead = positions.filter((position) => isDeadEnd(createPiles(position, rules)));
    expect(dead.length).toBeGreaterThan(20);
    expect(dead.filter(winnable).map(formatPosition)).toEqual([]);
  });

  test.each([false, true])('some step keeps every win alive, twins merged: %s', (mergeTwins) => {
    for (const position of positions.filter(winnable)) {
      const piles = createPiles(position, rules, { mergeTwins });
      const keepsWin = listSteps(piles).some((step) => {
        undoTo(piles, 0);
        return takeStep(piles, step) && winnable(afterLinks(position, lineOf(piles), rules));
      });
      expect(keepsWin, formatPosition(position)).toBe(true);
    }
  });

  test.each([false, true])('a plain search gives the same verdict, twins merged: %s', (merge) => {
    expect(
      misjudged((position) => continueSearch(search(position, { mergeTwins: merge }), 1e5)),
    ).toEqual([]);
  });

  test('a search that is cut short again and again keeps only what it has proved', () => {
    const inFitsAndStarts = (position: Position) => {
      const started = search(position, { mergeTwins: true });
      let outcome: Outcome = 'unknown';
      for (let nodes = 1; outcome === 'unknown'; nodes++) outcome = continueSearch(started, nodes);
      return outcome;
    };
    expect(misjudged(inFitsAndStarts)).toEqual([]);
  });

  test('a loss with some cards relaxed is a real loss', () => {
    const lost = positions.filter((position, index) => {
      const easier = search(position, { mergeTwins: true, relaxed: relaxedAt(index) });
      return continueSearch(easier, 1e5) === 'lost';
    });
    expect(lost.length).toBeGreaterThan(20);
    expect(lost.filter(winnable).map(formatPosition)).toEqual([]);
  });

  test('sweeps alone give the same verdict, and their wins are legal', () => {
    const bySweeps = (position: Position) => {
      // The endgames hold no low cards, so their groups would only repeat the same game.
      const sweeps = startSweeps(rules);
      sweeps.groups.splice(0, sweeps.groups.length / 2);
      for (const effort = unlimited(); ;) {
        const { outcome, piles } = sweep(position, rules, sweeps, effort);
        if (outcome === 'won') {
          expect(isWon(afterLinks(position, lineOf(piles), rules).home)).toBe(true);
        }
        if (outcome !== 'unknown') return outcome;
      }
    };
    expect(misjudged(bySweeps)).toEqual([]);
  });

  // Endgames have no Aces and no tall piles, so this goes through whole games.
  test('no position on the way to a real win is a dead end, or lost when relaxed', () => {
    let checked = 0;
    for (let number = 1n; checked < 1000; number++) {
      let position = deal(number);
      const decision = decide(position, rules, nodeBudget(500));
      for (const link of decision.verdict === 'won' ? decision.line : []) {
        const easier = search(position, { mergeTwins: true, relaxed: relaxedAt(checked++) });
        expect(isDeadEnd(createPiles(position, rules)), formatPosition(position)).toBe(false);
        expect(continueSearch(easier, 100), formatPosition(position)).not.toBe('lost');
        position = afterLinks(position, [link], rules);
      }
    }
  });
});

test("Alaska's loops of swaps never leave a winnable position marked as lost", () => {
  const rules = RULES.alaska;
  let marked = 0;
  for (let number = 1n; number <= 25n; number++) {
    const entered = new Map<number, { high: number; line: Link[] }>();
    const watching: Ordering = (piles, step) => {
      entered.set(piles.hashLow, { high: piles.hashHigh, line: lineOf(piles) });
      return byRuleOfThumb(piles, step);
    };
    const search = startSearch(createPiles(deal(number), rules), unlimited(), watching);
    if (continueSearch(search, 100) !== 'unknown') continue;
    for (const [low, { high, line }] of entered) {
      if (search.seen.add(low, high)) continue;
      marked++;
      const position = afterLinks(deal(number), line, rules);
      const { verdict } = decide(position, rules, nodeBudget(500));
      expect(verdict, formatPosition(position)).not.toBe('won');
    }
  }
  expect(marked).toBeGreaterThan(20);
});
