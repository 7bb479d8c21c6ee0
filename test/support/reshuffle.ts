import type { Position } from '../../src/engine/position.ts';

/** The same visible board, with the face-down cards dealt afresh. */
export function reshuffle(position: Position, random: () => number): Position {
  const hidden = position.columns.flatMap(({ down }) => down);
  const draw = () => hidden.splice(Math.floor(random() * hidden.length), 1)[0]!;
  const columns = position.columns.map(({ down, up }) => ({ up, down: down.map(draw) }));
  return { ...position, columns };
}
