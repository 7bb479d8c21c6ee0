import { formatMove } from '../../engine/notation.ts';
import type { Action, Stamp } from '../reading/actions.ts';
import type { Game } from '../records/game.ts';
import { hintFromPlan, type SolverVerb } from './assistance.ts';
import type { GameEvent, Objection, Question } from './codes.ts';
import { changeGame, isComplete } from './game.ts';
import { type Effect, finish, giveUp, playMoves, playTyped, redo, restart, undo } from './moves.ts';

export interface Submission {
  readonly action: Action;
  /** Left out, the action is meant for the game as it stands, as a typed move is. */
  readonly seen?: Stamp;
}

/** All in which casual, daily and shared games differ, apart from where they are stored. */
export interface HouseRules {
  readonly automatic: boolean;
  /** Typed moves may use only the cards that show now, so that guessing is no way to peek. */
  readonly visibleOnly?: boolean;
  /** Someone other than the caller made the last change. */
  readonly changedByAnother?: boolean;
  check?(action: Action): Objection | Question | undefined;
}

export type Ruling =
  | { readonly kind: 'declined'; readonly objection: Objection }
  | { readonly kind: 'asked'; readonly question: Question }
  /** The action is allowed. Judge it again with what the solver finds. */
  | { readonly kind: 'needs-solver'; readonly verb: SolverVerb }
  /** `game` is the game to save, if it changed. */
  | { readonly kind: 'done'; readonly game?: Game; readonly events: readonly GameEvent[] };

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
    if (!isJustBefore || byAnother || game.lastAction !== lastAction)
      return { kind: 'done', events: [{ code: 'out-of-date', byAnother }] };
    if (!REPEATABLE.includes(action.verb)) return { kind: 'done', events: [{ code: 'repeated' }] };
  }

  if (isComplete(game) || (game.gaveUp && !AFTER_GIVING_UP.includes(action.verb)))
    return { kind: 'declined', objection: { code: 'game-over' } };
  const doubt = house.check?.(action);
  if (doubt && 'code' in doubt) return { kind: 'declined', objection: doubt };
  if (doubt && !('confirmed' in action && action.confirmed))
    return { kind: 'asked', question: doubt };

  const effect = solved ?? effectOf(game, house, action);
  if (typeof effect === 'string') return { kind: 'needs-solver', verb: effect };
  if ('code' in effect) return { kind: 'declined', objection: effect };
  const { changes, events = [] } = effect;
  return {
    kind: 'done',
    game: changes && changeGame(game, { ...changes, lastAction }, now),
    events,
  };
}

function effectOf(game: Game, house: HouseRules, action: Action): Effect | Objection | SolverVerb {
  const { automatic, visibleOnly = false } = house;
  switch (action.verb) {
    case 'move':
      return playMoves(game, [action.move], automatic);
    case 'typed':
      return playTyped(game, action, { automatic, visibleOnly });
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
      return hintFromPlan(game) ?? 'hint';
    case 'rewind':
    case 'review':
      return action.verb;
  }
}

function nameOf(action: Action): string {
  return action.verb === 'move' ? formatMove(action.move) : action.verb;
}
