import { COLUMN_COUNT } from '../../engine/board.ts';
import { ACE, type Card, cardOf, KING } from '../../engine/cards.ts';
import type { Picture, View } from '../contract/view.ts';
import type { Context } from '../core/context.ts';
import { button } from '../reading/controls.ts';
import type { Check, Problem } from './record.ts';

/** Each board is asked about twice: as it was sent, and after a click has swapped its picture. */
export const QUESTIONS = [
  { audience: 'public', isSwap: false },
  { audience: 'public', isSwap: true },
  { audience: 'private', isSwap: false },
  { audience: 'private', isSwap: true },
] as const;

export const CARDS = [cardOf(ACE, 'S'), cardOf(7, 'H'), cardOf(KING, 'C'), cardOf(4, 'D')];

const NO_PICTURE = 'none';

/** Only the picture names the card, so the right answer proves that it was seen. */
export function questionView(context: Context, channel: string, check: Check): View {
  const { check: words, cards, tag } = context.words;
  const { id, question } = check;
  const answer = (label: string, value: string): ReturnType<typeof button> =>
    button(label, 'check', channel, id, String(question), value);
  return {
    lines: [
      [{ bold: words.heading(question + 1, QUESTIONS.length) }],
      ...(QUESTIONS[question]?.isSwap ? [[words.askAgain]] : [[words.ask], words.ifNoClick]),
    ],
    picture: pictureOf(context, check),
    controls: [
      CARDS.map((card) => answer(cards.label(card), String(card))),
      [answer(words.buttons.noPicture, NO_PICTURE)],
    ],
    sequence: question,
    language: tag,
  };
}

/** Undefined if the admin named the card that the current question's picture has. */
export function problemWith(answer: string, check: Check): Problem | undefined {
  const { question } = check;
  if (answer === NO_PICTURE) return 'noPicture';
  if (answer === String(cardAt(check, question))) return undefined;
  const isOld = QUESTIONS[question]?.isSwap && answer === String(cardAt(check, question - 1));
  return isOld ? 'oldPicture' : 'wrongCard';
}

/** The admin did not see the picture that was sent last. */
export function isUnseen(problem: Problem | undefined): boolean {
  return problem === 'noPicture' || problem === 'oldPicture';
}

function cardAt({ firstCard }: Check, question: number): Card {
  return CARDS[(firstCard + question) % CARDS.length] as Card;
}

function pictureOf({ words, settings }: Context, check: Check): Picture {
  const up = [cardAt(check, check.question)];
  const board = {
    columns: Array.from({ length: COLUMN_COUNT }, () => ({ hidden: 1, up })),
    home: { C: 0, D: 0, H: 0, S: 0 },
  };
  const detail = `${check.question + 1}/${QUESTIONS.length}`;
  return {
    drawing: { kind: 'board', scene: { board, deck: settings.deck, title: '', detail } },
    alt: words.check.alt(check.question + 1),
    text: [],
    isSwapTest: true,
  };
}
