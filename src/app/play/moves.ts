import { finishingMoves } from '../../engine/automatic.ts';
import type { Move } from '../../engine/board.ts';
import { type History, MAX_TURNS, play, present, seek } from '../../engine/history.ts';
import { visible } from '../../engine/position.ts';
import { RULES } from '../../engine/rules.ts';
import type { Game } from '../core/stored-game.ts';
import type { Action } from '../reading/actions.ts';
import { readTypedMoves } from '../reading/moves.ts';
import { illegalMove } from '../reading/problems.ts';
import type { Vocabulary } from '../reading/vocabulary.ts';
import type { GameEvent, Objection } from './codes.ts';
import type { GameChanges } from './game.ts';

/** What an action does to a game. */
export interface Effect {
  readonly changes?: GameChanges;
  readonly events?: readonly GameEvent[];
}

export interface TypingRules {
  readonly automatic: boolean;
  /** Typed moves may use only the cards that have shown, so that they are no way to peek. */
  readonly visibleOnly?: boolean;
}

/** Plays all of the moves or none. */
export function playMoves(
  { history }: Game,
  moves: readonly Move[],
  automatic: boolean,
): Effect | Objection {
  for (const move of moves) {
    const problem = illegalMove(visible(present(history).position), move, RULES[history.rules]);
    if (problem) return { code: 'bad-move', problem };
    if (history.cursor >= MAX_TURNS) return { code: 'too-long', most: MAX_TURNS };
    history = play(history, move, automatic);
  }
  return { changes: { history }, events: [{ code: 'played', moves }] };
}

export function playTyped(
  game: Game,
  { text, vocabularies }: Extract<Action, { verb: 'typed' }>,
  { automatic, visibleOnly = false }: TypingRules,
): Effect | Objection {
  const { position } = present(game.history);
  const rules = RULES[game.history.rules];
  const readIn = (vocabulary: Vocabulary): ReturnType<typeof readTypedMoves> =>
    readTypedMoves(text, position, rules, { automatic, visibleOnly }, vocabulary);
  // If no language can read it, the refusal is that of the first, which is the player's own.
  const [own, ...others] = vocabularies;
  const first = readIn(own);
  const reading = isUnreadable(first)
    ? (others.map(readIn).find((each) => !isUnreadable(each)) ?? first)
    : first;
  if ('problem' in reading) return { code: 'bad-move', problem: reading.problem };
  return playMoves(game, reading.moves, automatic);
}

function isUnreadable(reading: ReturnType<typeof readTypedMoves>): boolean {
  return 'problem' in reading && reading.problem.code === 'unreadable-move';
}

export function undo({ history }: Game): Effect | Objection {
  return history.cursor > 0 ? step(history, -1) : { code: 'nothing-to-undo' };
}

export function redo({ history }: Game): Effect | Objection {
  return history.cursor < history.turns.length ? step(history, 1) : { code: 'nothing-to-redo' };
}

export function restart({ history }: Game): Effect {
  return {
    changes: { history: seek(history, 0), gaveUp: false },
    events: history.cursor > 0 ? [{ code: 'restarted' }] : [],
  };
}

/** A game that only needs finishing is never given up. */
export function giveUp(game: Game): Effect | Objection {
  return finish(game) ?? (game.win ? { code: 'already-won' } : { changes: { gaveUp: true } });
}

/** Undefined unless foundation moves alone win. */
export function finish({ history }: Game): Effect | undefined {
  const [first] = finishingMoves(present(history).position) ?? [];
  if (!first) return undefined;
  return {
    changes: { history: play(history, first, true) },
    events: [{ code: 'played', moves: [first] }],
  };
}

function step(history: History, turns: number): Effect {
  return { changes: { history: seek(history, history.cursor + turns) } };
}
