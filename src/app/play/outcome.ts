import { finishingMoves } from '../../engine/automatic.ts';
import type { Move } from '../../engine/board.ts';
import { DECK } from '../../engine/cards.ts';
import { type History, present } from '../../engine/history.ts';
import { choices } from '../../engine/moves.ts';
import { RULES, type RulesName } from '../../engine/rules.ts';
import type { Difficulty } from '../../solver/contract.ts';
import type { Audience } from '../contract/app.ts';
import type { Settings } from '../core/player.ts';
import type { BoardMessage, Game } from '../core/stored-game.ts';
import type { GameRef, Stamp } from '../reading/actions.ts';
import type { GameEvent } from './codes.ts';
import { activeGame, isComplete, stuckIn } from './game.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

export type DeadEnd = 'no-moves' | 'circles' | 'no-progress';

/** A change to a game that plays no card. */
export type NonMove = 'undo' | 'restart' | 'rewind' | 'help';

const NON_MOVES: Partial<Record<string, NonMove>> = {
  undo: 'undo',
  restart: 'restart',
  rewind: 'rewind',
  hint: 'help',
  review: 'help',
};

/** A game as its player may see it: plain JSON, with no face-down card and no deal number. */
export interface GameState extends Snapshot {
  readonly stamp: Stamp;
  readonly rules: RulesName;
  readonly status: 'playing' | 'won' | 'gave-up';
  /** The moves worth offering. Empty once the game is over. */
  readonly moves: readonly Move[];
  readonly deadEnd?: DeadEnd;
  /** Set if the latest change was not a move. `last` is then an older turn, and is not news. */
  readonly nonMove?: NonMove;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canFinish: boolean;
  /** The game was won, and this is practice from one of its earlier moves. */
  readonly isPractice?: boolean;
  /** No move has ever been made. */
  readonly isFresh: boolean;
  /** For a win, whether there was help before it was decided. */
  readonly assisted: boolean;
  readonly par?: number;
  readonly difficulty?: Difficulty;
}

/** What every kind of game reports after a turn. Each kind adds facts of its own. */
export interface Outcome extends GameState {
  readonly ref: GameRef;
  readonly events: readonly GameEvent[];
  /** `act` works it out from the house rules and the visible board. */
  readonly canPlayOut?: boolean;
  /** Those that its board is drawn with. */
  readonly settings: Settings;
  readonly audience: Audience;
  /** The message that shows this game, if it can be edited. */
  readonly message?: BoardMessage;
  /** Several people play on its one board, which speaks `settings.language` to them all. */
  readonly isShared?: boolean;
  /** Who made a shared game's last move, or its `nonMove`. Left out if they have asked to be forgotten. */
  readonly lastActor?: string;
}

/** `countBy` says whether undone moves count, as they do in a daily. */
export function stateOf(game: Game, countBy: 'moves' | 'spent'): GameState {
  if (game.practice) {
    const practice = { ...activeGame(game), practice: undefined, assisted: false };
    return { ...stateOf(practice, 'moves'), isPractice: true };
  }
  const { history, win } = game;
  const moment = present(history);
  const snapshot = snapshotOf(moment);
  const unfinished = game.gaveUp ? 'gave-up' : 'playing';
  const status = isComplete(game) ? 'won' : unfinished;
  const isDecided = finishingMoves(moment.position) !== undefined;
  // A win keeps the count that it was decided with, whatever is played on the way to the end.
  const scored =
    isDecided && win
      ? win
      : { moves: moment.moveCount, spent: game.spent, assisted: game.assisted };
  return {
    board: snapshot.board,
    last: snapshot.last,
    moveCount: scored[countBy],
    stamp: { game: game.id, revision: game.revision },
    rules: history.rules,
    status,
    moves: status === 'playing' ? choices(snapshot.board, RULES[history.rules]) : [],
    deadEnd: status === 'playing' ? deadEndOf(history) : undefined,
    nonMove: NON_MOVES[game.lastAction ?? ''],
    canUndo: history.cursor > 0,
    canRedo: history.cursor < history.turns.length,
    canFinish: status === 'playing' && isDecided,
    isFresh: game.spent === 0,
    assisted: scored.assisted,
    par: game.par,
    difficulty: game.difficulty,
  };
}

function deadEndOf(history: History): DeadEnd | undefined {
  const found = stuckIn(history);
  if (found !== 'circles') return found;
  // In Russian a card has one place to go, so no move can ever be taken back by another.
  return DECK.some((card) => RULES[history.rules].guestsOf(card).length > 1)
    ? 'circles'
    : 'no-progress';
}
