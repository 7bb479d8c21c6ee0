import { blind } from '../../engine/blind.ts';
import type { Board, Move } from '../../engine/board.ts';
import { choices } from '../../engine/moves.ts';
import { formatCard } from '../../engine/notation.ts';
import { visible } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { followTokens } from './moves.ts';
import { tokenise } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

const MAX_SUGGESTION_LENGTH = 100;

/** The typed line, completed with each legal move that matches what follows its last comma. */
export function suggestMoves(
  start: Board,
  rules: Rules,
  automatic: boolean,
  typed: string,
  label: (board: Board, move: Move) => string,
  vocabulary?: Vocabulary,
): string[] {
  if (typed.length > MAX_SUGGESTION_LENGTH) return [];
  const earlier = /^.*[,，、]/s.exec(typed)?.[0] ?? '';
  const board = earlier ? boardAfter(start, earlier, rules, automatic, vocabulary) : start;
  if (!board) return [];
  const last = typed.slice(earlier.length);
  const wanted = compact(cardsIn(last, vocabulary) ?? last);
  return choices(board, rules)
    .map((move) => label(board, move))
    .filter((text) => compact(text).includes(wanted))
    .map((text) => `${earlier} ${text}`.trim())
    .filter((line) => line.length <= MAX_SUGGESTION_LENGTH);
}

/** Played blind, so that typing ahead shows no card that the moves would turn. */
function boardAfter(
  board: Board,
  moves: string,
  rules: Rules,
  automatic: boolean,
  vocabulary?: Vocabulary,
): Board | undefined {
  const read = tokenise(moves, vocabulary);
  const line = 'tokens' in read ? followTokens(read.tokens, blind(board), rules, automatic) : read;
  return 'end' in line ? visible(line.end) : undefined;
}

/** "seven of hearts" as `7H`, if the text names nothing but cards. */
function cardsIn(text: string, vocabulary?: Vocabulary): string | undefined {
  const read = tokenise(text, vocabulary);
  if ('problem' in read) return undefined;
  const cards = read.tokens.flatMap((token) => (token.kind === 'card' ? [token.card] : []));
  const isAllCards = cards.length > 0 && cards.length === read.tokens.length;
  return isAllCards ? cards.map(formatCard).join(' ') : undefined;
}

/** `10♦ → J♣` and `td jc` both become `10djc`. */
function compact(text: string): string {
  return text
    .replace(/[♣♦♥♠]/gu, (sign) => 'cdhs'.charAt('♣♦♥♠'.indexOf(sign)))
    .toLowerCase()
    .replace(/\b(?:to|on|onto)\b/g, '')
    .replace(/(?<![a-z])t(?=[cdhs]|$)/g, '10')
    .replace(/[^\p{L}\d]/gu, '');
}
