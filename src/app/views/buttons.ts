import { type Board, columnOf, type Move } from '../../engine/board.ts';
import { isRed } from '../../engine/cards.ts';
import { formatMove } from '../../engine/notation.ts';
import type { Control } from '../contract/view.ts';
import type { Outcome } from '../games/keepers.ts';
import type { VerbText } from '../reading/actions.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';

export const ROW_LENGTH = 5;
const KEYCAP = '\uFE0F\u20E3';
const TURNS_A_CARD = '⭐';

/** A button that acts on this revision of the game. */
export function gameButton(
  outcome: Outcome,
  label: string,
  action: Move | VerbText | 'more' | 'back' | 'open',
): Control {
  const { game, revision } = outcome.stamp;
  const rest = [
    game,
    String(revision),
    typeof action === 'string' ? action : formatMove(action),
  ] as const;
  switch (outcome.kind) {
    case 'casual':
      return button(label, 'casual', outcome.user, ...rest);
    case 'daily':
      return button(label, 'daily', outcome.channel, outcome.user, ...rest);
    case 'table':
      return button(label, 'table', ...rest);
  }
}

export function moveButton(words: Words, outcome: Outcome, move: Move, isHint: boolean): Control {
  return { id: gameButton(outcome, '', move).id, ...asMove(words, outcome.board, move, isHint) };
}

/** Such as `3️⃣ 7♥ → 8♠ ⭐`: the card's column, the move, and a star if it turns a card. */
export function asMove(
  words: Words,
  board: Board,
  move: Move,
  isHint: boolean,
): Omit<Control, 'id'> {
  const column = columnOf(board, move.card) + 1;
  const turns = turnsCard(board, move);
  const label = `${column}${KEYCAP} ${words.cards.move(board, move)}${turns ? ` ${TURNS_A_CARD}` : ''}`;
  return {
    label,
    style: isHint ? 'hint' : 'move',
    colour: isRed(move.card) ? 'red' : 'black',
    spoken: words.board.spokenButton(words.cards.spokenMove(board, move), column, turns),
  };
}

export function dangerous(control: Control): Control {
  return { ...control, style: 'danger' };
}

export function rowsOf(controls: readonly Control[]): Control[][] {
  return Array.from({ length: Math.ceil(controls.length / ROW_LENGTH) }, (_, row) =>
    controls.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH),
  );
}

function turnsCard({ columns }: Board, { card }: Move): boolean {
  return columns.some(({ hidden, up }) => hidden > 0 && up[0] === card);
}
