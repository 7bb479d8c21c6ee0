import { isWon } from '../../engine/board.ts';
import { present } from '../../engine/history.ts';
import { formatMove } from '../../engine/notation.ts';
import type { Game } from '../core/stored-game.ts';
import type { Action, Stamp } from '../reading/actions.ts';
import { type Inquiry, offersPlayOut, playOnFrom } from './assistance.ts';
import type { GameEvent, Objection, Question } from './codes.ts';
import { changeGame, activeGame, isComplete, isOver, stuckIn } from './game.ts';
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
  /**
   * No ranking depends on this game any more, if one ever did. Only then may the coach play it out,
   * and a review use the face-down cards, show a better line or let play go on from an earlier move.
   */
  readonly allowsFullHelp?: boolean;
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

const AFTER_GIVING_UP: readonly Action['verb'][] = ['play-on', 'restart', 'review', 'rewind'];

/** Asking twice changes nothing more, so a second tap gets the same answer as the first. */
const REPEATABLE: readonly Action['verb'][] = ['hint', 'review'];

/** Decides every action in every kind of game. Pure. */
export function judge(
  game: Game,
  house: HouseRules,
  { action, seen }: Submission,
  now: number,
  solverEffect?: Effect,
): Ruling {
  const lastAction = nameOf(action);
  // A click from an older board is out of date, unless it is a double tap of the last action.
  if (seen && (seen.game !== game.id || seen.revision !== game.revision)) {
    const byAnother = seen.game === game.id && house.changedByAnother === true;
    const isJustBefore = seen.game === game.id && seen.revision === game.revision - 1;
    const isRepeatable = REPEATABLE.includes(action.verb);
    if (!isJustBefore || game.lastAction !== lastAction || (byAnother && !isRepeatable))
      return { kind: 'done', events: [{ code: 'out-of-date', byAnother }] };
    if (!isRepeatable) return { kind: 'done', events: [{ code: 'repeated' }] };
    // Another tap got the same answer a moment ago, and has saved it.
    if (solverEffect) return { kind: 'done', events: solverEffect.events ?? [] };
  }

  const current = activeGame(game);
  if (isOver(current) && !isAllowedAfterEnd(current, house, action))
    return { kind: 'declined', objection: { code: 'game-over' } };
  // House rules protect results, and practice changes none.
  const checked = game.practice ? undefined : house.check?.(action);
  if (checked && 'code' in checked) return { kind: 'declined', objection: checked };
  if (checked && !('confirmed' in action && action.confirmed))
    return { kind: 'asked', question: checked };

  const effect = solverEffect ?? house.effect?.(action) ?? effectOf(current, house, action);
  if ('verb' in effect) {
    // A typed `review` in mid-game would mark the game as assisted, without a warning.
    const isTooSoon = effect.verb === 'review' && !seen && !hasStopped(current);
    return isTooSoon
      ? { kind: 'declined', objection: { code: 'review-too-soon' } }
      : { kind: 'needs-solver', inquiry: effect };
  }
  if ('code' in effect) return { kind: 'declined', objection: effect };
  const { changes, events = [] } = effect;
  const changed = changes && changeGame(game, { ...changes, lastAction }, now);
  const endsPractice = game.practice && changed && !changed.practice;
  return { kind: 'done', game: changed, events: endsPractice ? [practiceEnded(effect)] : events };
}

function isAllowedAfterEnd(game: Game, { allowsFullHelp }: HouseRules, action: Action): boolean {
  if (!isComplete(game)) return AFTER_GIVING_UP.includes(action.verb);
  const isPractice = action.verb === 'rewind' && action.at !== undefined && allowsFullHelp === true;
  return isPractice || action.verb === 'review';
}

function hasStopped(game: Game): boolean {
  return isOver(game) || stuckIn(game.history) !== undefined;
}

function practiceEnded({ changes }: Effect): GameEvent {
  const end = changes?.history && present(changes.history);
  return {
    code: 'practice-ended',
    wonIn: end && isWon(end.position.home) ? end.moveCount : undefined,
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
      return game.practice ? { changes: { gaveUp: true } } : giveUp(game);
    case 'play-on':
      return game.gaveUp ? { changes: { gaveUp: false } } : {};
    case 'finish':
      return finish(game) ?? { code: 'cannot-finish' };
    case 'hint':
      return { verb: 'hint' };
    case 'rewind':
      if (action.at === undefined) return { verb: 'rewind' };
      return house.allowsFullHelp ? playOnFrom(game, action.at) : { code: 'not-offered' };
    case 'play-out':
      return offersPlayOut(game, house) ? { verb: 'play-out' } : { code: 'not-offered' };
    case 'review':
      return {
        verb: 'review',
        at: action.at,
        showsLine: action.showsLine,
        allowsFullHelp: house.allowsFullHelp === true,
      };
  }
}

function nameOf(action: Action): string {
  return action.verb === 'move' ? formatMove(action.move) : action.verb;
}
