import fc from 'fast-check';
import { deal } from '../../src/engine/deal.ts';
import { begin, type History, play, present } from '../../src/engine/history.ts';
import { choices } from '../../src/engine/moves.ts';
import { type Position, visible } from '../../src/engine/position.ts';
import { RULES, RULES_NAMES, type RulesName } from '../../src/engine/rules.ts';

export function playOut(
  number: number,
  rules: RulesName,
  picks: number[],
  automatic = true,
): History {
  let history = begin(deal(BigInt(number)), rules, automatic);
  for (const pick of picks) {
    const moves = choices(visible(present(history).position), RULES[rules]);
    if (moves.length === 0) break;
    history = play(history, moves[pick % moves.length], automatic);
  }
  return history;
}

export const dealNumbers = fc.integer({ min: 1, max: 1e9 });
export const picks = fc.array(fc.nat(1000), { maxLength: 80, size: 'max' });

/** Games of random legal moves, under every set of rules. */
export const histories = fc
  .tuple(dealNumbers, fc.constantFrom(...RULES_NAMES), picks, fc.boolean())
  .map((choice) => playOut(...choice));

/** Rotates the given face-down cards among their places. */
export function swapped(position: Position, cards: number[], by: number): Position {
  const swap = (card: number) =>
    cards.includes(card) ? cards[(cards.indexOf(card) + by) % cards.length] : card;
  return {
    ...position,
    columns: position.columns.map(({ down, up }) => ({ down: down.map(swap), up })),
  };
}
