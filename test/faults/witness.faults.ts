import { expect, test } from 'vitest';
import { rows } from '../support/fixtures.ts';
import { begin, describe, press } from './model.ts';
import { Witness } from './witness.ts';

const POSITION = rows('deals.tsv')[0]![1]!;
const MOVES = ['2♣ → 3♦', '1️⃣ A♣ → 2♥ ⭐'];

/** A witness of the deal and two moves, and a way to show it more. */
function afterTwoMoves() {
  const witness = new Witness(POSITION);
  function show(channel: string, moves: number, revision: number): void {
    const game = MOVES.slice(0, moves).reduce(press, begin(POSITION));
    const buttons = [{ id: String(revision), label: 'Hint' }];
    witness.saw({ channel, message: '1', text: `${moves} moves\n${describe(game)}`, buttons });
  }
  witness.opened('first');
  show('first', 0, 0);
  for (const [index, move] of MOVES.entries()) {
    witness.pressed(move);
    show('first', index + 1, index + 1);
  }
  return { witness, show };
}

test('an old board is excused where it may be a slow answer, and nowhere else', () => {
  const { witness, show } = afterTwoMoves();
  show('first', 1, 1);
  expect(witness.findings).toEqual([]);
  witness.opened('second');
  show('second', 1, 1);
  expect(witness.findings).toEqual([expect.stringContaining('was lost')]);
});

test('once no answer can be on its way, an old board is excused nowhere', () => {
  const { witness, show } = afterTwoMoves();
  witness.nothingIsOnItsWay();
  show('first', 1, 1);
  expect(witness.findings).toEqual([expect.stringContaining('was lost')]);
});

test('a daily counts a move that was undone, and again when it is redone', () => {
  const game = [MOVES[0]!, 'Undo', 'Redo'].reduce(press, begin(POSITION, true));
  expect(describe(game)).toMatch(/^Moves: 2\n/);
});

test('an Undo may take back one move, and not two', () => {
  const { witness, show } = afterTwoMoves();
  witness.pressed('Undo');
  show('first', 1, 3);
  expect(witness.findings).toEqual([]);
  show('first', 0, 4);
  expect(witness.findings).toEqual([expect.stringContaining('played twice')]);
});
