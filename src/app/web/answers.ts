import type { Line } from '../contract/view.ts';
import type { Update } from '../contract/web.ts';
import type { Answer } from '../games/act.ts';
import type { Outcome } from '../games/keepers.ts';
import type { Action } from '../reading/actions.ts';
import type { GameEvent } from '../referee/codes.ts';
import { eventLine } from '../views/events.ts';
import { objectionLine } from '../views/objections.ts';
import type { Words } from '../words/index.ts';
import { verbOffer } from './offers.ts';
import { aloud, phraseOf, spokenPhrase, type Voice } from './phrases.ts';
import { reviewOf } from './review.ts';

/** All that the page shows of the referee's answer, apart from the board. */
export function remarksOn(voice: Voice, action: Action, answer: Answer): Update {
  const { words } = voice;
  if (answer.objection) return refusal(voice, (said) => objectionLine(said, answer.objection));
  const { outcome, question } = answer;
  if (question) {
    const { ask, yes } = words.questions[question.question];
    return { question: ask, offers: [verbOffer(`${question.verb}!`, yes, 'danger')] };
  }
  const remarks = outcome.events.map((event) => remarkOn(voice, event, outcome));
  const undone = action.verb === 'undo' ? { spokenNotice: [words.web.undone] } : {};
  return remarks.reduce<Update>((all, each) => ({ ...all, ...each }), undone);
}

export function refusal(voice: Voice, say: (words: Words) => Line | undefined): Update {
  return { ...notice(voice, say), refused: true };
}

/** Says it twice: with signs for the eye, and in words for the ear. */
export function notice(voice: Voice, say: (words: Words) => Line | undefined): Update {
  const { words } = voice;
  const line = say(words);
  if (!line) return {};
  const spokenNotice = spokenPhrase(words, phraseOf(voice, say(aloud(words)) ?? line));
  return { notice: phraseOf(voice, line), spokenNotice };
}

function remarkOn(voice: Voice, event: GameEvent, outcome: Outcome): Update {
  if (event.code === 'out-of-date') return refusal(voice, ({ web }) => [web.outOfDate]);
  if (event.code === 'reviewed') return { review: reviewOf(voice, event.review) };
  const said = notice(voice, (words) => eventLine(words, event, outcome.board));
  if (event.code === 'hint') return { ...said, hint: event.move };
  const canRewind = event.code === 'no-hint' && event.canRewind;
  return canRewind
    ? { ...said, offers: [verbOffer('rewind', voice.words.buttons.rewind, 'primary')] }
    : said;
}
