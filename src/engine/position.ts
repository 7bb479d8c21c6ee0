import { type Board, columnOf, type Foundations, type Move } from './board.ts';
import { type Card, rankOf, suitOf } from './cards.ts';

export interface Column {
  /** Both lists run from the buried end to the exposed end. */
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

/** The whole truth, face-down cards included. Players are only ever shown its `visible` part. */
export interface Position {
  readonly columns: readonly Column[];
  readonly home: Foundations;
}

/** The one place where secrets are removed. */
export function visible({ columns, home }: Position): Board {
  return { columns: columns.map(({ down, up }) => ({ hidden: down.length, up })), home };
}

/** Carries out a move that is known to be legal, and turns over any card that it exposes. */
export function applyMove(position: Position, { card, to }: Move): Position {
  const from = columnOf(position, card);
  const source = position.columns[from];
  if (!source) throw new Error('The card to move is not face up');
  const depth = source.up.indexOf(card);
  const columns = position.columns.map((column, index) => {
    if (index === to) return { down: column.down, up: column.up.concat(source.up.slice(depth)) };
    if (index !== from) return column;
    return depth > 0
      ? { down: column.down, up: column.up.slice(0, depth) }
      : { down: column.down.slice(0, -1), up: column.down.slice(-1) };
  });
  const home = to === 'home' ? { ...position.home, [suitOf(card)]: rankOf(card) } : position.home;
  return { columns, home };
}
