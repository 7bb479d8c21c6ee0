import { blind } from '../../../engine/blind.ts';
import { type Board, type Move, targetOf } from '../../../engine/board.ts';
import type { Card } from '../../../engine/cards.ts';
import { applyMove, visible } from '../../../engine/position.ts';
import type { Chance, Flaw, Merit, Reason } from '../../../solver/contract.ts';
import type { Line, Part } from '../../contract/view.ts';
import type { Words } from '../../words/index.ts';

export function percentOf(chance: Chance): number {
  return Math.round(chance * 100);
}

interface Hinted {
  readonly move: Move;
  readonly reason: Reason;
  readonly peeked: boolean;
}

export function hintLine(words: Words, { move, reason, peeked }: Hinted, board: Board): Line {
  const { assistance } = words;
  const { followUp, chance, over, flaw } = reason;
  const line = [{ bold: assistance.hint }, ' ', ...purposeLine(words, board, move, reason)];
  if (peeked) return [...line, ` ${followUp ? assistance.peekedFirst : assistance.peeked}`];
  if (!over || chance === undefined) return line;
  const other = words.cards.move(board, over.move);
  const comparison = flaw
    ? `${assistance.runnerUp} ${flawSentence(words, board, over.move, flaw)}`
    : assistance.betterChance(percentOf(chance), other, percentOf(over.chance));
  return [...line, ` ${comparison}`];
}

/** What a move achieves, or else the moves that follow it and what the last of them achieves. */
export function purposeLine(words: Words, board: Board, move: Move, reason: Reason): Line {
  const { moves: later, payoff } = reason.followUp ?? { moves: [], payoff: reason.merit };
  // A card that has just been covered looks as if it could not move, so a note says how it does.
  const riders = new Map<Card, Card>();
  const notes: string[] = [];
  const noteMoved = (card: Card): void => {
    const rider = riders.get(card);
    if (rider !== undefined) notes.push(` ${words.assistance.carries(card, rider)}`);
    // It neither needs the note again, nor still rides on the card that it was put on.
    for (const [host, guest] of riders) if (host === card || guest === card) riders.delete(host);
  };
  const names: string[] = [];
  let now = board;
  for (const each of [move, ...later]) {
    names.push(words.cards.move(now, each));
    noteMoved(each.card);
    const target = targetOf(now, each);
    if (target !== undefined) riders.set(target, each.card);
    now = visible(applyMove(blind(now), each));
  }
  if (payoff.code === 'frees-host') noteMoved(payoff.guest);

  const first = { bold: names.shift() ?? '' };
  const last = names.pop();
  const leadUp = last === undefined ? [] : words.assistance.leadUp(first, names);
  return [...leadUp, ...meritLine(words, last ?? first, payoff), ...notes];
}

function meritLine({ assistance: { merits } }: Words, name: Part, merit: Merit): Line {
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
