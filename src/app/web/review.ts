import type { Review } from '../contract/web.ts';
import type { GameReview } from '../referee/review.ts';
import { chartSentence, momentLabel, momentLines, summaryLine } from '../views/review-text.ts';
import { joinParts } from '../words/parts.ts';
import { verbOffer } from './offers.ts';
import { phraseOf, type Voice } from './phrases.ts';
import { layoutOf } from './state.ts';

export function reviewOf(voice: Voice, review: GameReview): Review {
  const { words } = voice;
  return {
    headline: words.review.heading,
    lines: [phraseOf(voice, summaryLine(words, review))],
    chances: review.chances,
    spokenChart: chartSentence(words, review),
    moments: review.moments.map((moment) => ({
      ...layoutOf(words, moment.board),
      at: moment.number - 1,
      label: momentLabel(words, moment),
      text: phraseOf(voice, joinParts(momentLines(words, moment), ' ')),
      better: 'better' in moment ? moment.better : undefined,
      offers: review.canPlayOn
        ? [verbOffer(`rewind.${moment.index}`, words.buttons.playFromHere, 'primary')]
        : [],
    })),
  };
}
