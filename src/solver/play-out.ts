import { layoutOf } from '../coach/layout.ts';
import { consider } from '../coach/opinion.ts';
import { optionsFor } from '../coach/options.ts';
import { finishingMoves, settle } from '../engine/automatic.ts';
import { blind } from '../engine/blind.ts';
import { type Board, isWon, type Move } from '../engine/board.ts';
import { applyMove, type Position, visible } from '../engine/position.ts';
import { RULES, type Rules, type RulesName } from '../engine/rules.ts';
import type { PlayedOut } from './contract.ts';

const OFFER_CHANCE = 0.99;
/** Lower than the offer's, so that a small wobble does not hand the game straight back. */
const HAND_BACK_CHANCE = 0.97;
/** Below this at a glance, a closer look almost never reaches the offer's chance. */
const WORTH_A_LOOK = 0.8;

/**
 * Whether to offer "Play it out". It is quick enough to call after every move, on any thread. A game
 * that foundation moves alone would finish gets no offer.
 */
export function canPlayOut(board: Board, rules: Rules): boolean {
  if (finishingMoves(blind(board))) return false;
  if (optionsFor(rules).lookAhead.glance(layoutOf(board)) < WORTH_A_LOOK) return false;
  return consider(board, rules).chance() >= OFFER_CHANCE;
}

/** The coach plays on, shown only the visible board, until it wins or its chance drops. */
export function playOut(game: { position: Position; rules: RulesName }): PlayedOut {
  const rules = RULES[game.rules];
  const moves: Move[] = [];
  let { position } = game;
  for (;;) {
    const opinion = consider(visible(position), rules);
    if (!opinion.move || opinion.chance() < HAND_BACK_CHANCE) break;
    moves.push(opinion.move);
    position = settle(applyMove(position, opinion.move), rules).position;
  }
  return { moves, isWon: isWon(position.home) };
}
