import type { Board, Move } from '../../engine/board.ts';
import type { Chance, Flaw, Merit } from '../../solver/contract.ts';
import type { Line } from '../contract/view.ts';
import type { Words } from '../words/index.ts';

export function percentOf(chance: Chance): number {
  return Math.round(chance * 100);
}

/** What a move achieves, as a sentence. */
export function meritLine(words: Words, board: Board, move: Move, merit: Merit): Line {
  const { merits } = words.assistance;
  const name = { bold: words.cards.move(board, move) };
  switch (merit.code) {
    case 'safe-home':
    case 'finishes':
      return merits[merit.code](name);
    case 'turns-card':
    case 'empties':
      return merits[merit.code](name, merit.column + 1);
    case 'makes-room':
      return merits[merit.code](name, merit.column + 1, merit.king);
    case 'frees-host':
      return merits[merit.code](name, merit.card, merit.guest);
    default:
      return merits[merit.code](name, merit.card);
  }
}

/** What a move spoils, as a sentence. */
export function flawSentence(words: Words, board: Board, move: Move, flaw: Flaw): string {
  const { flaws } = words.assistance;
  const name = words.cards.move(board, move);
  switch (flaw.code) {
    case 'fills-column':
      return flaws[flaw.code](name);
    case 'still-needed':
      return flaws[flaw.code](name, flaw.guest);
    default:
      return flaws[flaw.code](name, flaw.card);
  }
}
