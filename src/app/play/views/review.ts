import type { MomentKind, ReviewCard, Scene } from '../../contract/picture.ts';
import type { Control, Line, Picture, View } from '../../contract/view.ts';
import type { Stamp } from '../../reading/actions.ts';
import type { Words } from '../../words/index.ts';
import type { Frame } from '../kind.ts';
import { newDeals } from '../offers.ts';
import type { Outcome } from '../outcome.ts';
import { isCorrection } from '../review-moments.ts';
import { type GameReview, momentOnShow, type ReviewMoment } from '../review.ts';
import { boardPicture, illustrate, MAX_ALT_LENGTH } from './board-text.ts';
import { gameButton, offerButton } from './buttons.ts';
import { dotted } from './facts.ts';
import {
  betterLineText,
  chartSentence,
  momentLabel,
  momentLines,
  summaryLine,
} from './review-text.ts';
import { sceneOf } from './scene.ts';

const CHART_TAGS: Partial<Record<ReviewMoment['kind'], MomentKind>> = {
  mistake: 'mistake',
  'unlucky-card': 'bad-luck',
  punished: 'bad-luck',
};

interface Showing {
  readonly review: GameReview;
  /** The moment that was asked for. */
  readonly at?: number;
  /** Show me was asked for. */
  readonly showsLine?: boolean;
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
  const lineShown = showing.showsLine && moment?.betterLine.length ? moment : undefined;
  const explanation = lineShown
    ? betterLineText(words, lineShown)
    : [summaryLine(words, review), ...(moment ? momentLines(words, moment) : [])];
  const playOnNote = review.isPractice ? words.review.isPractice : words.review.countsAsHelp;
  const lines = [
    [...owner, ...dotted({ bold: words.review.heading }, detail ? [title, detail] : [title])],
    ...explanation,
    ...(playOnIndex(showing, moment) === undefined ? [] : [[playOnNote]]),
  ];
  const scene = moment && {
    board: moment.board,
    deck: settings.deck,
    played: moment.played,
    hint: 'better' in moment ? moment.better : undefined,
    title,
    detail: detail ?? '',
  };
  const controls = buttonRows(
    words,
    frame,
    stamp,
    { ...showing, showsLine: lineShown !== undefined },
    moment,
  );
  const view = { lines, controls, sequence: stamp.revision, language: words.tag };
  const picture =
    lineShown && scene
      ? animationOf(words, lineShown, scene)
      : pictureOf(words, review, moment, scene);
  return illustrate(view, picture, settings);
}

/** Where Play on from here goes back to, if it is offered. */
function playOnIndex({ review, standsAlone }: Showing, shown?: ReviewMoment): number | undefined {
  const step = review.steps.find(({ index }) => index === shown?.index);
  return step?.canPlayOn && !standsAlone ? step.index : undefined;
}

/** Each frame points out the move that comes next. In words, it is the board at the end. */
function animationOf(words: Words, { betterLine }: ReviewMoment, start: Scene): Picture {
  const { title, deck, detail } = start;
  const caption = { title, deck, banner: words.replay.banner };
  const scenes = [start, ...betterLine.map((each) => sceneOf(words, each, caption))].map(
    (scene, index) => ({
      ...scene,
      detail,
      played: undefined,
      hint: betterLine[index]?.last?.move,
    }),
  );
  return { ...boardPicture(words, scenes.at(-1) ?? start), drawing: { kind: 'replay', scenes } };
}

function detailOf(words: Words, { chances }: GameReview, moment: ReviewMoment): string {
  const total = chances.length - 1;
  return moment.played ? words.review.moveOf(moment.number, total) : words.board.moves(total);
}

function buttonRows(
  words: Words,
  frame: Frame,
  stamp: Stamp,
  showing: Showing,
  shown: ReviewMoment | undefined,
): Control[][] {
  const { review, showsLine, standsAlone } = showing;
  const playOn = playOnIndex(showing, shown);
  const needsNewDeal = review.hindsight.found === 'lost-from-start' && !standsAlone;
  const { playFromHere, back } = words.buttons;
  const steps = review.moments
    .filter((moment) => showsLine || moment !== shown)
    .map((moment) =>
      gameButton(frame, stamp, momentLabel(words, moment), `review.${moment.index}`),
    );
  const ways = [
    ...(shown?.betterLine.length && !showsLine
      ? [gameButton(frame, stamp, words.review.showMe, `show.${shown.index}`)]
      : []),
    ...(playOn === undefined ? [] : [gameButton(frame, stamp, playFromHere, `rewind.${playOn}`)]),
    ...(needsNewDeal ? newDeals(frame).map((offer) => offerButton(frame, stamp, offer)) : []),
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
    moments: review.moments.flatMap(({ kind, number }) => {
      const tag = CHART_TAGS[kind];
      return tag ? [{ move: number, kind: tag }] : [];
    }),
    current: shown?.number,
    legend: shown && isCorrection(shown) ? legend : { ...legend, better: winningMove },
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
