import type { ReviewCard, Scene } from '../../contract/picture.ts';
import type { Control, Line, Picture, View } from '../../contract/view.ts';
import type { Stamp } from '../../reading/actions.ts';
import type { Words } from '../../words/index.ts';
import type { Frame } from '../kind.ts';
import type { Outcome } from '../outcome.ts';
import { type GameReview, momentOnShow, type ReviewMoment } from '../review.ts';
import { boardPicture, illustrate, MAX_ALT_LENGTH } from './board-text.ts';
import { gameButton } from './buttons.ts';
import { dotted } from './facts.ts';
import { chartSentence, momentLabel, momentLines, summaryLine } from './review-text.ts';

interface Showing {
  readonly review: GameReview;
  /** The moment that was asked for. */
  readonly at?: number;
  /** It is a message of its own, with no board to go back to. */
  readonly standsAlone?: boolean;
}

/** A review, open at one of its moments. */
export function reviewView(words: Words, outcome: Outcome, frame: Frame, showing: Showing): View {
  const { review, at } = showing;
  const { title } = frame;
  const { settings, stamp } = outcome;
  const moment = momentOnShow(review, at);
  const detail = moment && detailOf(words, review, moment);
  const owner: Line = frame.owner === undefined ? [] : [{ user: frame.owner }, ' · '];
  const lines = [
    [...owner, ...dotted({ bold: words.review.heading }, detail ? [title, detail] : [title])],
    summaryLine(words, review),
    ...(moment ? momentLines(words, moment) : []),
    ...(review.canPlayOn ? [[words.review.countsAsHelp]] : []),
  ];
  const scene = moment && {
    board: moment.board,
    deck: settings.deck,
    played: moment.played,
    hint: moment.kind === 'unlucky-card' ? undefined : moment.better,
    title,
    detail: detail ?? '',
  };
  const controls = buttonRows(words, frame, stamp, showing, moment);
  const view = { lines, controls, sequence: stamp.revision, language: words.tag };
  return illustrate(view, pictureOf(words, review, moment, scene), settings);
}

function detailOf(words: Words, { chances }: GameReview, moment: ReviewMoment): string {
  const total = chances.length - 1;
  return moment.played ? words.review.moveOf(moment.number, total) : words.board.moves(total);
}

function buttonRows(
  words: Words,
  frame: Frame,
  stamp: Stamp,
  { review: { moments, canPlayOn }, standsAlone }: Showing,
  shown: ReviewMoment | undefined,
): Control[][] {
  const { playFromHere, back } = words.buttons;
  const steps = moments
    .filter((moment) => moment !== shown)
    .map((moment) =>
      gameButton(frame, stamp, momentLabel(words, moment), `review.${moment.index}`),
    );
  const ways = [
    ...(shown && canPlayOn
      ? [gameButton(frame, stamp, playFromHere, `rewind.${shown.index}`)]
      : []),
    ...(standsAlone ? [] : [gameButton(frame, stamp, back, 'back')]),
  ];
  return [steps, ways].filter((row) => row.length > 0);
}

function pictureOf(
  words: Words,
  review: GameReview,
  shown: ReviewMoment | undefined,
  scene: Scene | undefined,
): Picture {
  const { chart, legend, winningMove } = words.review;
  const card: ReviewCard = {
    scene,
    title: chart,
    chances: review.chances,
    moments: review.moments.flatMap(({ kind, number }) =>
      kind === 'last-chance'
        ? []
        : [{ move: number, kind: kind === 'mistake' ? kind : 'bad-luck' }],
    ),
    current: shown?.number,
    // Only after a mistake was the other move better on what the player could see.
    legend: shown?.kind === 'mistake' ? legend : { ...legend, better: winningMove },
  };
  const board = scene && boardPicture(words, scene);
  const inWords = chartSentence(words, review);
  const alt = board ? `${board.alt} ${inWords}` : inWords;
  return {
    drawing: { kind: 'review', card },
    alt: board && alt.length > MAX_ALT_LENGTH ? board.alt : alt,
    text: [...(board?.text ?? []), [inWords]],
  };
}
