import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise } from '../../src/coach/advice.ts';
import { consider } from '../../src/coach/opinion.ts';
import { settle } from '../../src/engine/automatic.ts';
import { columnOf, sameMove, turnedColumn } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { begin, type History, moments, play, present } from '../../src/engine/history.ts';
import { choices, violation } from '../../src/engine/moves.ts';
import { formatPosition, readPosition } from '../../src/engine/notation.ts';
import { applyMove, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { MARGIN_OF_ERROR } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { prove } from '../../src/solver/prove.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { aimlessGame } from '../coach/positions.ts';
import { reshuffle } from '../support/reshuffle.ts';

const solver = createLocalSolver();
const { yukon } = RULES;
const reviewOf = async (history: History, peek: boolean) =>
  (await solver.review({ history, peek }))!;
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8];

function coachedGame(number: number, automatic = true): History {
  let history = begin(deal(BigInt(number)), 'yukon', automatic);
  for (let move; (move = consider(visible(present(history).position), yukon).move);) {
    history = play(history, move, automatic);
  }
  return history;
}

/** The same game, with the cards that were never turned dealt afresh. */
function withOtherSecrets(history: History): History {
  const end = reshuffle(present(history).position, repeatableRandom());
  const dealt = readPosition(history.dealt);
  const columns = dealt.columns.map(({ down, up }, column) => {
    const unseen = end.columns[column].down;
    return { up, down: [...unseen, ...down.slice(unseen.length)] };
  });
  return { ...history, dealt: formatPosition({ ...dealt, columns }) };
}

describe.each(Object.values(RULES))('$name', (rules) => {
  test('reordering the face-down cards changes nothing that the coach says', async () => {
    const games = fc.tuple(fc.integer({ min: 1, max: 30_000 }), fc.nat(15), fc.boolean());
    await fc.assert(
      fc.asyncProperty(games, async ([number, length, automatic]) => {
        const history = aimlessGame(number, rules, length, automatic);
        const other = withOtherSecrets(history);
        expect(other.dealt).not.toBe(history.dealt);
        expect(await reviewOf(other, false)).toEqual(await reviewOf(history, false));
      }),
      { seed: 12, numRuns: 20 },
    );
  });
});

test('a mistake is beyond the margin, agrees with the advice, and names visible cards', async () => {
  const flaws = new Set<string | undefined>();
  for (const number of NUMBERS) {
    const history = aimlessGame(number, yukon, 40);
    const review = await reviewOf(history, false);
    expect(review.chances).toHaveLength(history.cursor + 1);
    expect(review.moments.length).toBeLessThanOrEqual(3);
    expect(review.accuracy).toBeLessThan(90);
    expect(await solver.accuracy(history)).toBe(review.accuracy);
    for (const moment of review.moments.filter((one) => one.kind === 'mistake')) {
      const board = visible(moments(history)[moment.index].position);
      const { moves } = advise(board, yukon);
      expect(moves[0]).toEqual({ move: moment.better, chance: moment.before });
      expect(moves).toContainEqual({ move: moment.played, chance: moment.after });
      expect(moment.before - moment.after).toBeGreaterThan(MARGIN_OF_ERROR);
      const { flaw } = moment.reason;
      if (flaw && 'card' in flaw) expect(columnOf(board, flaw.card)).not.toBe(-1);
      flaws.add(flaw?.code);
    }
  }
  expect(flaws).toContain('blocks');
});

test("the coach's own games hold no mistake, and it loses some by bad luck", async () => {
  const kinds = new Set<string>();
  for (let number = 1; number <= 60 && kinds.size < 2; number++) {
    const history = coachedGame(number, number % 2 === 0);
    const review = await reviewOf(history, true);
    expect(review.accuracy ?? 100).toBe(100);
    expect([0, 1]).toContain(review.chances.at(-1));
    for (const moment of review.moments) {
      kinds.add(moment.kind);
      if (moment.kind !== 'punished') continue;
      const { position } = moments(history)[moment.index];
      const after = (move: typeof moment.played) =>
        prove(applyMove(position, move), yukon, 100_000).verdict.verdict;
      expect(sameMove(moment.played, moment.better)).toBe(false);
      expect([after(moment.played), after(moment.better)]).toEqual(['lost', 'won']);
      expect(review.hindsight?.lastWinnable?.index).toBe(moment.index);
      const blind = await reviewOf(history, false);
      expect(blind.hindsight).toBeUndefined();
      expect(blind.moments.map(({ kind }) => kind)).not.toContain('punished');
    }
  }
  expect(kinds).toEqual(new Set(['unlucky-card', 'punished']));
});

test('a game with no moves has a chance but no accuracy', async () => {
  expect(await reviewOf(begin(deal(6955n), 'yukon', true), true)).toEqual({
    chances: [expect.any(Number)],
    kept: [],
    bestMoves: [expect.any(Array)],
    isSound: true,
    slips: [],
    moments: [],
    hindsight: { firstLost: 0 },
  });
});

