import type { Line, View } from '../contract/view.ts';
import type { Outcome } from '../games/keepers.ts';
import { button } from '../reading/controls.ts';
import type { Objection, Question } from '../referee/codes.ts';
import type { Words } from '../words/index.ts';
import { dangerous, gameButton } from './buttons.ts';

export function objectionLine(words: Words, objection: Objection): Line {
  const { objections } = words;
  switch (objection.code) {
    case 'bad-move':
      return words.reading.problem(objection.problem);
    case 'too-long':
      return objections[objection.code](objection.most);
    case 'needs-authority':
      return objections[objection.code](objection.hours);
    case 'review-waits':
    case 'attempt-over':
    case 'hints-off':
      return objections[objection.code](objection.until);
    default:
      return objections[objection.code];
  }
}

export function objectionView(words: Words, objection: Objection): View {
  const needsGame = objection.code === 'no-casual-game' || objection.code === 'damaged-casual-game';
  const controls = needsGame ? [[button(words.buttons.newGame, 'run', 'new')]] : undefined;
  return { lines: [objectionLine(words, objection)], controls };
}

/** A question by itself, for a board whose buttons others are using. */
export function questionView(words: Words, outcome: Outcome, { question, verb }: Question): View {
  const { ask, yes } = words.questions[question];
  const confirm = dangerous(gameButton(outcome, yes, `${verb}!`));
  return {
    lines: [[{ bold: ask }]],
    controls: [[confirm, button(words.buttons.cancel, 'cancel')]],
  };
}
