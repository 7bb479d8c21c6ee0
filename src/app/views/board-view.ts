import { type Move, sameMove } from '../../engine/board.ts';
import type { Control, Line, View } from '../contract/view.ts';
import type { Outcome } from '../games/keepers.ts';
import type { Question } from '../referee/codes.ts';
import type { Snapshot } from '../referee/snapshot.ts';
import type { Words } from '../words/index.ts';
import { boardPicture, illustrate } from './board-text.ts';
import { dangerous, gameButton, moveButton, ROW_LENGTH, rowsOf } from './buttons.ts';
import { casualSurround } from './casual.ts';
import { dailySurround } from './daily.ts';
import { eventLine } from './events.ts';
import { reviewView } from './review.ts';
import { sceneOf } from './scene.ts';
import type { Surround } from './surround.ts';
import { tableSurround } from './table.ts';

const MAX_ROWS = 5;
const MOST_CARDS_NAMED = 4;

/** What one answer shows on top of the plain board. None of it is stored. */
export interface Extras {
  readonly note?: Line;
  /** Offered beside the moves. */
  readonly buttons?: readonly Control[];
  /** Offers the live board. */
  readonly opens?: boolean;
  /** Each of these takes the place of the usual buttons. */
  readonly menu?: boolean;
  readonly question?: Question;
}

export function surroundOf(words: Words, outcome: Outcome): Surround {
  switch (outcome.kind) {
    case 'casual':
      return casualSurround(words, outcome);
    case 'daily':
      return dailySurround(words, outcome);
    case 'table':
      return tableSurround(words, outcome);
  }
}

/** Builds the whole message from the outcome, every time. */
export function boardView(words: Words, outcome: Outcome, extras: Extras = {}): View {
  const { events, settings, deadEnd } = outcome;
  const surround = surroundOf(words, outcome);
  const reviewed = events.find((event) => event.code === 'reviewed');
  if (reviewed) return reviewView(words, outcome, { ...reviewed, title: surround.title });
  const hint = events.find((event) => event.code === 'hint')?.move;
  const dialog = dialogButtons(words, outcome, surround, extras);
  const inPlay = outcome.status === 'playing' && !dialog;

  const lines = [
    ...surround.lines,
    inPlay && lastTurn(words, outcome),
    inPlay && deadEnd && [{ bold: words.board.deadEnd[deadEnd] }, ` ${wayOut(words, outcome)}`],
    extras.question && [{ bold: words.questions[extras.question.question].ask }],
    ...events.map((event) => eventLine(words, event, outcome.board)),
    extras.note,
  ].filter((line) => line !== undefined && line !== false);
  const controls = inPlay
    ? playingRows(words, outcome, surround, { ...extras, hint })
    : rowsOf(dialog ?? surround.buttons.over);

  const { title, banner } = surround;
  const picture = boardPicture(words, {
    movable: [...new Set(outcome.moves.map(({ card }) => card))],
    hint,
    ...sceneOf(words, outcome, { title, banner, deck: settings.deck }),
  });
  const view = { lines, controls, sequence: outcome.stamp.revision, language: words.tag };
  return illustrate(view, picture, settings);
}

function lastTurn({ board, cards }: Words, { last }: Snapshot): Line | undefined {
  if (!last) return undefined;
  const { turned, wentHome } = last;
  const facts = [board.lastMove(cards.move(last.from, last.move))];
  if (turned.length > 0) facts.push(board.turned(turned.map(cards.label).join(' ')));
  if (wentHome.length > MOST_CARDS_NAMED) facts.push(board.manyWentHome(wentHome.length));
  else if (wentHome.length > 0) facts.push(board.wentHome(wentHome.map(cards.label).join(' ')));
  return [facts.join(' · ')];
}

function wayOut({ board }: Words, { canUndo }: Outcome): string {
  return canUndo ? board.wayOut : board.noWayOut;
}

function playingRows(
  words: Words,
  outcome: Outcome,
  { buttons }: Surround,
  { hint, opens, buttons: added = [] }: Extras & { readonly hint?: Move },
): Control[][] {
  const labels = words.buttons;
  const canRewind = outcome.events.some((event) => event.code === 'no-hint' && event.canRewind);
  const moves = outcome.moves.map((move) =>
    moveButton(words, outcome, move, hint !== undefined && sameMove(move, hint)),
  );
  const tools = [
    { ...gameButton(outcome, labels.undo, 'undo'), disabled: !outcome.canUndo },
    { ...gameButton(outcome, labels.redo, 'redo'), disabled: !outcome.canRedo },
    ...(outcome.hintsOff ? [] : [gameButton(outcome, labels.hint, 'hint')]),
    ...buttons.trailing,
    ...(opens ? [gameButton(outcome, words.web.openBoard, 'open')] : []),
  ];
  const others = [
    ...(outcome.canFinish ? [gameButton(outcome, labels.finish, 'finish')] : []),
    ...(canRewind ? [gameButton(outcome, labels.rewind, 'rewind')] : []),
    ...(outcome.deadEnd ? buttons.stuck : []),
    ...buttons.beside,
    ...added,
    ...tools.slice(ROW_LENGTH),
  ];
  const apart = [...rowsOf(moves), ...rowsOf(others)];
  const rows = apart.length < MAX_ROWS ? apart : rowsOf([...moves, ...others]);
  return [...rows.slice(0, MAX_ROWS - 1), tools.slice(0, ROW_LENGTH)];
}

function dialogButtons(
  words: Words,
  outcome: Outcome,
  { buttons }: Surround,
  { menu, question }: Extras,
): Control[] | undefined {
  const back = (): Control => gameButton(outcome, words.buttons.back, 'back');
  if (question) {
    const { yes } = words.questions[question.question];
    return [dangerous(gameButton(outcome, yes, `${question.verb}!`)), back()];
  }
  return menu && outcome.status === 'playing' ? [...buttons.menu, back()] : undefined;
}
