import type { Board } from '../../../engine/board.ts';
import type { Line } from '../../contract/view.ts';
import type { Words } from '../../words/index.ts';
import type { GameEvent } from '../codes.ts';
import { hintLine } from './reasons.ts';
import { summaryLine } from './review-text.ts';

/** What to say about an event. Undefined where the board says it all. */
export function eventLine(words: Words, event: GameEvent, board: Board): Line | undefined {
  const { assistance, review } = words;
  switch (event.code) {
    case 'played':
    case 'repeated':
      return undefined;
    case 'out-of-date':
      // On a shared board, that is for the one who was too late and not for everyone.
      return event.byAnother ? undefined : [words.board.outOfDate];
    case 'restarted':
      return [words.board.restarted];
    case 'came-back':
      return [words.board.cameBack];
    case 'hint':
      return hintLine(words, event, board);
    case 'no-hint':
      return [
        { bold: assistance.noHint[event.verdict] },
        event.canRewind ? ` ${assistance.rewindOffer}` : '',
      ];
    case 'rewound':
      return [assistance.rewound(event.moves)];
    case 'no-rewind':
      return [review.hindsight[event.lostFromStart ? 'lost-from-start' : 'undecided']];
    case 'went-back':
      return [assistance.wentBack(event.moves)];
    case 'played-out':
      return [(event.isWon ? assistance.playedOut : assistance.handedBack)(event.moves)];
    case 'no-play-out':
      return [assistance.noPlayOut];
    case 'practice-began':
      return [assistance.practice.began];
    case 'practice-ended':
      return [
        event.wonIn === undefined
          ? assistance.practice.ended
          : assistance.practice.won(event.wonIn),
      ];
    case 'reviewed':
      return summaryLine(words, event.review);
    case 'no-review':
      return [review.busy];
  }
}
