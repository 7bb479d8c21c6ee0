import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finishingMoves, settle } from '../../src/engine/automatic.ts';
import { isWon } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { begin, moments, play, present, seek } from '../../src/engine/history.ts';
import { choices } from '../../src/engine/moves.ts';
import { formatLine, readLine, readPosition } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES, type RulesName } from '../../src/engine/rules.ts';
import { stuck } from '../../src/engine/stuck.ts';
import { hiddenCount, playLine } from '../support/engine.ts';
import { histories } from '../support/arbitraries.ts';
import { trap } from '../support/fixtures.ts';

const { yukon } = RULES;
const boardOf = (text: string) => visible(readPosition(text));
const after = (number: string, line = trap(number).line) =>
  playLine(deal(BigInt(number)), readLine(line.join(' ')), yukon)!;

describe('the moves on offer', () => {
  test('count empty columns once, and leave a King that heads a column', () => {
    const board = boardOf('KS QS / - / QC KC / - / kd QD / KH / -');
    expect(formatLine(choices(board, yukon))).toBe('QS>F QS>6 QC>6 KC>2 QD>F QD>3 KH>F');
  });

  test('are 18 at most', () => {
    fc.assert(
      fc.property(histories, (history) =>
        moments(history).every(
          ({ position }) => choices(visible(position), RULES[history.rules]).length <= 18,
        ),
      ),
    );
  });
});

describe('automatic moves', () => {
  test('leave the Two that deal 21 still needs', () => {
    expect(settle(after('21'), yukon).moves).toEqual([]);
    expect(formatLine(choices(visible(after('21')), yukon))).toContain('2S>F');
  });

  test.each([
    ['yukon', 'js QS / kh JH / QH KS / JC / KC QC / KD QD / JD', 'JH>F JC>F JD>F QC>F'],
    ['russian', 'qs KS / kh QH / - / - / - / - / -', 'QH>F KH>F'],
    ['alaska', 'qs KS / kh QH / KC / - / - / - / -', 'KC>F'],
  ])('in %s send home only what nothing could be placed on', (rules, position, moves) => {
    const sent = settle(readPosition(position), RULES[rules as RulesName]).moves;
    expect(formatLine(sent)).toBe(moves);
  });

  test('do not finish deal 1841, though every card is face up', () => {
    expect(hiddenCount(visible(after('1841')))).toBe(0);
    expect(finishingMoves(after('1841'))).toBeUndefined();
  });

  test('finish only once nothing is face down', () => {
    expect(finishingMoves(readPosition('ks QS / - / - / - / - / - / -'))).toBeUndefined();
    expect(formatLine(finishingMoves(readPosition('KS QS / - / - / - / - / - / -'))!)).toBe(
      'QS>F KS>F',
    );
  });
});

describe('a history', () => {
  test('undoes any move with all that it triggered, and redoes it', () => {
    fc.assert(
      fc.property(histories, (history) => {
        const before = present(history);
        for (const move of choices(visible(before.position), RULES[history.rules])) {
          const played = play(history, move, true);
          const undone = seek(played, history.cursor);
          expect(present(undone)).toEqual(before);
          expect(present(seek(undone, played.cursor))).toEqual(present(played));
        }
      }),
      { numRuns: 40 },
    );
  });

  test('does not count moves that would have been automatic', () => {
    const start = begin(readPosition('KS QS / KH / - / - / - / - / -'), 'yukon', false);
    const end = readLine('QS>2 QS>F KS>F KH>F').reduce(
      (history, move) => play(history, move, false),
      start,
    );
    expect(isWon(present(end).position.home)).toBe(true);
    expect(present(end).moveCount).toBe(1);
  });
});

describe('being stuck', () => {
  test('is seen when there is no move', () => {
    expect(stuck(visible(deal(6955n)), yukon)).toBe('no-moves');
  });

  test('is seen when a card can only go back and forth', () => {
    const board = boardOf(
      '9c 9d 9h 9s tc td th jc jd js qd qh kc kd kh ts QC JH / ks QS / - / - / - / - / -',
    );
    expect(formatLine(choices(board, yukon))).toBe('JH>2');
    expect(stuck(board, yukon)).toBe('circles');
  });

  test('is never claimed along a winning line', () => {
    const line = [...trap('21').line, ...trap('21').winningLine!];
    for (let length = 0; length <= line.length; length++) {
      expect(stuck(visible(after('21', line.slice(0, length))), yukon)).toBeUndefined();
    }
    expect(isWon(after('21', line).home)).toBe(true);
  });
});
