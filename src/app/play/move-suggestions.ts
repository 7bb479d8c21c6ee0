import { blind } from '../../engine/blind.ts';
import type { Board } from '../../engine/board.ts';
import { choices } from '../../engine/moves.ts';
import { visible } from '../../engine/position.ts';
import { RULES } from '../../engine/rules.ts';
import type { Suggestion } from '../contract/app.ts';
import { moveLabel, SUIT_SIGNS } from '../old-words.ts';
import { boardOf, isOver } from './game.ts';
import { readMoves } from './move-reader.ts';
import { tokenise } from './move-tokens.ts';
import type { Seated } from './seat.ts';

const MAX_SUGGESTION_LENGTH = 100;

/** The legal moves that match what has been typed since the last comma. */
export function suggestMoves(seated: Seated, typed: string): Suggestion[] {
  const earlier = typed.slice(0, typed.lastIndexOf(',') + 1);
  const board = isOver(seated.game) ? undefined : boardAfter(seated, earlier);
  if (!board) return [];
  const wanted = compact(typed.slice(earlier.length));
  return choices(board, RULES[seated.game.history.rules])
    .map((move) => moveLabel(board, move))
    .filter((label) => compact(label).includes(wanted))
    .map((label) => `${earlier} ${label}`.trim())
    .filter((text) => text.length <= MAX_SUGGESTION_LENGTH)
    .map((text) => ({ label: text, value: text }));
}

// Played blind, so that typing ahead shows no card that the moves would turn.
function boardAfter({ game, settings }: Seated, earlier: string): Board | undefined {
  const board = boardOf(game);
  if (earlier === '') return board;
  const tokens = tokenise(earlier);
  if (!tokens.ok) return undefined;
  const rules = RULES[game.history.rules];
  const reading = readMoves(blind(board), tokens.value, rules, settings.automatic === 'on');
  return reading.ok ? visible(reading.value.end) : undefined;
}

/** `10♦ → J♣` and `td jc` both become `10djc`. */
function compact(text: string): string {
  return Object.entries(SUIT_SIGNS)
    .reduce((partial, [letter, sign]) => partial.replaceAll(sign, letter), text)
    .toLowerCase()
    .replace(/\b(?:to|on|onto)\b/g, '')
    .replace(/(?<![a-z])t(?=[cdhs]|$)/g, '10')
    .replace(/[^a-z\d]/g, '');
}