test('a game is called sound only if no move gave much away, or the last of the chance', async () => {
  const verdicts = new Set<boolean>();
  for (const history of NUMBERS.flatMap((number) => [
    coachedGame(number),
    aimlessGame(number, yukon, 12, true),
  ])) {
    const gaveAway = moments(history).some(({ last }) => {
      if (!last) return false;
      const opinion = consider(visible(last.from), yukon);
      const [before, after] = [opinion.chance(), opinion.chanceOf(last.moves[0])];
      return before - after > MARGIN_OF_ERROR || (before > 0 && after === 0);
    });
    expect((await reviewOf(history, false)).isSound).toBe(!gaveAway);
    verdicts.add(gaveAway);
  }
  expect(verdicts.size).toBe(2);
});

test('a card that the losing move is said to strand was face up, and no later play moves it', async () => {
  const random = repeatableRandom();
  let stranded = 0;
  for (let number = 1; number <= 20; number++) {
    const history = aimlessGame(number, yukon, 40, true);
    expect((await reviewOf(history, false)).cause).toBeUndefined();
    const { cause, hindsight } = await reviewOf(history, true);
    if (cause?.code !== 'strands') continue;
    stranded++;
    const lost = moments(history)[hindsight!.firstLost!];
    expect(columnOf(lost.last!.from, cause.card)).toBeGreaterThanOrEqual(0);
    for (let game = 0, { position } = lost; game < 20; game++, { position } = lost) {
      for (
        let turn = 0, moves;
        turn < 40 && (moves = choices(visible(position), yukon)).length > 0;
        turn++
      ) {
        expect(moves.map(({ card }) => card)).not.toContain(cause.card);
        position = applyMove(position, moves[Math.floor(random() * moves.length)]);
      }
    }
  }
  expect(stranded).toBeGreaterThan(3);
});

test('a game of very few choices has an accuracy in its review, but none for the stats', async () => {
  const whole = coachedGame(1);
  const short = { ...whole, cursor: 2 };
  expect((await reviewOf(short, false)).accuracy).toBeGreaterThan(90);
  expect(await solver.accuracy(short)).toBeUndefined();
  expect(await solver.accuracy(whole)).toBeGreaterThan(90);
});

test('helped moves are not judged', async () => {
  const history = aimlessGame(1, yukon, 40);
  const { slips, moments: found, accuracy } = await reviewOf(history, false);
  const helped = [...slips, ...found].map(({ index }) => index);
  const excused = (await solver.review({ history, peek: false, helped }))!;
  expect(excused.accuracy).toBeGreaterThan(Math.max(93, accuracy!));
  expect(excused.slips).toEqual([]);
  expect(excused.moments.map(({ kind }) => kind)).not.toContain('mistake');
  const all = [...history.turns.keys()];
  expect(await solver.accuracy(history, undefined, all)).toBeUndefined();
});

describe.each([true, false])('with automatic moves %s', (automatic) => {
  const games = NUMBERS.map((number) => aimlessGame(number, yukon, 30, automatic));

  test('each step has up to three legal moves, the best of which keeps the chance', async () => {
    for (const history of games) {
      const { bestMoves, chances } = await reviewOf(history, false);
      for (const [index, { position }] of moments(history).entries()) {
        const rated = advise(visible(position), yukon).moves;
        expect(bestMoves[index].length).toBeLessThanOrEqual(3);
        expect(rated).toEqual(expect.arrayContaining([...bestMoves[index]]));
        expect(bestMoves[index][0]?.chance ?? 0).toBe(chances[index]);
      }
    }
  });

  test('each better line is legal, and stops at the first card that turns', async () => {
    let payoffs = 0;
    for (const history of games) {
      const { moments: found, hindsight, winningLine } = await reviewOf(history, true);
      const lines = found.flatMap((one) => ('line' in one ? [one] : []));
      for (const { line, better } of lines) expect(line[0]).toEqual(better);
      const winning = winningLine && { index: hindsight!.lastWinnable!.index, line: winningLine };
      for (const { index, line } of winning ? [...lines, winning] : lines) {
        const start = moments(history)[index].position;
        const end = line.reduce((now, move) => {
          expect(turnedColumn(visible(start), visible(now))).toBeUndefined();
          expect(violation(now, move, yukon)).toBeUndefined();
          return settle(applyMove(now, move), yukon).position;
        }, start);
        payoffs += Number(turnedColumn(visible(start), visible(end)) !== undefined);
      }
    }
    expect(payoffs).toBeGreaterThan(NUMBERS.length);
  });
});

test('bad luck names every card that turned, even one that went home by itself', async () => {
  let several = 0;
  for (let number = 1; number <= 200 && several === 0; number++) {
    const history = coachedGame(number);
    const all = moments(history).map(({ position }) => position.columns.flatMap((one) => one.down));
    for (const moment of (await reviewOf(history, false)).moments) {
      if (moment.kind !== 'unlucky-card') continue;
      const turned = all[moment.index].filter((card) => !all[moment.index + 1].includes(card));
      expect(new Set(moment.cards)).toEqual(new Set(turned));
      several += Number(turned.length > 1);
    }
  }
  expect(several).toBeGreaterThan(0);
});
