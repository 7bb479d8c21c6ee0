import { deal } from '../../src/engine/deal.ts';
import { begin, type History, moments, play, present } from '../../src/engine/history.ts';
import { choices } from '../../src/engine/moves.ts';
import { type Position, visible } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { repeatableRandom } from '../../src/solver/random.ts';

/** Up to `length` random moves. */
export function aimlessGame(
  number: number,
  rules: Rules,
  length: number,
  automatic = true,
): History {
  const random = repeatableRandom();
  let history = begin(deal(BigInt(number)), rules.name, automatic);
  for (let turn = 0; turn < length; turn++) {
    const moves = choices(visible(present(history).position), rules);
    if (moves.length === 0) break;
    history = play(history, moves[Math.floor(random() * moves.length)], automatic);
  }
  return history;
}

/** Positions from all through some aimless games, half of them with automatic moves off. */
export function samplePositions(rules: Rules, games: number): Position[] {
  return Array.from({ length: games }, (_, game) =>
    aimlessGame(game + 1, rules, 60, game % 2 === 0),
  )
    .flatMap((history) => moments(history).filter((_, index) => index % 6 === 0))
    .map(({ position }) => position);
}
