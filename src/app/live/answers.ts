import type { Line } from '../contract/view.ts';
import type { Update } from '../contract/web.ts';
import type { Answer } from '../play/act.ts';
import type { GameEvent, Objection } from '../play/codes.ts';
import type { Frame } from '../play/kind.ts';
import { confirmOffer, eventPrompts } from '../play/offers.ts';
import type { Outcome } from '../play/outcome.ts';
import type { Refusal } from '../play/reply.ts';
import { eventLine } from '../play/views/events.ts';
import { objectionLine } from '../play/views/objections.ts';
import type { Words } from '../words/index.ts';
import { pageOffer, pageOffers, primary } from './offers.ts';
import { aloud, phraseOf, spokenPhrase, textOf, type Voice } from './phrases.ts';
import { pageReview } from './review.ts';

/** All that the page shows of the referee's answer, apart from the board. */
export function remarksOn(voice: Voice, frame: Frame, answer: Answer): Update {
  const { words } = voice;
  if (answer.objection) return refusal(voice, (said) => pageObjection(said, answer.objection));
  const { outcome, question } = answer;
  if (question)
    return {
      question: words.questions[question.question].ask,
      offers: [pageOffer(confirmOffer(words, question))],
    };
  const remarks = outcome.events.map((event) => remarkOn(voice, frame, event, outcome));
  const offers = pageOffers(eventPrompts(words, outcome, frame)).map(primary);
  return remarks.reduce<Update>(
    (all, each) => ({ ...all, ...each }),
    offers.length > 0 ? { offers } : {},
  );
}

/** With ways on that the page can offer, a refusal is a question. */
export function remarksOnRefusal(voice: Voice, { refused, offers = [] }: Refusal): Update {
  const [said, answers] = [refused.lines.flat(), pageOffers(offers)];
  return answers.length > 0
    ? { question: textOf(phraseOf(voice, said)), offers: answers }
    : refusal(voice, () => said);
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

/** A page cannot find out who is an admin, so it sends admins to the chat. */
function pageObjection(words: Words, objection: Objection): Line {
  const line = objectionLine(words, objection);
  return objection.code === 'needs-authority' ? [...line, ` ${words.web.moderateInChat}`] : line;
}

function remarkOn(voice: Voice, frame: Frame, event: GameEvent, outcome: Outcome): Update {
  if (event.code === 'out-of-date') return refusal(voice, ({ web }) => [web.outOfDate]);
  if (event.code === 'reviewed') return { review: pageReview(voice, frame, event.review) };
  const said = notice(voice, (words) => eventLine(words, event, outcome.board));
  return event.code === 'hint' ? { ...said, hint: event.move } : said;
}
