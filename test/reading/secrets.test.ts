import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTypedMoves } from '../../src/app/reading/moves.ts';
import { illegalMove } from '../../src/app/reading/problems.ts';
import { suggestMoves } from '../../src/app/reading/suggestions.ts';
import { english } from '../../src/app/words/english/index.ts';
import { DECK } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves, violation } from '../../src/engine/moves.ts';
import { formatCard, formatLine, formatMove, readPosition } from '../../src/engine/notation.ts';
import { type Position, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { said } from './said.ts';

function read(text: string, position: Position, visibleOnly = false): string {
  const reading = readTypedMoves(text, position, RULES.yukon, { automatic: true, visibleOnly });
  return 'moves' in reading ? formatLine(reading.moves) : said(reading.problem);
}

// In deal 1, moving A♠ turns J♦, for which 10♣ is waiting.
test('a line may use a card that it turns up, unless only visible cards count', () => {
  expect(read('as 2h, tc jd', deal(1n))).toMatch(/^AS>\d TC>2$/);
  expect(read('as 2h, tc jd', deal(1n), true)).toContain("J♦ isn't face up yet.");
  expect(read('as 2h, tc 2', deal(1n), true)).toContain("next card isn't face up yet.");
});

test('a line that fails later does not show that its guess was right', () => {
  expect(read('as 2h, tc jd, kc home', deal(1n))).toContain("Move 2: J♦ isn't face up yet.");
});

test('with only visible cards counting, a refusal is the same whatever lies face down', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), fc.constantFrom(...DECK), (number, card) => {
      const position = deal(BigInt(number));
      const hidden = position.columns.flatMap(({ down }) => down);
      const columns = position.columns.map(({ down, up }) => ({
        down: down.map(() => hidden.pop()!),
        up,
      }));
      const opening = legalMoves(visible(position), RULES.yukon).slice(0, 1).map(formatMove);
      const text = [...opening, `${formatCard(card)} 7`].join(', ');
      fc.pre(read(text, position, true).endsWith('.'));
      expect(read(text, { ...position, columns }, true)).toBe(read(text, position, true));
    }),
    { seed: 1 },
  );
});

test('a move is left out if a card that the line turned up has sent its card home', () => {
  const position = readPosition('qs QD / KS / KC / KD / KH / - / -');
  expect(read('qd kc, ks empty', position)).toBe('QD>3');
});

test('completions show no card that the earlier moves would turn', () => {
  const complete = (typed: string) =>
    suggestMoves(visible(deal(1n)), RULES.yukon, true, typed, english.cards.move);
  expect(complete('')).toEqual(['A♠ → 2♥', 'A♣ → 2♥', '5♣ → 6♥', '2♣ → 3♦']);
  expect(complete('ace of clubs')).toEqual(['A♣ → 2♥']);
  expect(complete('5c to 6')).toEqual(['5♣ → 6♥']);
  expect(complete('as 2h,')).toEqual(['as 2h, 5♣ → 6♥', 'as 2h, 2♣ → 3♦']);
  expect(complete('xyzzy,')).toEqual([]);
});

test('a move has a problem exactly if the engine forbids it', () => {
  const board = visible(deal(1n));
  for (const rules of Object.values(RULES)) {
    for (const card of DECK) {
      for (const to of ['home', 0, 1, 2, 3, 4, 5, 6, 7] as const) {
        const problem = illegalMove(board, { card, to }, rules);
        expect(Boolean(problem)).toBe(Boolean(violation(board, { card, to }, rules)));
        if (problem) expect(said(problem)).not.toContain('undefined');
      }
    }
  }
});
