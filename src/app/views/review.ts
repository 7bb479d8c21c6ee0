import type { ReviewCard, Scene } from '../contract/picture.ts';
import type { Control, Line, Picture, View } from '../contract/view.ts';
import type { Outcome } from '../games/keepers.ts';
import type { GameEvent } from '../referee/codes.ts';
import { type GameReview, momentOnShow, type ReviewMoment } from '../referee/review.ts';
import type { Words } from '../words/index.ts';
import { boardPicture, illustrate, MAX_ALT_LENGTH } from './board-text.ts';
import { gameButton } from './buttons.ts';
import { chartSentence, momentLabel, momentLines, summaryLine } from './review-text.ts';
import { dotted } from './surround.ts';

/** A review, open at one of its moments. It takes the place of the board called `title`. */
export function reviewView(
  words: Words,
  outcome: Outcome,
  title: string,
  { review, at }: Extract<GameEvent, { code: 'reviewed' }>,
): View {
  const { settings, stamp } = outcome;
  const moment = momentOnShow(review, at);
  const detail = moment && detailOf(words, review, moment);
  const owner: Line = outcome.kind === 'casual' ? [{ user: outcome.user }, ' · '] : [];
  const lines = [
    [...owner, ...dotted({ bold: words.review.heading }, detail ? [title, detail] : [title])],
    summaryLine(words, review),
    ...(moment ? momentLines(words, moment) : []),
  ];
  const scene = moment && {
    board: moment.board,
    deck: settings.deck,
    played: moment.played,
    hint: 'better' in moment ? moment.better : undefined,
    title,
    detail: detail ?? '',
  };
  const controls = buttonRows(words, outcome, review, moment);
  const view = { lines, controls, sequence: stamp.revision, language: words.tag };
  return illustrate(view, pictureOf(words, review, moment, scene), settings);
}

function detailOf(words: Words, { chances }: GameReview, moment: ReviewMoment): string {
  const total = chances.length - 1;
  return moment.played ? words.review.moveOf(moment.number, total) : words.board.moves(total);
}

function buttonRows(
  words: Words,
  outcome: Outcome,
  { moments, canPlayOn }: GameReview,
  shown: ReviewMoment | undefined,
): Control[][] {
  const { playFromHere, back } = words.buttons;
  const steps = moments
    .filter((moment) => moment !== shown)
    .map((moment) => gameButton(outcome, momentLabel(words, moment), `review.${moment.index}`));
  const ways = [
    ...(shown && canPlayOn ? [gameButton(outcome, playFromHere, `rewind.${shown.index}`)] : []),
    gameButton(outcome, back, 'back'),
  ];
  return steps.length > 0 ? [steps, ways] : [ways];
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
