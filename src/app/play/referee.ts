import { formatMove } from '../../engine/notation.ts';
import type { Game } from '../core/stored-game.ts';
import type { Action, Stamp } from '../reading/actions.ts';
import { type Inquiry, playOnFrom } from './assistance.ts';
import type { GameEvent, Objection, Question } from './codes.ts';
import { changeGame, isComplete, isOver } from './game.ts';
import {
  type Effect,
  finish,
  giveUp,
  playMoves,
  playTyped,
  redo,
  restart,
  type TypingRules,
  undo,
} from './moves.ts';

export interface Submission {
  readonly action: Action;
  /** Left out, the action is meant for the game as it stands, as a typed move is. */
  readonly seen?: Stamp;
}

/** The rules that a kind of game adds to those of the cards. */
export interface HouseRules extends TypingRules {
  /** Someone other than the player made the last change. */
  readonly changedByAnother?: boolean;
  check?(action: Action): Objection | Question | undefined;
  /** What an action does in this kind of game, in place of its usual effect. */
  effect?(action: Action): Effect | Objection | undefined;
}

export type Ruling =
  | { readonly kind: 'declined'; readonly objection: Objection }
  | { readonly kind: 'asked'; readonly question: Question }
  /** The action is allowed, and the solver must be asked. */
  | { readonly kind: 'needs-solver'; readonly inquiry: Inquiry }
  | {
      readonly kind: 'done';
      /** The game to save, if it changed. */
      readonly game?: Game;
      readonly events: readonly GameEvent[];
    };

const AFTER_WINNING: readonly Action['verb'][] = ['review'];
const AFTER_GIVING_UP: readonly Action['verb'][] = ['play-on', 'restart', 'review', 'rewind'];

/** Asking twice changes nothing more, so a second tap gets the same answer as the first. */
const REPEATABLE: readonly Action['verb'][] = ['hint', 'review'];

/** Decides every action in every kind of game. Pure. */
export function judge(
  game: Game,
  house: HouseRules,
  { action, seen }: Submission,
  now: number,
  solved?: Effect,
): Ruling {
  const lastAction = nameOf(action);
  if (seen && (seen.game !== game.id || seen.revision !== game.revision)) {
    const byAnother = seen.game === game.id && house.changedByAnother === true;
    const isJustBefore = seen.game === game.id && seen.revision === game.revision - 1;
    const isRepeatable = REPEATABLE.includes(action.verb);
    if (!isJustBefore || game.lastAction !== lastAction || (byAnother && !isRepeatable))
      return { kind: 'done', events: [{ code: 'out-of-date', byAnother }] };
    if (!isRepeatable) return { kind: 'done', events: [{ code: 'repeated' }] };
    // Another tap got the same answer a moment ago, and has saved it.
    if (solved) return { kind: 'done', events: solved.events ?? [] };
  }

  if (isOver(game) && !(isComplete(game) ? AFTER_WINNING : AFTER_GIVING_UP).includes(action.verb))
    return { kind: 'declined', objection: { code: 'game-over' } };
  const doubt = house.check?.(action);
  if (doubt && 'code' in doubt) return { kind: 'declined', objection: doubt };
  if (doubt && !('confirmed' in action && action.confirmed))
    return { kind: 'asked', question: doubt };

  const effect = solved ?? house.effect?.(action) ?? effectOf(game, house, action);
  if ('verb' in effect) return { kind: 'needs-solver', inquiry: effect };
  if ('code' in effect) return { kind: 'declined', objection: effect };
  const { changes, events = [] } = effect;
  return {
    kind: 'done',
    game: changes && changeGame(game, { ...changes, lastAction }, now),
    events,
  };
}

function effectOf(game: Game, house: HouseRules, action: Action): Effect | Objection | Inquiry {
  switch (action.verb) {
    case 'move':
      return playMoves(game, [action.move], house.automatic);
    case 'typed':
      return playTyped(game, action, house);
    case 'undo':
      return undo(game);
    case 'redo':
      return redo(game);
    case 'restart':
      return restart(game);
    case 'give-up':
      return giveUp(game);
    case 'play-on':
      return game.gaveUp ? { changes: { gaveUp: false } } : {};
    case 'finish':
      return finish(game) ?? { code: 'cannot-finish' };
    case 'hint':
      return { verb: 'hint' };
    case 'rewind':
      return action.at === undefined ? { verb: 'rewind' } : playOnFrom(game, action.at);
    case 'review':
      // A won game has shown all its cards.
      return { verb: 'review', at: action.at, peek: !house.visibleOnly && !isComplete(game) };
  }
}

function nameOf(action: Action): string {
  return action.verb === 'move' ? formatMove(action.move) : action.verb;
}
