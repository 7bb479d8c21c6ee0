import { expect, test } from 'vitest';
import { consider } from '../../src/coach/opinion.ts';
import { blindTurns } from '../../src/coach/play.ts';
import { isWon } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { begin, isSound, play, present } from '../../src/engine/history.ts';
import { readPosition } from '../../src/engine/notation.ts';
import { type Position, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { canPlayOut } from '../../src/solver/play-out.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { reshuffle } from '../support/reshuffle.ts';

const { yukon } = RULES;
const solver = createLocalSolver();
const games = Array.from({ length: 20 }, (_, game) =>
  [...blindTurns(deal(BigInt(game + 1)), yukon)].map(({ from }) => from),
);
const isOffered = (position: Position) => canPlayOut(visible(position), yukon);
const chanceIn = (position: Position) => consider(visible(position), yukon).chance();

test('it is offered from 99%, whatever lies face down', () => {
  const random = repeatableRandom();
  for (const position of games.flat()) {
    expect(isOffered(position)).toBe(chanceIn(position) >= 0.99);
    expect(isOffered(reshuffle(position, random))).toBe(isOffered(position));
  }
});

test.each(['- / - / - / - / - / - / -', 'KS QH / KH / - / - / - / - / -'])(
  'it is not offered in %s, where no choice is left',
  (text) => expect(isOffered(readPosition(text))).toBe(false),
);

test('the coach plays legal moves to the win, or stops once a card has lowered its chance', async () => {
  const random = repeatableRandom();
  const endings = new Set<boolean>();
  for (const offered of games.flatMap((game) => game.find(isOffered) ?? [])) {
    for (let deals = 0; deals < 10; deals++) {
      const start = reshuffle(offered, random);
      const answer = (await solver.playOut(start, 'yukon'))!;
      let history = begin(start, 'yukon', false);
      for (const move of answer.moves) {
        expect(chanceIn(present(history).position)).toBeGreaterThanOrEqual(0.97);
        history = play(history, move, true);
      }
      const end = present(history).position;
      expect(isSound({ ...history })).toBe(true);
      expect(answer.isWon).toBe(isWon(end.home));
      if (!answer.isWon) expect(chanceIn(end)).toBeLessThan(0.97);
      endings.add(answer.isWon);
    }
  }
  expect(endings).toEqual(new Set([true, false]));
});
