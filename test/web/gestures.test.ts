import { expect, test } from 'vitest';
import { fanOut, pilesUnder } from '../../adapters/web/page/geometry.ts';
import { Outbox } from '../../adapters/web/page/outbox.ts';
import type { BoardState } from '../../src/app/contract/web.ts';
import { DECK } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { parseMove } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';

const board = visible(deal(617n));
const moves = legalMoves(board, RULES.yukon).map((move) => ({ ...move, spoken: '' }));
const state = { board, moves, seen: { game: 'game', revision: 0 } } as unknown as BoardState;
const columns = new Map(
  board.columns.map((_, index) => [index, { x: index * 110, y: 0, width: 100, height: 700 }]),
);
const { card } = parseMove('3C>7')!;

test.each([
  ['squarely on its target', 660, 6],
  ['mostly on an illegal neighbour', 565, 6],
  ['just past the last column', 770, 6],
  ['far from its target, for the referee to explain', 340, 3],
])('a card dropped %s is sent there', (_, x, to) => {
  const outbox = new Outbox();
  outbox.add({ card, piles: pilesUnder({ x, y: 500, width: 100, height: 140 }, columns) });
  expect(outbox.next(state)?.choice).toEqual({ move: { card, to } });
  expect(outbox.foresee(state).columns[to]!.up.includes(card)).toBe(to === 6);
});

test('a quick second move waits for the first, and falls with it', () => {
  const next = { ...state, seen: { game: 'game', revision: 1 } };
  for (const isRefused of [false, true]) {
    const outbox = new Outbox();
    outbox.add({ card, piles: [6] });
    outbox.add({ card, piles: [0] });
    outbox.next(state);
    expect(outbox.next(state)).toBeUndefined();
    outbox.settle(isRefused);
    expect(outbox.next(next)?.seen).toEqual(isRefused ? undefined : next.seen);
  }
});

test('a column of any length stays within its room', () => {
  for (const [width, height] of [
    [41, 380],
    [49, 313],
    [119, 720],
  ] as const) {
    for (let hidden = 0; hidden <= 6; hidden++) {
      for (let count = 1; count <= 52 - hidden; count++) {
        const fan = fanOut({ hidden, up: DECK.slice(0, count) }, { x: 0, y: 0, width, height });
        const used = hidden * fan.backStep + (count - 1) * fan.step + fan.lastHeight;
        expect(used).toBeLessThan(height + 0.01);
      }
    }
  }
});
