import { settle } from '../../engine/automatic.ts';
import { blind } from '../../engine/blind.ts';
import { type Board, turnedColumn } from '../../engine/board.ts';
import { choices } from '../../engine/moves.ts';
import { applyMove, visible } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

/** The search gives up after this many boards, so that no deal holds a worker for long. */
const MAX_BOARDS = 1000;

export interface ShortestWay {
  readonly moves: number;
  /** How often a player who moves at random turns a card in that many moves. */
  readonly guessChance: number;
}

interface Reached {
  readonly board: Board;
  /** How often random play gets here by a shortest route. */
  chance: number;
}

/**
 * How few moves can turn a card. The search is breadth first, which proves that there is no shorter
 * way. Automatic moves are made and not counted. Undefined if it takes more than `maxMoves`.
 */
export function shortestWay(start: Board, rules: Rules, maxMoves: number): ShortestWay | undefined {
  const seen = new Set([keyOf(start)]);
  let level: Reached[] = [{ board: start, chance: 1 }];
  for (let moves = 1; moves <= maxMoves && seen.size <= MAX_BOARDS; moves++) {
    const next = new Map<string, Reached>();
    let guessChance = 0;
    for (const { board, chance } of level) {
      const position = blind(board);
      const offered = choices(board, rules);
      const share = chance / offered.length;
      for (const move of offered) {
        const after = visible(settle(applyMove(position, move), rules).position);
        if (turnedColumn(start, after) !== undefined) guessChance += share;
        if (guessChance > 0 || moves === maxMoves) continue;
        const key = keyOf(after);
        const known = next.get(key);
        if (known) known.chance += share;
        else if (!seen.has(key)) next.set(key, { board: after, chance: share });
        seen.add(key);
      }
    }
    if (guessChance > 0) return { moves, guessChance };
    level = [...next.values()];
  }
  return undefined;
}

function keyOf({ columns }: Board): string {
  return columns.map(({ up }) => String.fromCharCode(...up)).join('|');
}
