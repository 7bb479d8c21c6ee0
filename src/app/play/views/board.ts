import { type Move, sameMove } from '../../../engine/board.ts';
import type { Control, Line, View } from '../../contract/view.ts';
import type { Words } from '../../words/index.ts';
import type { Question } from '../codes.ts';
import type { Frame } from '../kind.ts';
import { boardPrompts, confirmOffer, eventPrompts, menuOf, type Offer } from '../offers.ts';
import type { Outcome } from '../outcome.ts';
import type { Snapshot } from '../snapshot.ts';
import { boardPicture, illustrate } from './board-text.ts';
import { asMove, gameButton, offerButton, ROW_LENGTH, rowsOf } from './buttons.ts';
import { eventLine } from './events.ts';
import { reviewView } from './review.ts';
import { sceneOf } from './scene.ts';

const MAX_ROWS = 5;
const MOST_CARDS_NAMED = 4;
/** A menu of this few actions on the game is shown in place of the More button. */
const MOST_INLINE = 2;

/** What one answer shows on top of the plain board. None of it is stored. */
export interface Extras {
  readonly note?: Line;
  /** Offered beside the moves. */
  readonly button?: Control;
  /** Offers the live board. */
  readonly opens?: boolean;
  /** Each of these takes the place of the usual buttons. */
  readonly menu?: boolean;
  readonly question?: Question;
}

/** Builds the whole message from the outcome, every time. */
export function boardView(words: Words, outcome: Outcome, frame: Frame, extras: Extras = {}): View {
  const { events, settings, deadEnd } = outcome;
  const reviewed = events.find((event) => event.code === 'reviewed');
  if (reviewed) return reviewView(words, outcome, frame, reviewed);
  const hint = events.find((event) => event.code === 'hint')?.move ?? frame.arrow;
  const dialog = dialogButtons(words, outcome, frame, extras);
  const activeGame = outcome.status === 'playing' && !dialog;

  const lines = [
    frame.heading,
    ...frame.lines,
    activeGame && lastTurn(words, outcome),
    activeGame && deadEnd && [{ bold: words.board.deadEnd[deadEnd] }, ` ${wayOut(words, outcome)}`],
    extras.question && [{ bold: words.questions[extras.question.question].ask }],
    ...events.map((event) => eventLine(words, event, outcome.board)),
    extras.note,
  ].filter((line) => line !== undefined && line !== false);
  const controls = activeGame
    ? playingRows(words, outcome, frame, { ...extras, hint })
    : rowsOf(dialog ?? frame.offers.map((offer) => offerButton(frame, outcome.stamp, offer)));

  const { title, banner } = frame;
  const picture = boardPicture(words, {
    movable: [...new Set(outcome.moves.map(({ card }) => card))],
    hint,
    ...sceneOf(words, outcome, { title, banner, deck: settings.deck }),
    ...(frame.detail !== undefined && { detail: frame.detail }),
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
  frame: Frame,
  { hint, opens, button: added }: Extras & { readonly hint?: Move },
): Control[][] {
  const { stamp, board } = outcome;
  const asButton = (offer: Offer): Control => offerButton(frame, stamp, offer);
  const moves = outcome.moves.map((move) => ({
    id: gameButton(frame, stamp, '', move).id,
    ...asMove(words, board, move, hint !== undefined && sameMove(move, hint), frame.hidesStars),
  }));
  const offers = menuOf(outcome, frame);
  const menu = offers.filter(({ isProminent }) => !isProminent);
  const prominent = new Set([
    ...boardPrompts(words, outcome),
    ...eventPrompts(words, outcome, frame),
    ...offers.filter(({ isProminent }) => isProminent),
  ]);
  const tools = [
    ...Object.values(frame.tools).map(asButton),
    ...(menu.length > MOST_INLINE || menu.some((offer) => 'id' in offer)
      ? [gameButton(frame, stamp, words.buttons.more, 'more')]
      : menu.map(asButton)),
    ...(opens ? [gameButton(frame, stamp, words.web.openBoard, 'open')] : []),
  ];
  const others = [
    ...[...prominent].map(asButton),
    ...(added ? [added] : []),
    ...tools.slice(ROW_LENGTH),
  ];
  const apart = [...rowsOf(moves), ...rowsOf(others)];
  const rows = apart.length < MAX_ROWS ? apart : rowsOf([...moves, ...others]);
  return [...rows.slice(0, MAX_ROWS - 1), ...rowsOf(tools.slice(0, ROW_LENGTH))];
}

function dialogButtons(
  words: Words,
  outcome: Outcome,
  frame: Frame,
  { menu, question }: Extras,
): Control[] | undefined {
  const { stamp, status } = outcome;
  if (!question && !(menu && status === 'playing')) return undefined;
  const offers = question ? [confirmOffer(words, question)] : menuOf(outcome, frame);
  return [
    ...offers.map((offer) => offerButton(frame, stamp, offer)),
    gameButton(frame, stamp, words.buttons.back, 'back'),
  ];
}
