import type { Line } from '../contract/view.ts';
import type { BetterLine, Offer, Review, ReviewStep, Said } from '../contract/web.ts';
import type { Frame } from '../play/kind.ts';
import { newDeals } from '../play/offers.ts';
import * as reviews from '../play/review.ts';
import {
  betterLineText,
  chartSentence,
  momentLabel,
  momentLines,
  stepLines,
  summaryLine,
} from '../play/views/review-text.ts';
import type { Words } from '../words/index.ts';
import { joinParts } from '../words/parts.ts';
import { pageOffers, primary } from './offers.ts';
import { aloud, phraseOf, spokenPhrase, type Voice } from './phrases.ts';
import { layoutOf, turnOf } from './state.ts';

/** The whole review at once, so that stepping through it needs no connection. */
export function pageReview(voice: Voice, frame: Frame, review: reviews.GameReview): Review {
  const { words } = voice;
  const { heading, chart, stepping, showMe } = words.review;
  const opensAt = reviews.momentOnShow(review)?.index;
  const newDeal = review.hindsight.found === 'lost-from-start' ? pageOffers(newDeals(frame)) : [];
  return {
    headline: heading,
    summary: phraseOf(voice, summaryLine(words, review)),
    chances: review.chances,
    spokenChart: chartSentence(words, review),
    labels: { ...stepping, chart, showMe },
    steps: review.steps.map((step, at) => ({
      ...pageStep(voice, review, step, at),
      offers: [...playOn(words, step), ...newDeal].map(primary),
    })),
    opensAt: Math.max(
      0,
      review.steps.findIndex(({ index }) => index === opensAt),
    ),
  };
}

function pageStep(
  voice: Voice,
  { moments, steps }: reviews.GameReview,
  step: reviews.ReviewStep,
  at: number,
): Omit<ReviewStep, 'offers'> {
  const { words } = voice;
  const { board, played, best } = step;
  const moment = moments.find(({ index }) => index === step.index);
  const better = moment && ('better' in moment ? moment.better : moment.played);
  const total = steps.length - 1;
  return {
    ...layoutOf(words, board),
    ...said(voice, (each) => (moment ? momentLines(each, moment) : stepLines(each, step))),
    title: played ? words.review.moveOf(at + 1, total) : words.board.moves(total),
    pin: moment && momentLabel(words, moment),
    played: played?.move,
    marked: better ?? best[0]?.move,
    best: best.map(({ move, chance }) => ({
      move,
      chance,
      label: words.cards.move(board, move),
      spoken: words.cards.spokenMove(board, move),
    })),
    line: moment && betterLine(voice, moment),
  };
}

function playOn({ buttons }: Words, { canPlayOn, index }: reviews.ReviewStep): Offer[] {
  return canPlayOn ? [{ id: `rewind.${index}`, label: buttons.playFromHere }] : [];
}

function betterLine(voice: Voice, moment: reviews.ReviewMoment): BetterLine | undefined {
  const turns = moment.betterLine.flatMap((after) =>
    after.last
      ? [{ ...layoutOf(voice.words, after.board), move: after.last.move, turn: turnOf(after) }]
      : [],
  );
  if (turns.length === 0) return undefined;
  return { ...said(voice, (words) => betterLineText(words, moment)), turns };
}

function said(voice: Voice, say: (words: Words) => Line[]): Said {
  const phrase = (words: Words): Said['text'] => phraseOf(voice, joinParts(say(words), ' '));
  const { words } = voice;
  return { text: phrase(words), spokenText: spokenPhrase(words, phrase(aloud(words))) };
}
