import type { Board } from '../../engine/board.ts';
import type { Line } from '../contract/view.ts';
import type { GameEvent, ReviewFinding } from '../referee/codes.ts';
import type { Words } from '../words/index.ts';

/** What to say about an event. Undefined where the board says it all. */
export function eventLine(words: Words, event: GameEvent, board: Board): Line | undefined {
  const { assistance } = words;
  switch (event.code) {
    case 'played':
    case 'repeated':
      return undefined;
    case 'out-of-date':
      // On a shared board, that is for the one who was too late and not for everyone.
      return event.byAnother ? undefined : [words.board.outOfDate];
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
      return [event.lostFromStart ? assistance.lostFromStart : assistance.undecided];
    case 'reviewed':
      return reviewLine(words, event.finding);
  }
}

function hintLine(
  { assistance, cards }: Words,
  { move, reason }: Extract<GameEvent, { code: 'hint' }>,
  board: Board,
): Line {
  const label = cards.move(board, move);
  if (reason.why === 'turns-card') return assistance.turnsCard(label, reason.column);
  if (reason.why === 'empties-column') return assistance.emptiesColumn(label);
  if (reason.why === 'uncovers-for') return assistance.uncoversFor(label, reason.card, reason.next);
  return assistance.frees[reason.why](label, reason.card);
}

function reviewLine({ assistance, cards }: Words, finding: ReviewFinding): Line {
  if (finding.found === 'lost-by') return [assistance.lostBy(finding.lostBy)];
  if (!('at' in finding))
    return [finding.found === 'nothing' ? assistance.undecided : assistance.lostFromStart];
  const better = cards.move(finding.at.board, finding.better);
  if (finding.found === 'still-winnable') return assistance.stillWinnable(better);
  if (finding.found === 'last-chance')
    return assistance.lastChance(finding.number, better, finding.lostBy);
  return assistance.losingMove(
    finding.number,
    cards.move(finding.at.board, finding.played),
    better,
  );
}
