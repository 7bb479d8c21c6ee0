import { type Board, columnOf, type Move } from '../../../engine/board.ts';
import { isRed } from '../../../engine/cards.ts';
import { formatMove } from '../../../engine/notation.ts';
import type { Control } from '../../contract/view.ts';
import type { Stamp, VerbText } from '../../reading/actions.ts';
import type { Words } from '../../words/index.ts';
import type { Frame } from '../kind.ts';
import type { ButtonOffer, Offer } from '../offers.ts';

export const ROW_LENGTH = 5;
const KEYCAP = '\uFE0F\u20E3';
const TURNS_A_CARD = '⭐';

/** A button that acts on the revision of the game that its board shows. */
export function gameButton(
  frame: Frame,
  { game, revision }: Stamp,
  label: string,
  action: Move | VerbText | 'more' | 'back' | 'open',
): Control {
  return frame.button(
    label,
    game,
    String(revision),
    typeof action === 'string' ? action : formatMove(action),
  );
}

export function offerButton(frame: Frame, stamp: Stamp, offer: Offer): Control {
  const id = 'verb' in offer ? gameButton(frame, stamp, '', offer.verb).id : offer.id;
  return plainButton({ ...offer, id });
}

/** An offer with only what a chat shows of it. */
export function plainButton({ id, label, style, disabled }: ButtonOffer): Control {
  return { id, label, ...(style && { style }), ...(disabled !== undefined && { disabled }) };
}

/** Such as `3️⃣ 7♥ → 8♠ ⭐`: the card's column, the move, and a star if it turns a card. */
export function asMove(
  words: Words,
  board: Board,
  move: Move,
  isHint: boolean,
  hidesStar = false,
): Omit<Control, 'id'> {
  const column = columnOf(board, move.card) + 1;
  const turns = !hidesStar && turnsCard(board, move);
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
