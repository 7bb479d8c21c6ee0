import type { Board, Move } from '../../engine/board.ts';
import type { Card } from '../../engine/cards.ts';
import { type History, type Moment, moments } from '../../engine/history.ts';
import { visible } from '../../engine/position.ts';

/** A moment of a game as its player saw it. */
export interface Snapshot {
  readonly board: Board;
  readonly moveCount: number;
  /** The turn that led here. */
  readonly last?: {
    readonly from: Board;
    readonly move: Move;
    readonly turned: readonly Card[];
    /** The cards that then went home by themselves. */
    readonly wentHome: readonly Card[];
  };
}

export function snapshotOf({ position, moveCount, last }: Moment): Snapshot {
  const board = visible(position);
  const [move, ...triggered] = last?.moves ?? [];
  if (!last || !move) return { board, moveCount };
  const turned = last.from.columns.flatMap(({ down }, index) =>
    down.slice(position.columns[index]?.down.length),
  );
  const wentHome = triggered.map(({ card }) => card);
  return { board, moveCount, last: { from: visible(last.from), move, turned, wentHome } };
}

/** A won game from the deal to the end. It closes on `score`, the count that the win was given. */
export function replayOf(history: History, score = Infinity): Snapshot[] {
  const all = moments(history).map(snapshotOf);
  return all.map((snapshot, index) => {
    const closes = index === all.length - 1 && Number.isFinite(score);
    return { ...snapshot, moveCount: closes ? score : Math.min(snapshot.moveCount, score) };
  });
}
