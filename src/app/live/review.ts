import type { Review } from '../contract/web.ts';
import { type GameReview, momentOnShow } from '../play/review.ts';
import { chartSentence, momentLabel, momentLines, summaryLine } from '../play/views/review-text.ts';
import { joinParts } from '../words/parts.ts';
import { primary } from './offers.ts';
import { aloud, phraseOf, spokenPhrase, type Voice } from './phrases.ts';
import { layoutOf } from './state.ts';

export function pageReview(voice: Voice, review: GameReview): Review {
  const { words } = voice;
  return {
    headline: words.review.heading,
    lines: [phraseOf(voice, summaryLine(words, review))],
    chances: review.chances,
    spokenChart: chartSentence(words, review),
    opensAt: Math.max(
      0,
      review.moments.findIndex((moment) => moment === momentOnShow(review)),
    ),
    moments: review.moments.map((moment) => ({
      ...layoutOf(words, moment.board),
      at: moment.number - 1,
      label: momentLabel(words, moment),
      text: phraseOf(voice, joinParts(momentLines(words, moment), ' ')),
      spokenText: spokenPhrase(
        words,
        phraseOf(voice, joinParts(momentLines(aloud(words), moment), ' ')),
      ),
      played: moment.played,
      better: 'better' in moment ? moment.better : undefined,
      offers: review.steps.some(({ index, canPlayOn }) => index === moment.index && canPlayOn)
        ? [primary({ id: `rewind.${moment.index}`, label: words.buttons.playFromHere })]
        : [],
    })),
  };
}
