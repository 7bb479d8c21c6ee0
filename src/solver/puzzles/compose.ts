import { blindTurns, type CoachTurn } from '../../coach/play.ts';
import { settle } from '../../engine/automatic.ts';
import { blind } from '../../engine/blind.ts';
import { type Board, cardsHome, type Move, turnedColumn } from '../../engine/board.ts';
import { deal } from '../../engine/deal.ts';
import { choices } from '../../engine/moves.ts';
import { formatMove, formatPosition } from '../../engine/notation.ts';
import { applyMove, type Position, visible } from '../../engine/position.ts';
import { RULES } from '../../engine/rules.ts';
import { type Puzzle, PUZZLE_MOVES } from '../contract.ts';
import { estimateRating } from './rating.ts';
import { shortestWay } from './search.ts';

const rules = RULES.yukon;

/** With less hope than this, the coach's play says little about what is good. */
const MIN_CHANCE = 0.15;
const MIN_MOVES_OFFERED = 4;
/** On average, a random move may stay on a solution this often at most. */
const MAX_GUESS_PER_MOVE = 0.35;
/** Cards that leave by themselves are hard to keep track of. */
const MAX_AUTOMATIC_MOVES = 3;
/** More face-up cards than this in one column make the picture too tall for a phone. */
const MAX_COLUMN = 20;

/**
 * The puzzles in the coach's play of a deal: the places where its own moves are a shortest way to
 * turn a card. So every solution is good play. They overlap, so only one of them should be used.
 */
export function puzzlesIn(number: bigint): Puzzle[] {
  const puzzles: Puzzle[] = [];
  let sinceTurn: CoachTurn[] = [];
  for (const turn of blindTurns(deal(number), rules)) {
    sinceTurn.push(turn);
    if (turnedColumn(visible(turn.from), visible(turn.to)) === undefined) continue;
    puzzles.push(...puzzlesEnding(sinceTurn));
    if (turn.to.columns.every(({ down }) => down.length === 0)) break;
    sinceTurn = [];
  }
  return puzzles;
}

/** Works back from the move that turned a card, for as long as no shorter way exists. */
function* puzzlesEnding(turns: readonly CoachTurn[]): Generator<Puzzle> {
  for (let moves: number = PUZZLE_MOVES.min; moves <= PUZZLE_MOVES.max; moves++) {
    const start = turns.at(-moves);
    if (!start || start.chance < MIN_CHANCE) return;
    const board = visible(start.from);
    const way = shortestWay(board, rules, moves);
    if (way?.moves !== moves) return;

    // The line is replayed blind, so that what a turned card sets off plays no part.
    const line = turns.slice(-moves).map(({ move }) => move);
    const end = visible(line.reduce(play, blind(board)));
    const isObvious = way.guessChance > MAX_GUESS_PER_MOVE ** moves;
    const column = turnedColumn(board, end);
    const isTall = board.columns.some(({ up }) => up.length > MAX_COLUMN);
    if (column === undefined || isObvious || isTall || isDull(board, line, end)) continue;
    yield {
      position: formatPosition(start.from),
      moves,
      line: line.map(formatMove),
      column,
      rating: estimateRating(moves, way.guessChance),
    };
  }
}

function play(position: Position, move: Move): Position {
  return settle(applyMove(position, move), rules).position;
}

/** There is little to choose from, or much of the solution is sending cards home. */
function isDull(start: Board, line: readonly Move[], end: Board): boolean {
  const sentHome = line.filter(({ to }) => to === 'home').length;
  const automatic = cardsHome(end.home) - cardsHome(start.home) - sentHome;
  return (
    choices(start, rules).length < MIN_MOVES_OFFERED ||
    2 * sentHome >= line.length ||
    automatic > MAX_AUTOMATIC_MOVES
  );
}
