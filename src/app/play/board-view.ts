import { finishingMoves } from '../../engine/automatic.ts';
import { type Board, type Move, sameMove } from '../../engine/board.ts';
import { DECK } from '../../engine/cards.ts';
import { type Moment, present } from '../../engine/history.ts';
import { choices } from '../../engine/moves.ts';
import { formatMove } from '../../engine/notation.ts';
import { visible } from '../../engine/position.ts';
import { RULES } from '../../engine/rules.ts';
import { stuck, type Stuck } from '../../engine/stuck.ts';
import type { Control, Line, View } from '../contract/view.ts';
import { cardLabel, count, moveLabel } from '../old-words.ts';
import { boardPicture, illustrate } from './board-text.ts';
import { boardOf, type Game, isOver } from './game.ts';
import { sceneOf, turnedCards } from './scene.ts';
import type { Caution, Sitting } from './seat.ts';

const ROW_LENGTH = 5;
const MAX_ROWS = 5;

/** What one answer shows on top of the plain board. None of it is stored. */
export interface Overlay {
  readonly note?: Line;
  readonly hint?: Move;
  readonly offersRewind?: boolean;
  /** Takes the place of the usual buttons. */
  readonly dialog?:
    | { readonly kind: 'menu' }
    | { readonly kind: 'caution'; readonly caution: Caution; readonly verb: string }
    | { readonly kind: 'review'; readonly moment?: Moment };
}

/** Builds the whole message from the game, every time. */
export function boardView(sitting: Sitting, overlay: Overlay = {}): View {
  const { game, settings, frame } = sitting;
  const { dialog, note } = overlay;
  const earlier = dialog?.kind === 'review' ? dialog.moment : undefined;
  const moment = earlier ?? present(game.history);
  const inPlay = !isOver(game) && !dialog;
  const deadEnd = inPlay ? stuck(boardOf(game), RULES[game.history.rules]) : undefined;

  const lines = [...frame.lines];
  if (inPlay) lines.push(...lastTurn(moment));
  if (deadEnd) lines.push([{ bold: describeDeadEnd(deadEnd, game) }, ` ${wayOut(sitting)}`]);
  if (dialog?.kind === 'caution') lines.push([{ bold: dialog.caution.question }]);
  if (note) lines.push(note);

  let controls: Control[][];
  if (dialog) controls = rowsOf(dialogButtons(sitting, dialog));
  else if (inPlay) controls = playingRows(sitting, overlay, deadEnd);
  else controls = rowsOf(frame.buttons.over);

  const caption = { title: frame.title, banner: frame.banner, deck: settings.deck };
  const scene = sceneOf(moment, caption, earlier?.moveCount ?? frame.moveCount);
  const picture = boardPicture({ ...scene, hint: overlay.hint });
  return illustrate({ lines, controls, sequence: game.revision }, picture, settings);
}

function lastTurn(moment: Moment): Line[] {
  const [move, ...triggered] = moment.last?.moves ?? [];
  if (!moment.last || !move) return [];
  const turned = turnedCards(moment).map(cardLabel).join(' ');
  const home =
    triggered.length > 4
      ? count(triggered.length, 'card')
      : triggered.map(({ card }) => cardLabel(card)).join(' ');
  const facts = [
    `Last: ${moveLabel(visible(moment.last.from), move)}`,
    turned && `turned ${turned}`,
    home && `${home} went home`,
  ];
  return [[facts.filter(Boolean).join(' · ')]];
}

function describeDeadEnd(deadEnd: Stuck, { history }: Game): string {
  if (deadEnd === 'no-moves') return 'No moves left.';
  // In Russian a card has one place to go, so no move can ever be taken back by another.
  const canCircle = DECK.some((card) => RULES[history.rules].guestsOf(card).length > 1);
  return canCircle
    ? 'The only moves left go round in circles.'
    : 'No move left can turn a card or send one home.';
}

function wayOut({ game }: Sitting): string {
  return game.history.cursor > 0 ? 'Undo, or pick a way out below.' : "This deal can't be won.";
}

function playingRows(sitting: Sitting, overlay: Overlay, deadEnd?: Stuck): Control[][] {
  const { history } = sitting.game;
  const { control, buttons } = sitting.frame;
  const moves = moveButtons(sitting, boardOf(sitting.game), overlay.hint);
  const extras = [
    ...(finishingMoves(present(history).position) ? [control('Finish', 'finish')] : []),
    ...(overlay.offersRewind ? [control('Rewind', 'rewind')] : []),
    ...(deadEnd ? buttons.stuck : []),
    ...buttons.beside,
  ];
  const apart = [...rowsOf(moves), ...rowsOf(extras)];
  const rows = apart.length < MAX_ROWS ? apart : rowsOf([...moves, ...extras]);
  return [
    ...rows.slice(0, MAX_ROWS - 1),
    [
      { ...control('Undo', 'undo'), disabled: history.cursor === 0 },
      { ...control('Redo', 'redo'), disabled: history.cursor === history.turns.length },
      control('Hint', 'hint'),
      ...buttons.trailing,
    ],
  ];
}

function moveButtons({ game, frame }: Sitting, board: Board, hint?: Move): Control[] {
  return choices(board, RULES[game.history.rules]).map((move) => ({
    ...frame.control(moveLabel(board, move), formatMove(move)),
    style: hint && sameMove(move, hint) ? 'hint' : 'move',
  }));
}

function dialogButtons({ frame }: Sitting, dialog: NonNullable<Overlay['dialog']>): Control[] {
  const back = frame.control('Back', 'back');
  switch (dialog.kind) {
    case 'menu':
      return [...frame.buttons.menu, back];
    case 'caution':
      return [{ ...frame.control(dialog.caution.yes, `${dialog.verb}!`), style: 'danger' }, back];
    case 'review':
      return dialog.moment ? [frame.control('Play on from here', 'rewind'), back] : [back];
  }
}

function rowsOf(controls: readonly Control[]): Control[][] {
  return Array.from({ length: Math.ceil(controls.length / ROW_LENGTH) }, (_, row) =>
    controls.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH),
  );
}
