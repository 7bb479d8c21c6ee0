import { isAutomatic, settle } from './automatic.ts';
import type { Move } from './board.ts';
import { violation } from './moves.ts';
import { formatLine, formatPosition, readLine, readPosition } from './notation.ts';
import { applyMove, type Position } from './position.ts';
import { RULES, type RulesName } from './rules.ts';

/** The longest line of play that a game may hold. Undone moves make room again. */
export const MAX_TURNS = 1000;

/**
 * A game as plain text, ready to store. Automatic moves are written out, so that changing the
 * setting never changes the past.
 */
export interface History {
  readonly rules: RulesName;
  /** The cards as they were dealt. */
  readonly dealt: string;
  /** What went home by itself before the first move. */
  readonly opening: string;
  /** Each is a player's move followed by all that it triggered. */
  readonly turns: readonly string[];
  /** How many turns are in effect. The rest can be redone. */
  readonly cursor: number;
}

/** The game between two turns. */
export interface Moment {
  readonly position: Position;
  /** Moves so far, less those that would have been automatic. */
  readonly moveCount: number;
  /** The turn that led here, and where it started. */
  readonly last?: { readonly from: Position; readonly moves: readonly Move[] };
}

export function begin(dealt: Position, rules: RulesName, automatic: boolean): History {
  const opening = automatic ? formatLine(settle(dealt, RULES[rules]).moves) : '';
  return { rules, dealt: formatPosition(dealt), opening, turns: [], cursor: 0 };
}

/** Every moment from the opening to the cursor. */
export function moments(history: History): Moment[] {
  let moment = openingOf(history);
  const all = [moment];
  for (const turn of history.turns.slice(0, history.cursor)) {
    moment = advance(moment, readLine(turn), history.rules);
    all.push(moment);
  }
  return all;
}

// One click asks several times, and a history never changes.
const replayed = new WeakMap<History, Moment>();

export function present(history: History): Moment {
  const moment = replayed.get(history) ?? moments(history).at(-1) ?? openingOf(history);
  replayed.set(history, moment);
  return moment;
}

const sound = new WeakSet<History>();

/** Whether a history from outside can be read, and all its moves are legal, undone ones too. */
export function isSound(history: History): boolean {
  if (sound.has(history)) return true;
  const rules = RULES[history.rules];
  const checked = (position: Position, move: Move): Position => {
    if (violation(position, move, rules)) throw new Error('A stored move is not legal');
    return applyMove(position, move);
  };
  try {
    let moment = openingOf(history, checked);
    for (const [index, turn] of history.turns.entries()) {
      if (index === history.cursor) replayed.set(history, moment);
      moment = advance(moment, readLine(turn), history.rules, checked);
    }
    if (history.cursor === history.turns.length) replayed.set(history, moment);
  } catch {
    return false;
  }
  sound.add(history);
  return true;
}

/** Plays a legal move, dropping whatever could have been redone. */
export function play(history: History, move: Move, automatic: boolean): History {
  const before = present(history);
  const triggered = automatic
    ? settle(applyMove(before.position, move), RULES[history.rules]).moves
    : [];
  const moves = [move, ...triggered];
  const turns = [...history.turns.slice(0, history.cursor), formatLine(moves)];
  const next = { ...history, turns, cursor: turns.length };
  replayed.set(next, advance(before, moves, history.rules));
  if (sound.has(history)) sound.add(next);
  return next;
}

/** Undo, redo and restart are all a move of the cursor. */
export function seek(history: History, cursor: number): History {
  const next = { ...history, cursor: Math.max(0, Math.min(cursor, history.turns.length)) };
  if (sound.has(history)) sound.add(next);
  return next;
}

function openingOf({ dealt, opening }: History, apply = applyMove): Moment {
  return { position: readLine(opening).reduce(apply, readPosition(dealt)), moveCount: 0 };
}

function advance(
  { position, moveCount }: Moment,
  moves: Move[],
  rules: RulesName,
  apply = applyMove,
): Moment {
  const [chosen] = moves;
  const counts = chosen !== undefined && !isAutomatic(position, chosen, RULES[rules]);
  return {
    position: moves.reduce(apply, position),
    moveCount: moveCount + Number(counts),
    last: { from: position, moves },
  };
}
