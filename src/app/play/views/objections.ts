import type { Line, View } from '../../contract/view.ts';
import { button } from '../../reading/controls.ts';
import type { Words } from '../../words/index.ts';
import type { Objection } from '../codes.ts';

export function objectionLine(words: Words, objection: Objection): Line {
  const { objections } = words;
  switch (objection.code) {
    case 'bad-move':
      return words.reading.problem(objection.problem);
    case 'not-offered':
      return [words.web.notOffered];
    case 'review-too-soon':
      return [words.review.tooSoon];
    case 'too-long':
    case 'few-moves-left':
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
