import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { formatMove, formatPosition, readPosition } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { rows } from '../support/fixtures.ts';

test('deals match PySolFC', () => {
  const deals = rows('deals.tsv');
  expect(deals).toHaveLength(133);
  for (const [number, layout] of deals) expect(formatPosition(deal(BigInt(number)))).toBe(layout);
});

test('move lists match PySolFC under all three rules', () => {
  const positions = rows('moves.tsv');
  expect(positions).toHaveLength(300);
  for (const [rules, position, moves = ''] of positions) {
    const found = legalMoves(visible(readPosition(position)), RULES[rules]).map(formatMove);
    expect(found.sort().join(' '), `${rules}: ${position}`).toBe(moves);
  }
});
