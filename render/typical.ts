import type { Scene } from '../src/app/contract/picture.ts';
import { DECK } from '../src/engine/cards.ts';
import { layOutBoard } from './layout/board.ts';
import type { Piece } from './picture.ts';

/** The pieces of a board with a little of everything, for which the PNG codes are chosen. */
export function typicalPieces(): Piece[] {
  const columns = Array.from({ length: 7 }, (_, index) => ({
    hidden: index % 5,
    up: DECK.filter((card) => card % 7 === index).slice(0, 2 + index),
  }));
  const scene: Scene = {
    board: { columns, home: { C: 0, D: 1, H: 2, S: 1 } },
    deck: 'classic',
    moved: 9,
    movable: [0, 3, 8, 12, 20, 34, 45],
    title: 'Deal 617',
    detail: '24 moves',
  };
  return layOutBoard(scene).placements.map(({ piece, rows }) => ({ ...piece, height: rows }));
}
