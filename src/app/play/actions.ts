import { finishingMoves } from '../../engine/automatic.ts';
import type { Move } from '../../engine/board.ts';
import { type History, MAX_TURNS, play, present, seek } from '../../engine/history.ts';
import { violation } from '../../engine/moves.ts';
import { RULES } from '../../engine/rules.ts';
import { refuse, type Refused } from '../call.ts';
import type { Action } from '../controls.ts';
import { count } from '../old-words.ts';
import type { Overlay } from './board-view.ts';
import { boardOf, type Game, isComplete, type Revision } from './game.ts';
import { explainViolation } from './move-refusals.ts';
import type { Seated } from './seat.ts';

export type Ruling = Refused | { readonly changes?: Revision; readonly overlay?: Overlay };
export type Decide = (seated: Seated) => Ruling;

export const TOO_LONG = refuse(
  `A game can be ${count(MAX_TURNS, 'move')} long at most. Undo or restart to carry on.`,
);

const ALREADY_WON = refuse('This game already counts as won, so there is nothing to give up.');

const AFTER_GIVING_UP: readonly Action['verb'][] = ['back', 'restart', 'review', 'rewind'];

/** Refuses what makes no sense in a game that has ended. */
export function outOfPlay(game: Game, verb: Action['verb']): Refused | undefined {
  const ended = isComplete(game) || (game.gaveUp && !AFTER_GIVING_UP.includes(verb));
  return ended
    ? refuse('That game is over. ', { code: '/yukon new' }, ' deals another.')
    : undefined;
}

/** Decides the actions that need no solver. */
export function decideAtOnce({ game, settings }: Seated, action: Action): Ruling {
  const { history } = game;
  switch (action.verb) {
    case 'move':
      return playMove(game, action.move, settings.automatic === 'on');
    case 'undo':
      return history.cursor > 0 ? step(history, -1) : refuse('There is nothing to undo.');
    case 'redo':
      return history.cursor < history.turns.length
        ? step(history, 1)
        : refuse('There is nothing to redo.');
    case 'restart':
      return { changes: { history: seek(history, 0), gaveUp: false } };
    case 'give-up':
      return finish(history) ?? (game.win ? ALREADY_WON : { changes: { gaveUp: true } });
    case 'finish':
      return finish(history) ?? refuse("Foundation moves alone can't finish this game yet.");
    case 'more':
      return { overlay: { dialog: { kind: 'menu' } } };
    default:
      return {};
  }
}

function playMove(game: Game, move: Move, automatic: boolean): Ruling {
  const board = boardOf(game);
  const rules = RULES[game.history.rules];
  const broken = violation(board, move, rules);
  if (broken) return refuse(explainViolation(broken, board, move, rules));
  if (game.history.cursor >= MAX_TURNS) return TOO_LONG;
  return { changes: { history: play(game.history, move, automatic) } };
}

function step(history: History, turns: number): Ruling {
  return { changes: { history: seek(history, history.cursor + turns) } };
}

function finish(history: History): Ruling | undefined {
  const [first] = finishingMoves(present(history).position) ?? [];
  return first && { changes: { history: play(history, first, true) } };
}
