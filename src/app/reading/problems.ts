import { UNSEEN } from '../../engine/blind.ts';
import {
  type Board,
  columnOf,
  isHome,
  isNextHome,
  type Move,
  targetOf,
} from '../../engine/board.ts';
import { type Card, cardOf, DECK, KING, rankOf, suitOf } from '../../engine/cards.ts';
import { headsColumn, violation } from '../../engine/moves.ts';
import type { Rules, RulesName } from '../../engine/rules.ts';
import type { Command, CommandName } from '../contract/commands.ts';

/** What would give a card a move: a card to lie on, an empty column, or being uncovered. */
export type Need = 'host' | 'column' | 'uncovering';

/** What each kind of problem tells its sentence. `typed` is the player's own text. */
interface Details {
  'too-long': { limit: number };
  'unknown-command': { typed: string };
  'unknown-admin-command': { commands: readonly Command[] };
  misspelt: { typed: string; guess: Command };
  'is-a-button': object;
  'missing-option': { command: CommandName; option: string };
  'bad-choice': { typed: string; option: string; choices: readonly string[] };
  'unknown-option': { typed: string; choices: readonly string[] };
  'takes-no-options': { typed: string; command: CommandName };
  'schedule-needs-admin': { typed: string };
  'bad-user': { typed: string };
  'bad-role': { typed: string };
  'bad-channel': { typed: string };
  'bad-deal': { typed: string; maxDigits: number };
  'misspelt-deal': { typed: string; guess: Command };
  'unsupported-deal': { typed: string };

  'bad-time': { typed: string };
  'bad-days': { typed: string };
  'unknown-zone': { typed: string };
  'zone-or-rules': { typed: string };
  'misspelt-word': { typed: string; guess: string };
  'given-twice': { first: string; second: string };

  'unreadable-move': { typed: string };
  'no-move-named': object;
  'card-first': object;
  'no-move-fits': object;
  'several-moves-fit': { board: Board; moves: readonly Move[] };
  'all-home': object;
  'no-such-column': { columns: number };
  'no-empty-column': object;
  'no-empty-column-or-king': object;
  /** One of several typed moves failed. They count from 1. */
  'in-line': { ordinal: number; problem: Problem };

  'already-home': { card: Card };
  'not-face-up': { card: Card };
  covered: { card: Card };
  'out-of-turn': { card: Card; next: Card };
  'same-column': { card: Card };
  'king-only': { card: Card };
  'no-fit': { card: Card; target: Card; rules: RulesName };
  'target-covered': { target: Card };
  'target-face-down': object;
  'no-move': { card: Card; needs: readonly Need[]; hosts: readonly Card[] };
  'heads-column': { card: Card };
}

export type ProblemCode = keyof Details;

/** What is wrong with some input, as plain JSON. It gives away no face-down card. */
export type Problem<Code extends ProblemCode = ProblemCode> = {
  [Each in Code]: { readonly code: Each } & Readonly<Details[Each]>;
}[Code];

/** How every reader says no. */
export interface Unread {
  readonly problem: Problem;
}

/** The rule that forbids a move, if any does. */
export function illegalMove(board: Board, move: Move, rules: Rules): Problem | undefined {
  const { card } = move;
  const code = violation(board, move, rules);
  if (code === 'out-of-turn') {
    return { code, card, next: cardOf(board.home[suitOf(card)] + 1, suitOf(card)) };
  }
  if (code !== 'no-fit') return code && { code, card };
  const target = targetOf(board, move);
  if (target === undefined) return { code: 'no-such-column', columns: board.columns.length };
  if (target === UNSEEN) return { code: 'target-face-down' };
  return { code, card, target, rules: rules.name };
}

/** Why a card is not face up in any column. */
export function absentCard(board: Board, card: Card): Problem {
  return { code: isHome(board.home, card) ? 'already-home' : 'not-face-up', card };
}

/** Why a card has no move. */
export function stuckCard(board: Board, card: Card, rules: Rules): Problem {
  if (columnOf(board, card) < 0) return absentCard(board, card);
  const hosts = DECK.filter((onto) => rules.fits(card, onto));
  const needs: Need[] = [];
  if (hosts.length > 0) needs.push('host');
  if (rankOf(card) === KING && !headsColumn(board, card)) needs.push('column');
  if (isNextHome(board.home, card)) needs.push('uncovering');
  return needs.length > 0
    ? { code: 'no-move', card, needs, hosts }
    : { code: 'heads-column', card };
}
